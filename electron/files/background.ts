import { terrainImage } from '../../shared/formats/import/terrain-image'
import type { Floor } from '../../shared/level/types'
import { folderAt } from './folder'

/** A floor's terrain image as PNG or JPEG. Tileset images that cannot be read are left out and told to `warn`. */
export function readBackground(folder: string, floor: Floor, warn: (message: string) => void = () => {}): Uint8Array {
  return terrainImage(floor, folderAt(folder), warn)
}
