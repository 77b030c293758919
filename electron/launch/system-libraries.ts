/** What Electron needs from a Linux system. */
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { InputError } from '../../shared/base/input-error'

export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-dejavu-core']
const VIRTUAL_DISPLAY = ['xvfb', 'xauth']

export const isInstalled = (program: string): boolean => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0

function missingLibraries(program: string): string[] {
  const listing = spawnSync('ldd', [program], { encoding: 'utf8' }).stdout ?? ''
  return [...listing.matchAll(/(\S+) => not found/g)].map((match) => match[1])
}

/** Newer Debian and Ubuntu renamed some libraries, and leave the old name ambiguous. */
function currentName(name: string): string {
  return spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' }).stdout ? `${name}t64` : name
}

function missingError(missing: string[], packages: string[]): InputError {
  const command = `sudo apt-get install -y ${packages.map(currentName).join(' ')}`
  return new InputError(`this system lacks ${missing.join(', ')}. On Debian or Ubuntu, run: ${command}`)
}

export function checkLibraries(program: string): void {
  const missing = process.platform === 'linux' ? missingLibraries(program) : []
  if (missing.length > 0) throw missingError(missing, LIBRARIES)
}

/** For the tests: installs what is missing when root on Debian, and otherwise names it. */
export function installLibraries(program: string, needsDisplay: boolean): void {
  if (process.platform !== 'linux') return
  const programs = needsDisplay ? ['xvfb-run', 'xauth'] : []
  const findMissing = (): string[] => [...missingLibraries(program), ...programs.filter((each) => !isInstalled(each))]
  if (findMissing().length === 0) return
  const packages = [...LIBRARIES, ...(needsDisplay ? VIRTUAL_DISPLAY : [])]
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    const aptGet = (...args: string[]): unknown => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env })
    aptGet('update')
    aptGet('install', '-y', '--no-install-recommends', ...packages.map(currentName))
  }
  const missing = findMissing()
  if (missing.length > 0) throw missingError(missing, packages)
}
