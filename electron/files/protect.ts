/** Which files an output may replace. */
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { extensionOf } from '../../shared/formats/source-file'

/** A kind of file that holds a designer's work, known by its name or by what it holds. */
interface AuthoredKind {
  label: string
  extensions: string[]
  mark: RegExp
}

const LEVEL: AuthoredKind = { label: 'a level', extensions: ['navlevel'], mark: /"format"\s*:\s*"navpaint-level"/ }
const MAPS: AuthoredKind[] = [
  {
    label: 'a Tiled file',
    extensions: ['tmx', 'tmj', 'tsx', 'tsj', 'tx', 'tj', 'world', 'tiled-project'],
    mark: /"(tiledversion|tilewidth)"\s*:|"type"\s*:\s*"template"|^[^<{#]*(<[?!][^>]*>\s*)*<(map|tileset|template)[\s>]/,
  },
  { label: 'an LDtk file', extensions: ['ldtk', 'ldtkl'], mark: /"(__header__|jsonVersion|layerInstances)"\s*:/ },
]
/** An export may carry any of the marks among a game's own properties. */
const EXPORT_MARK = /^\s*\{\s*"format"\s*:\s*"navpaint-(?!level")/
const END_LENGTH = 2 ** 16

/** The same through any link or letter case. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return ino === 0n ? resolve(path) : `${dev}:${ino}`
  } catch {
    return resolve(path)
  }
}

/** The start and the end of a file, since Tiled sorts the keys that mark it after its tiles. Empty if it has none. */
export function endsOfFile(path: string): string {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return ''
    const descriptor = openSync(path, 'r')
    const readAt = (position: number): string => {
      const bytes = Buffer.alloc(END_LENGTH)
      return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, END_LENGTH, position))
    }
    try {
      // The marks are ASCII, so without its zeros UTF-16 shows them too.
      return (readAt(0) + readAt(Math.max(END_LENGTH, stats.size - END_LENGTH))).replaceAll('\0', '')
    } finally {
      closeSync(descriptor)
    }
  } catch {
    return ''
  }
}

function refuse(output: string, inputs: readonly string[], kinds: readonly AuthoredKind[]): void {
  const identity = identityOf(output)
  if (inputs.some((input) => identityOf(input) === identity)) {
    throw new InputError(`${output}: is the input or a file that it names, and is never written over; choose another`)
  }
  const ends = endsOfFile(output)
  const holds = (kind: AuthoredKind): boolean => !EXPORT_MARK.test(ends) && kind.mark.test(ends)
  const kind = kinds.find((each) => each.extensions.includes(extensionOf(output)) || holds(each))
  if (!kind) return
  const cause = ends === '' ? `is the name of ${kind.label}` : `is ${kind.label}`
  throw new InputError(`${output}: ${cause}, which is never written over; choose another name`)
}

/** For an export or a report: refuses one of `inputs`, any level, and any Tiled or LDtk file. */
export function refuseOverwrite(output: string, inputs: readonly string[] = []): void {
  refuse(output, inputs, [LEVEL, ...MAPS])
}

/** For a level, which may take another level's place. */
export function refuseOverwriteByLevel(output: string, inputs: readonly string[]): void {
  refuse(output, inputs, LEVEL.mark.test(endsOfFile(output)) ? [] : MAPS)
}
