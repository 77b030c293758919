import { expect, it, vi } from 'vitest'
import { answerQuery } from '../../../electron/worker/queries/table'
import { createLevel } from '../../../shared/level/create'
import { patchLevel } from '../../../shared/level/patch'
import type { Level } from '../../../shared/level/types'
import { replyOf } from '../../../shared/protocol/bridge'
import type { Payload } from '../../../shared/protocol/requests'
import { buildWorld } from '../../../shared/world/level-world'
import { showOpened } from '../../editor/current'
import type { Editor } from '../../editor/editor'
import { beginGesture, commitGesture, edit, undo, updateGesture } from '../../editor/history'
import { setView } from '../../editor/view'
import { keepRoutesAnswered } from './previews'

type Message = Payload<'edit'>
type Asked = Parameters<typeof answerQuery>[1]

/** Stands in for the main process. Its answers wait until the test lets them go, and hold one route each. */
const main = {
  level: createLevel({ width: 1, height: 1 }),
  revision: 0,
  waiting: [] as (() => void)[],
  routesRun: [] as string[],
  fault: '',
}

function answer({ name, params }: Asked) {
  if (main.fault) throw new Error(main.fault)
  const ids = name === 'routes' ? (params as { ids: string[] }).ids.slice(0, 1) : undefined
  main.routesRun.push(...(ids ?? []))
  return {
    revision: main.revision,
    result: answerQuery(buildWorld(main.level), { name, params: ids ? { ids } : params }),
  }
}

vi.stubGlobal('navpaint', {
  listen: () => undefined,
  async request(name: string, payload: Message & Asked) {
    if (name === 'edit')
      Object.assign(main, { level: patchLevel(main.level, JSON.parse(payload.patch)), revision: payload.revision })
    if (name !== 'query') return { ok: true }
    const reply = replyOf(() => answer(payload))
    await new Promise<void>((resolve) => main.waiting.push(resolve))
    return reply
  },
})

let editor: Editor

const pause = () => new Promise((resolve) => setTimeout(resolve))

async function turn() {
  await pause()
  for (const release of main.waiting.splice(0)) release()
  await pause()
}

async function settle() {
  do await turn()
  while (main.waiting.length > 0)
}

async function open(ids: string[], length = 8) {
  const routes = ids.map((id) => ({ id, from: { x: 0.5, y: 0.5 }, to: { x: length + 0.5, y: 0.5 } }))
  main.level = createLevel({ width: 12, height: 4, routes })
  main.routesRun = []
  main.revision = 0
  const images = { heightImages: new Map(), backgrounds: new Map() }
  editor = await showOpened({
    ...images,
    file: { document: 1, name: '', exports: [] },
    level: JSON.stringify(main.level),
    problems: [],
    dirty: false,
    warnings: [],
  })
  keepRoutesAnswered(editor)
}

const costs = () =>
  Object.fromEntries([...editor.results.getState().previews].map(([id, { route }]) => [id, route.cost]))
const groundCost = (cost: number) => (draft: Level) => void (draft.areas[0].cost = cost)

it('asks again once for many edits made meanwhile, and is current only after that', async () => {
  await open(['a'])
  await pause()
  for (const cost of [2, 3, 4]) edit(editor, 'Cost', groundCost(cost))
  undo(editor)
  await turn()
  expect([costs(), editor.results.getState().current]).toEqual([{ a: 8 }, false])
  await settle()
  expect([costs(), editor.results.getState().current]).toEqual([{ a: 24 }, true])
  expect(main.routesRun).toEqual(['a', 'a'])
  expect(main.level).toEqual(editor.level)
})

it('gives the chosen route every other turn under a brush that never stops, and starves none', async () => {
  await open(['a', 'b', 'c'])
  setView(editor, { route: 'b' })
  await settle()
  main.routesRun = []
  beginGesture(editor, 'Cost')
  for (let cost = 2; cost < 9; cost++) {
    updateGesture(editor, groundCost(cost))
    await turn()
  }
  commitGesture(editor)
  expect(main.routesRun.slice(0, 7).join('')).toMatch(/^.?(babc|bcba)b/)
  await settle()
  expect(costs()).toEqual({ a: 64, b: 64, c: 64 })
})

it('drops what was asked about a deleted route or an earlier level', async () => {
  await open(['a', 'b'])
  await pause()
  await open(['a', 'c'], 3)
  await turn()
  expect(costs()).toEqual({ a: 3 })
  edit(editor, 'Delete', (draft) => void draft.routes.shift())
  await settle()
  expect(costs()).toEqual({ c: 3 })
})

it('shows why the worker failed, and tries again at the next edit', async () => {
  main.fault = 'out of memory'
  await open(['a'])
  await settle()
  expect(editor.results.getState()).toMatchObject({ current: false, failure: 'out of memory' })
  main.fault = ''
  edit(editor, 'Cost', groundCost(2))
  await settle()
  expect(editor.results.getState()).toMatchObject({ current: true, failure: undefined })
})
