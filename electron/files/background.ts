import { viewOfScene } from '../../shared/formats/import/scene/shown-scene'
import { terrainImage } from '../../shared/formats/import/terrain-image'
import type { Floor, Level } from '../../shared/level/types'
import type { SceneView } from '../../shared/scene/from-above'
import { folderAt } from './folder'

/** Reads floors' terrain images as PNG or JPEG. Tileset images that cannot be read are left out and told to `warn`. */
export function backgroundReader(
  folder: string,
  level?: Level,
): (floor: Floor, warn?: (message: string) => void) => Uint8Array {
  const files = folderAt(folder)
  let view: SceneView | undefined
  return (floor, warn = () => {}) =>
    terrainImage(floor, files, warn, level && { level, sceneView: () => (view ??= viewOfScene(level, files)) })
}
