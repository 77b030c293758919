import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Level } from '../../shared/level/types'
import { readBytes } from '../files/read'
import { writeFileAtomic } from '../files/write'

/**
 * Copies the images that a level takes from `samples` beside it, so that it outlives this install of the app.
 * The level's names are relative to `folder`. Another file of the same name there is never replaced.
 */
export async function withOwnImages(level: Level, folder: string, samples: string): Promise<Level> {
  async function copy<Image extends { file: string }>(image: Image): Promise<Image> {
    const path = resolve(folder, image.file)
    if (dirname(path) !== samples) return image
    const bytes = readBytes(path, 'image')
    const target = join(folder, basename(path))
    if (!existsSync(target)) await writeFileAtomic(target, bytes)
    else if (Buffer.compare(readBytes(target, 'image'), bytes) !== 0) return image
    return { ...image, file: basename(path) }
  }

  const floors = []
  for (const floor of level.floors) {
    // An import's art has to name the same file as its source.
    const hasOwnBackground = floor.background?.fromScene || floor.background?.file !== floor.source?.file
    floors.push({
      ...floor,
      ...(floor.background && hasOwnBackground && { background: await copy(floor.background) }),
      ...(floor.source?.scene && { source: await copy(floor.source) }),
      ...(floor.heightmap && { heightmap: await copy(floor.heightmap) }),
    })
  }
  return { ...level, floors }
}
