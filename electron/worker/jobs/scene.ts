import { checkLimit } from '../../../shared/base/limits'
import { shownScene } from '../../../shared/formats/import/scene/shown-scene'
import type { Level } from '../../../shared/level/types'
import type { SceneModel } from '../../../shared/protocol/importing'
import { folderAt } from '../../files/folder'

/** More would make the view too slow to use. The floors are shown all the same. */
const MOST_SHOWN = 4_000_000

export function readScene({ level, folder }: { level: Level; folder: string }): SceneModel {
  const { positions, corners, partIndexes, parts } = shownScene(level, folderAt(folder)).mesh
  checkLimit(partIndexes.length, MOST_SHOWN, 'the number of triangles to show')
  const { x, y } = level.origin
  const colours = new Uint8Array(positions.length)
  corners.forEach((vertex, at) => {
    const { colour } = parts[partIndexes[(at / 3) | 0]]
    for (let channel = 0; channel < 3; channel++) colours[3 * vertex + channel] = colour >> (16 - 8 * channel)
  })
  return {
    origin: { x, y },
    positions: Float32Array.from(positions, (value, at) => value - (at % 3 === 0 ? x : at % 3 === 1 ? y : 0)),
    corners: corners.slice(),
    colours,
  }
}
