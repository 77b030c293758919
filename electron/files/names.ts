/** How a name that one file holds leads to another file. */
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError, quote } from '../../shared/base/input-error'

/** A URL, a network share or a device path. One letter and a colon is a drive. */
export function isRemote(name: string): boolean {
  return /^([a-z][a-z\d+.-]+:[/\\]|data:|[/\\]{2}|[/\\]\?\?)/i.test(name)
}

const loosely = (name: string): string => name.normalize().toLowerCase()

/** Windows and macOS ignore letter case and how accents are encoded, so files made there name others loosely. */
function matchOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path
  const folder = matchOnDisk(dirname(path))
  try {
    const matches = readdirSync(folder).filter((entry) => loosely(entry) === loosely(basename(path)))
    return join(folder, matches.length === 1 ? matches[0] : basename(path))
  } catch {
    return path
  }
}

/** Where a path leads once links are followed, if it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path)
  } catch {
    return resolve(path)
  }
}

/** `..` leaves the folder that a link leads to, so a name means one file however its holder was reached. */
export function pathOfName(folder: string, name: string): string {
  const slashed = name.replaceAll('\\', '/')
  return resolve(slashed.startsWith('../') ? realPath(folder) : folder, slashed)
}

export function resolveName(folder: string, name: string): string {
  if (isRemote(name)) throw new InputError(`${quote(name)}: a URL or network path is never read; use a local file`)
  if (name.length > 4096 || name.includes('\0')) throw new InputError(`${quote(name)}: not a file name`)
  return matchOnDisk(pathOfName(folder, name))
}
