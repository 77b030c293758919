import type { Worker } from 'node:worker_threads'
import { diffLevels } from '../../shared/level/patch'
import { valueOf, type Reply } from '../../shared/protocol/bridge'
import type { Answer } from '../../shared/protocol/requests'
import type { Query } from '../worker/queries/table'
import { snapshotOf, type Snapshot } from '../worker/snapshot'
import type { WorldMessage } from '../worker/world-thread'

export type LiveLevel = Snapshot & { revision: number }

export interface WorldClient {
  /** Answers for `source` as it is when the query's turn comes. Edits made meanwhile reach the worker as one patch. */
  ask(source: LiveLevel, query: Query): Promise<Answer>
  /** Ends whatever is being worked on, when another level is opened. */
  abandon(): void
}

interface Thread {
  worker: Worker
  /** What the worker has been sent so far. */
  holds?: Snapshot & { source: LiveLevel }
  /** Takes the reply, or nothing if the worker died first. */
  settle?: (reply?: Reply<unknown>) => void
}

function messageFor({ holds }: Thread, source: LiveLevel, query: Query): WorldMessage {
  const { level, heightImages } = source
  if (holds?.source !== source) return { change: { level }, heightImages, query }
  return {
    change: level === holds.level ? undefined : { patch: diffLevels(holds.level, level) },
    heightImages: heightImages === holds.heightImages ? undefined : heightImages,
    query,
  }
}

/** The main process's side of the worker that keeps the world. A worker that dies is started again from the level. */
export function createWorldClient(startWorker: () => Worker): WorldClient {
  let thread: Thread | undefined = start()
  let queue: Promise<unknown> = Promise.resolve()
  let abandoned = 0
  let cause = ''

  function start(): Thread {
    const started: Thread = { worker: startWorker() }
    started.worker.on('message', (reply) => started.settle?.(reply))
    started.worker.on('error', (error) => (cause = `: ${error.message}`))
    started.worker.on('exit', () => {
      if (thread === started) thread = undefined
      started.settle?.()
    })
    return started
  }

  async function send(source: LiveLevel, query: Query): Promise<Reply<unknown> | undefined> {
    const target = (thread ??= start())
    target.worker.postMessage(messageFor(target, source, query))
    target.holds = { ...snapshotOf(source), source }
    const reply = await new Promise<Reply<unknown> | undefined>((resolve) => (target.settle = resolve))
    target.settle = undefined
    return reply
  }

  /** A level that kills the worker twice would do so for ever. */
  async function answer(source: LiveLevel, query: Query, era: number): Promise<Answer> {
    for (let attempt = 0; attempt < 2 && era === abandoned; attempt++) {
      const { revision } = source
      const reply = await send(source, query)
      if (reply) return { revision, result: valueOf(reply) }
    }
    throw new Error(`the route worker stopped${cause}`)
  }

  return {
    ask(source, query) {
      const era = abandoned
      const answered = queue.then(() => answer(source, query, era))
      queue = answered.catch(() => undefined)
      return answered
    },
    abandon() {
      abandoned++
      if (thread?.settle) void thread.worker.terminate()
    },
  }
}
