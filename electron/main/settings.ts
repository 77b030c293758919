/** What is remembered outside the level. Losing it must never stop the editor, so whatever is bad gets its default. */
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { z } from 'zod'
import { exportChoice } from '../../shared/protocol/requests'
import { readText } from '../files/read'
import { writeFileAtomic } from '../files/write'

const MOST_RECENT = 10
const MOST_LEVELS = 200
const WRITE_DELAY = 300

const levelSettings = z.object({
  path: z.string(),
  view: z.unknown().optional(),
  lastExport: exportChoice.extend({ path: z.string() }).optional().catch(undefined),
})

const schema = z.object({
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .optional()
    .catch(undefined),
  recent: z.array(z.string()).catch([]),
  showWelcomeAtStart: z.boolean().catch(true),
  /** The last used first. */
  levels: z.array(levelSettings).catch([]),
})

export type Settings = z.infer<typeof schema>
export type LevelSettings = Omit<z.infer<typeof levelSettings>, 'path'>
type Change = (settings: Settings) => Partial<Settings>

export interface SettingsStore {
  get(): Settings
  change(change: Change): void
  flush(): Promise<void>
}

function readSettings(path: string): Settings {
  try {
    return schema.parse(JSON.parse(readText(path, 'level')))
  } catch {
    return schema.parse({})
  }
}

/** Changes are played over the file as it is then, so that two open editors keep each other's. */
export function openSettings(path: string): SettingsStore {
  const unwritten: Change[] = []
  let timer: NodeJS.Timeout | undefined
  let writing = Promise.resolve()

  const get = (): Settings => unwritten.reduce((all, change) => ({ ...all, ...change(all) }), readSettings(path))

  async function write(): Promise<void> {
    const count = unwritten.length
    if (count === 0) return
    const text = JSON.stringify(get())
    await mkdir(dirname(path), { recursive: true })
    await writeFileAtomic(path, text)
    unwritten.splice(0, count)
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    return (writing = writing.then(write).catch((error: Error) => console.error(error.message)))
  }

  return {
    get,
    flush,
    change(change) {
      unwritten.push(change)
      clearTimeout(timer)
      timer = setTimeout(flush, WRITE_DELAY)
    },
  }
}

export function addRecent(store: SettingsStore, path: string): void {
  store.change(({ recent }) => ({ recent: [path, ...recent.filter((each) => each !== path)].slice(0, MOST_RECENT) }))
}

export function settingsOfLevel(store: SettingsStore, path: string | undefined): LevelSettings {
  const { view, lastExport } = store.get().levels.find((level) => level.path === path) ?? {}
  return { view, lastExport }
}

export function rememberLevel(store: SettingsStore, path: string, { view, lastExport }: LevelSettings): void {
  store.change(({ levels }) => ({
    levels: [{ path, view, lastExport }, ...levels.filter((level) => level.path !== path)].slice(0, MOST_LEVELS),
  }))
}
