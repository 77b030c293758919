/** The one reader: regular files of bounded size, and nothing of their content in an error. */
import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from 'node:fs'
import { InputError, within } from '../../shared/base/input-error'
import { FILE_LIMITS, type FileKind } from '../../shared/formats/limits'
import { decodeText } from '../../shared/formats/text'
import { fileError } from './file-error'

function checkStats(stats: Stats, kind: FileKind, shown: string): void {
  if (stats.isDirectory()) throw new InputError(`${shown}: is a folder, not a file`)
  if (!stats.isFile()) throw new InputError(`${shown}: is not a regular file`)
  if (stats.size <= FILE_LIMITS[kind]) return
  throw new InputError(
    `${shown}: ${stats.size} bytes is past the ${kind} size limit of ${FILE_LIMITS[kind] / 2 ** 20} MB`,
  )
}

/** Errors start with `shown`, the name that the user knows the file by. */
export function readBytes(path: string, kind: FileKind, shown = path): Uint8Array {
  let descriptor: number | undefined
  try {
    // Merely opening a device or a pipe can block or have effects.
    checkStats(statSync(path), kind, shown)
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const stats = fstatSync(descriptor)
    checkStats(stats, kind, shown)
    const bytes = new Uint8Array(stats.size)
    let length = 0
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, length)
    }
    return bytes.subarray(0, length)
  } catch (error) {
    throw fileError(shown, error)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

export function readText(path: string, kind: FileKind): string {
  const bytes = readBytes(path, kind)
  return within(path, () => decodeText(bytes))
}
