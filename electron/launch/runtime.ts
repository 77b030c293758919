/** Finds the Electron program, and fetches it at first launch. */
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import envPaths from 'env-paths'
import { InputError } from '../../shared/base/input-error'
import { condaRuntime } from './conda-runtime'
import { officialRuntime } from './official-runtime'
import type { RuntimeSource } from './runtime-source'

const SOURCES = [officialRuntime, condaRuntime]

export function programIn(folder: string): string {
  if (process.platform === 'darwin') return join(folder, 'Electron.app/Contents/MacOS/Electron')
  return join(folder, process.platform === 'win32' ? 'electron.exe' : 'electron')
}

function cacheFolder(): string {
  return process.env.NAVPAINT_CACHE || envPaths('navpaint', { suffix: '' }).cache
}

function folderOf(source: RuntimeSource): string {
  return join(cacheFolder(), `electron-${source.version}-${process.platform}-${process.arch}`)
}

function namedProgram(): string | undefined {
  const { ELECTRON_EXEC_PATH, ELECTRON_OVERRIDE_DIST_PATH } = process.env
  const program = ELECTRON_EXEC_PATH || (ELECTRON_OVERRIDE_DIST_PATH && programIn(ELECTRON_OVERRIDE_DIST_PATH))
  if (!program) return undefined
  if (!existsSync(program)) throw new InputError(`${program}: the environment names this Electron, but it is not there`)
  return program
}

/** The runtime appears in the cache whole or not at all, also when two launches fetch it at once. */
async function install(source: RuntimeSource): Promise<void> {
  console.error(`Fetching Electron ${source.version} from ${source.name}…`)
  await mkdir(cacheFolder(), { recursive: true })
  const scratch = await mkdtemp(join(cacheFolder(), 'fetching-'))
  try {
    const fetched = await source.fetch(scratch)
    if (existsSync(programIn(folderOf(source)))) return
    await rm(folderOf(source), { recursive: true, force: true })
    await rename(fetched, folderOf(source))
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

/**
 * The program named in the environment, or that of the first source that is cached or can be fetched.
 * A later source in the cache does not stop an earlier one from being tried again.
 */
export async function findElectron(sources: RuntimeSource[] = SOURCES): Promise<string> {
  const named = namedProgram()
  if (named) return named
  const failures: string[] = []
  for (const source of sources) {
    const program = programIn(folderOf(source))
    try {
      if (!existsSync(program)) await install(source)
    } catch (error) {
      failures.push(`${source.name}: ${error instanceof Error ? error.message.split('\n')[0] : error}`)
      continue
    }
    if (failures.length > 0) console.error(`Using Electron ${source.version} for now (${failures.join('; ')}).`)
    return program
  }
  const advice =
    'Check the network. Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY. ' +
    'Or unpack Electron yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder.'
  throw new InputError(`Electron could not be fetched (${failures.join('; ')}). ${advice}`)
}
