import { InputError } from '../base/input-error'
import { LIMITS, MEGABYTE } from '../base/limits'

/** The most bytes that a file of each kind may hold. */
export const FILE_LIMITS = {
  level: 256 * MEGABYTE,
  image: 256 * MEGABYTE,
  scene: 256 * MEGABYTE,
  map: 160 * MEGABYTE,
  tileset: 32 * MEGABYTE,
  template: MEGABYTE,
  'query file': 32 * MEGABYTE,
} as const

export type FileKind = keyof typeof FILE_LIMITS

/** What outside files may hold, beside the level's own limits. docs/limits.md explains them. */
export const SOURCE_LIMITS = {
  /** A heightmap has one more pixel each way than the largest level has cells. */
  pixels: 8193 * 8193,
  imageSide: 32_769,
  /** Tiles in all layers of a map together. */
  tiles: 2 ** 27,
  /** Different gids in one layer. */
  differentTiles: 2 ** 18,
  xmlElements: 600_000,
  yamlBytes: 65_536,
  /** Files that one source names. */
  files: 10_000,
  /** Different layers, classes and values in one source. */
  names: 4096,
  /** Pixels in a map's composed art; larger art is scaled down. */
  artPixels: 4096 * 4096,
} as const

/** A grid of tiles may be as large as a level's cells. */
export function checkTileCount(columns: number, rows: number): void {
  if (columns <= LIMITS.side && rows <= LIMITS.side && columns * rows <= LIMITS.cells) return
  throw new InputError(
    `${columns} by ${rows} tiles is past the limit of ${LIMITS.cells} tiles and ${LIMITS.side} a side`,
  )
}
