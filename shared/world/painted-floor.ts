/** Keeps one floor's surface equal to what its layers paint, repainting only what an edit touched. */
import { InputError, quote } from '../base/input-error'
import {
  bandsOf,
  intersectRegions,
  mergeBlocks,
  NO_REGION,
  regionSize,
  uniteRegions,
  type Region,
} from '../base/region'
import { extentAround, unpaintedRegion } from '../level/budget'
import type { Grid } from '../level/grid'
import type { Paint } from '../level/shape-types'
import type { Floor } from '../level/types'
import { sampleHeights, type HeightImage, type HeightImages } from '../surface/heights'
import { paintRegion } from '../surface/paint'
import { layGround } from '../surface/placed-ground'
import { EMPTY_INDEX, indexedRegion, reindexShapes, type ShapeIndex } from '../surface/shape-index'
import { createSurface, writeCells, type Surface } from '../surface/surface'
import { repaintFields } from './painted-fields'
import { keepToOwnGround } from './shared-ground'

export interface PaintedFloor {
  floor: Floor
  image: HeightImage | undefined
  /** The enabled layers, by id, in painting order. */
  layers: Map<string, ShapeIndex>
  surface: Surface
}

function imageOf({ heightmap }: Floor, images: HeightImages): HeightImage | undefined {
  const image = heightmap && images.get(heightmap.file)
  if (heightmap && !image) throw new InputError(`the heightmap ${quote(heightmap.file)} has not been read`)
  return image
}

function indexLayers(
  grid: Grid,
  floor: Floor,
  before?: PaintedFloor['layers'],
  dirty?: Region[],
): PaintedFloor['layers'] {
  const enabled = floor.layers.filter((layer) => layer.enabled !== false)
  return new Map(
    enabled.map(({ id, shapes }) => [id, reindexShapes(grid, before?.get(id) ?? EMPTY_INDEX, shapes, dirty)]),
  )
}

function extentOf(grid: Grid, floor: Floor, layers: PaintedFloor['layers']): Region {
  const unpainted = unpaintedRegion(grid, floor)
  if (regionSize(unpainted) === grid.columns * grid.rows) return unpainted
  if (floor.sceneGround) return extentAround(grid, unpainted)
  return extentAround(grid, [...layers.values()].map(indexedRegion).reduce(uniteRegions, unpainted))
}

function repaint({ floor, layers, surface }: PaintedFloor, values: ReadonlyMap<Paint, number>, region: Region): Region {
  return bandsOf(intersectRegions(region, surface.extent))
    .map((band) =>
      writeCells(
        surface,
        band,
        keepToOwnGround(surface, band, paintRegion(surface, floor.base, layers.values(), values, band)),
      ),
    )
    .reduce(uniteRegions, NO_REGION)
}

/** `values` is the level's `cellValues`. */
export function paintFloor(
  grid: Grid,
  floor: Floor,
  values: ReadonlyMap<Paint, number>,
  images: HeightImages,
): PaintedFloor {
  const layers = indexLayers(grid, floor)
  const surface = createSurface(grid, floor, extentOf(grid, floor, layers))
  const image = imageOf(floor, images)
  if (floor.sceneGround) layGround(surface, floor.sceneGround)
  else if (floor.heightmap && image) surface.heights = sampleHeights(surface, floor.elevation, floor.heightmap, image)
  surface.slopeSmoothing = floor.heightmap?.slopeSmoothing ?? 0
  repaintFields(surface, undefined, floor)
  const painted = { floor, image, layers, surface }
  repaint(painted, values, surface.extent)
  return painted
}

/** A block that was painted again, and the part of it in which cells changed. */
export interface Repainted {
  block: Region
  changed: Region
}

/**
 * Follows an edit in place. Returns nothing, and changes nothing, if
 * the floor's heights or extent differ: then it has to be painted anew.
 */
export function repaintFloor(
  painted: PaintedFloor,
  floor: Floor,
  values: ReadonlyMap<Paint, number>,
  images: HeightImages,
): Repainted[] | undefined {
  if (painted.image !== imageOf(floor, images)) return undefined
  if (painted.floor === floor) return []
  const ground = (each: Floor): string => JSON.stringify([each.id, each.elevation, each.seaLevel, each.heightmap])
  if (ground(floor) !== ground(painted.floor)) return undefined

  const { grid, extent } = painted.surface
  const dirty: Region[] = []
  const layers = indexLayers(grid, floor, painted.layers, dirty)
  const needed = extentOf(grid, floor, layers)
  const size = regionSize(extent)
  if (regionSize(needed) !== size || regionSize(intersectRegions(needed, extent)) !== size) return undefined

  const kept = [...layers.keys()].filter((id) => painted.layers.has(id))
  let position = 0
  for (const [id, index] of painted.layers) {
    if (!layers.has(id) || kept[position++] !== id) dirty.push(indexedRegion(index))
  }
  if (floor.base !== painted.floor.base) dirty.push(extent)
  const fields = repaintFields(painted.surface, painted.floor, floor).map((block) => ({ block, changed: block }))
  painted.floor = floor
  painted.layers = layers
  return [...mergeBlocks(dirty).map((block) => ({ block, changed: repaint(painted, values, block) })), ...fields]
}
