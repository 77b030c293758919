/** Copies of unsaved work, in the app's own folder and never in the level's. */
import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { within } from '../../shared/base/input-error'
import { parseWith } from '../../shared/base/validation'
import type { RecoveryEntry } from '../../shared/protocol/requests'
import { readText } from '../files/read'
import { writeFileAtomic } from '../files/write'
import { jsonChunks } from './json-chunks'

/** From an edit to its copy, in milliseconds. Further edits do not put it off, so an endless stroke is kept too. */
const DELAY = 700
/** From the copy down to level.floors[].layers[].shapes[]. */
const SHAPE_DEPTH = 7
const ID = /^[\da-f-]{36}$/

const copySchema = z.object({
  name: z.string(),
  path: z.string().optional(),
  folder: z.string(),
  files: z.array(z.string()),
  fingerprint: z.string().optional(),
  level: z.unknown(),
})
const storedSchema = copySchema.extend({ pid: z.int().positive(), time: z.number() })

export type RecoveryCopy = z.infer<typeof copySchema>

export interface Recovery {
  /** Call after each edit. */
  schedule(): void
  /** Makes this editor's copy match its work now: written, or removed when nothing is unsaved. */
  flush(): Promise<void>
  /** The copies that no running editor owns, the newest first. */
  list(): Promise<RecoveryEntry[]>
  read(id: string): RecoveryCopy
  /** Makes a copy this editor's own, so that there is no moment without one. */
  adopt(id: string): Promise<void>
  discard(id: string): Promise<void>
}

function isOwnerRunning({ pid, time }: { pid: number; time: number }): boolean {
  // Process ids start afresh when the machine does.
  if (pid === process.pid || time < Date.now() - uptime() * 1000) return false
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

export function createRecovery(
  folder: string,
  unsavedWork: () => RecoveryCopy | undefined,
  onFailure: (error: Error) => void,
): Recovery {
  let ownId: string = randomUUID()
  let timer: NodeJS.Timeout | undefined
  let writing = Promise.resolve()
  let hasFailed = false

  function pathOf(id: string): string {
    if (!ID.test(id)) throw new Error('no such recovery copy')
    return join(folder, `${id}.json`)
  }

  const discard = (id: string): Promise<void> => rm(pathOf(id), { force: true })

  function read(id: string): z.infer<typeof storedSchema> {
    const text = readText(pathOf(id), 'level')
    return within(pathOf(id), () => parseWith(storedSchema, JSON.parse(text)))
  }

  async function write(): Promise<void> {
    const work = unsavedWork()
    if (!work) return discard(ownId).catch(() => undefined)
    await mkdir(folder, { recursive: true })
    await writeFileAtomic(pathOf(ownId), jsonChunks({ ...work, pid: process.pid, time: Date.now() }, SHAPE_DEPTH))
    hasFailed = false
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    return (writing = writing.then(write).catch((error: Error) => {
      if (!hasFailed) onFailure(error)
      hasFailed = true
    }))
  }

  function entryOf(id: string): RecoveryEntry[] {
    try {
      const copy = read(id)
      return id === ownId || isOwnerRunning(copy) ? [] : [{ id, name: copy.name, path: copy.path, time: copy.time }]
    } catch {
      return []
    }
  }

  return {
    flush,
    read,
    discard,
    schedule() {
      timer ??= setTimeout(flush, DELAY)
    },
    async list() {
      const names = await readdir(folder).catch(() => [])
      return names.flatMap((name) => entryOf(name.replace(/\.json$/, ''))).sort((a, b) => b.time - a.time)
    },
    async adopt(id) {
      await writing
      const earlier = ownId
      ownId = id
      await Promise.all([discard(earlier), flush()])
    },
  }
}
