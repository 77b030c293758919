import { MessageChannel, type Worker } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { expect, it, onTestFinished } from 'vitest'
import { createLevel } from '../../shared/level/create'
import type { WorldMessage } from '../worker/world-thread'
import { createWorldClient } from './world-client'

const QUERY = { name: 'info', params: {} } as const

/** A client whose workers answer with the kind of change that they were sent, unless it is their turn to die. */
function clientWith(dies: (message: number) => boolean) {
  let messages = 0
  const source = { level: createLevel({ width: 4, height: 4 }), heightImages: new Map(), revision: 1 }
  const client = createWorldClient(() => {
    const { port1: worker, port2: inside } = new MessageChannel()
    onTestFinished(() => worker.close())
    const answer = ({ change }: WorldMessage) =>
      dies(++messages) ? new Promise(() => worker.emit('exit')) : Object.keys(change ?? {}).join()
    expose({ answer }, nodeEndpoint(inside))
    return worker as unknown as Worker
  })
  const edit = () =>
    Object.assign(source, { level: { ...source.level, name: 'edited' }, revision: source.revision + 1 })
  return { ask: () => client.ask(source, QUERY), abandon: client.abandon, edit }
}

it('sends the level once, and after that one patch for all the edits between two queries', async () => {
  const { ask, edit } = clientWith(() => false)
  expect(await ask()).toEqual({ revision: 1, result: 'level' })
  expect(await ask()).toEqual({ revision: 1, result: '' })
  edit()
  edit()
  expect(await ask()).toEqual({ revision: 3, result: 'patch' })
})

it('starts a dead worker again from the whole level', async () => {
  const { ask, edit } = clientWith((message) => message === 2)
  await ask()
  edit()
  expect(await ask()).toEqual({ revision: 2, result: 'level' })
})

it('gives up on a query that kills two workers, and still takes the next', async () => {
  const { ask } = clientWith((message) => message <= 2)
  await expect(ask()).rejects.toThrow('the worker stopped')
  expect(await ask()).toEqual({ revision: 1, result: 'level' })
})

it('never sends the queries that were waiting when their level was abandoned', async () => {
  const { ask, abandon } = clientWith(() => false)
  const waiting = ask()
  abandon()
  await expect(waiting).rejects.toThrow('another level was opened')
  expect(await ask()).toEqual({ revision: 1, result: 'level' })
})
