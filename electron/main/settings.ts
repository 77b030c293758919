/** What is remembered outside the level. Losing it must never stop the editor, so whatever is bad gets its default. */
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { z } from 'zod'
import { docksSchema } from '../../shared/protocol/docks'
import { exportChoice } from '../../shared/protocol/requests'
import { readText } from '../files/read'
import { writeFileAtomic } from '../files/write'

const MOST_RECENT = 10
const MOST_LEVELS = 200
const WRITE_DELAY = 300

/** `inFile` has the names that the level's file still has for an agent or a floor that was renamed since. */
const exportTarget = exportChoice.extend({
  path: z.string(),
  inFile: exportChoice.pick({ agent: true, floor: true }).optional(),
})

const levelSettings = z
  .object({
    path: z.string(),
    view: z.unknown().optional(),
    exports: z.array(exportTarget).optional().catch(undefined),
    /** What the first release wrote in place of the list. */
    lastExport: exportTarget.optional().catch(undefined),
  })
  .transform(({ lastExport, exports, ...rest }) => ({ ...rest, exports: exports ?? (lastExport ? [lastExport] : []) }))

const schema = z.object({
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .optional()
    .catch(undefined),
  docks: docksSchema.optional().catch(undefined),
  recent: z.array(z.string()).catch([]),
  showWelcomeAtStart: z.boolean().catch(true),
  /** The last used first. */
  levels: z.array(levelSettings).catch([]),
})

export type Settings = z.infer<typeof schema>
export type LevelSettings = Omit<z.infer<typeof levelSettings>, 'path'>
export type RememberedExport = z.infer<typeof exportTarget>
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
  const { view, exports = [] } = store.get().levels.find((level) => level.path === path) ?? {}
  return { view, exports }
}

export function rememberLevel(store: SettingsStore, path: string, { view, exports }: LevelSettings): void {
  store.change(({ levels }) => ({
    levels: [{ path, view, exports }, ...levels.filter((level) => level.path !== path)].slice(0, MOST_LEVELS),
  }))
}

/** Takes these files off every level's list of exports: each is written by one level alone. */
export function releaseExports(store: SettingsStore, targets: readonly { path: string }[]): void {
  const isKept = ({ path }: RememberedExport): boolean => !targets.some((target) => target.path === path)
  store.change(({ levels }) => ({
    levels: levels.map((level) => ({ ...level, exports: level.exports.filter(isKept) })),
  }))
}
