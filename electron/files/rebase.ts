import { dirname, relative, resolve, sep } from 'node:path'
import type { Level } from '../../shared/level/types'
import { isRemote, pathOfName, realPath } from './names'

/** As the user spelled the way, unless that climbs out of a linked folder and so leads elsewhere. */
export function nameFrom(folder: string, path: string): string {
  const spelled = relative(folder, path)
  const leadsThere = realPath(dirname(pathOfName(folder, spelled))) === realPath(dirname(path))
  return (leadsThere ? spelled : relative(realPath(folder), path)).replaceAll(sep, '/') || '.'
}

/** The level with its file names made relative to another folder, so that they name the same files from there. */
export function rebaseLevel(level: Level, from: string, to: string): Level {
  if (resolve(from) === resolve(to)) return level
  const rebase = <Named extends { file: string }>(named: Named): Named => {
    if (isRemote(named.file)) return named
    return { ...named, file: nameFrom(to, pathOfName(from, named.file)) }
  }
  const floors = level.floors.map((floor) => ({
    ...floor,
    ...(floor.background && { background: rebase(floor.background) }),
    ...(floor.heightmap && { heightmap: rebase(floor.heightmap) }),
    ...(floor.source && { source: rebase(floor.source) }),
    ...(floor.addedSources && { addedSources: floor.addedSources.map(rebase) }),
  }))
  return { ...level, floors }
}
