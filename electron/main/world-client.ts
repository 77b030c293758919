import type { Worker } from 'node:worker_threads'
import { diffLevels } from '../../shared/level/patch'
import type { Answer } from '../../shared/protocol/requests'
import type { Query } from '../worker/queries/table'
import { connect, WorkerStopped, type RemoteWorker } from '../worker/remote'
import { snapshotOf, type Snapshot } from '../worker/snapshot'
import type { WorldMessage, WorldThread } from '../worker/world-thread'

export type LiveLevel = Snapshot & { revision: number }

export interface WorldClient {
  /** Answers for `source` as it is when the query's turn comes. Edits made meanwhile reach the worker as one patch. */
  ask(source: LiveLevel, query: Query): Promise<Answer>
  /** Ends whatever is being worked on, when another level is opened. */
  abandon(): void
}

interface Thread {
  worker: RemoteWorker<WorldThread>
  /** What the worker has been sent so far. */
  holds?: Snapshot & { source: LiveLevel }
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
  const start = (): Thread => ({ worker: connect(startWorker()) })
  let thread = start()
  let queue: Promise<unknown> = Promise.resolve()
  let abandoned = 0
  let isBusy = false

  async function send(source: LiveLevel, query: Query): Promise<Answer> {
    if (thread.worker.hasStopped()) thread = start()
    const { revision } = source
    const message = messageFor(thread, source, query)
    thread.holds = { ...snapshotOf(source), source }
    isBusy = true
    try {
      return { revision, result: await thread.worker.call((world) => world.answer(message)) }
    } finally {
      isBusy = false
    }
  }

  /** Tries twice at most: a level that kills two workers would kill every one. */
  async function answer(source: LiveLevel, query: Query, era: number): Promise<Answer> {
    if (era !== abandoned) throw new Error('another level was opened')
    return send(source, query).catch((error: unknown) => {
      if (error instanceof WorkerStopped && era === abandoned) return send(source, query)
      throw error
    })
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
      if (!isBusy) return
      void thread.worker.stop()
      thread = start()
    },
  }
}
