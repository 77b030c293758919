import { relative, resolve, sep } from 'node:path'
import type { Level } from '../../shared/level/types'
import { isRemote } from './names'

/** The level with its file names made relative to another folder, so that they name the same files from there. */
export function rebaseLevel(level: Level, from: string, to: string): Level {
  if (resolve(from) === resolve(to)) return level
  const rebase = <Named extends { file: string }>(named: Named): Named => {
    if (isRemote(named.file)) return named
    const path = resolve(from, named.file.replaceAll('\\', '/'))
    return { ...named, file: relative(to, path).replaceAll(sep, '/') || '.' }
  }
  const floors = level.floors.map((floor) => ({
    ...floor,
    ...(floor.background && { background: rebase(floor.background) }),
    ...(floor.heightmap && { heightmap: rebase(floor.heightmap) }),
    ...(floor.source && { source: rebase(floor.source) }),
  }))
  return { ...level, floors }
}
