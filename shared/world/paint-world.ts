/** Paints over a world's cells while a game runs. There are no layers by then: the last paint wins. */
import { indexOfId } from '../base/input-error'
import { bandsOf, intersectRegions, NO_REGION, regionSize, uniteRegions, type Region } from '../base/region'
import { shapeRegion } from '../level/bounds'
import { extentAround } from '../level/budget'
import { BARRIER } from '../level/defaults'
import { wholeRegion } from '../level/grid'
import { paintsOf } from '../level/references'
import type { Paint, Shape } from '../level/shape-types'
import { heightAt } from '../surface/heights'
import { paintShape } from '../surface/paint'
import { cellIndex, cellValues, createSurface, readCells, writeCells, type Surface } from '../surface/surface'
import { keepToOwnGround } from './shared-ground'
import { forgetGraphs, repairWorld, type World } from './world'

/** A floor holds its heightmap's whole box, and beyond that the edge continues, so no height is lost. */
function widenSurface(surface: Surface, extent: Region): Surface {
  const wider = {
    ...createSurface(surface.grid, surface, extent),
    covers: surface.covers,
    slopeSmoothing: surface.slopeSmoothing,
  }
  writeCells(wider, surface.extent, surface.cells)
  const widened = <Values extends Float32Array | Int32Array>(values: Values, copy: Values): Values => {
    for (let { top: row } = surface.extent; row < surface.extent.bottom; row++) {
      const first = cellIndex(surface, surface.extent.left, row)
      copy.set(values.subarray(first, first + surface.stride), cellIndex(wider, surface.extent.left, row))
    }
    return copy
  }
  const { penalties, currents } = surface
  wider.penalties = penalties.map((field) => ({
    ...field,
    values: widened(field.values, new Float32Array(wider.cells.length)),
  }))
  wider.currents = currents && { ...currents, cells: widened(currents.cells, new Int32Array(wider.cells.length)) }
  const corners = wider.stride + 1
  if (surface.heights) {
    wider.heights = Float32Array.from({ length: corners * (extent.bottom - extent.top + 1) }, (_, index) =>
      heightAt(surface, extent.left + (index % corners), extent.top + Math.floor(index / corners)),
    )
  }
  return wider
}

export function paintWorld(world: World, floor: number, shape: Shape): void {
  for (const paint of paintsOf(shape)) if (paint !== BARRIER) indexOfId(world.areas, paint, 'area')
  const values = cellValues(world.areas)
  const { scene, extent: held } = world.surfaces[floor]
  const region = intersectRegions(shapeRegion(world.grid, shape), scene ? held : wholeRegion(world.grid))
  if (regionSize(intersectRegions(region, world.surfaces[floor].extent)) < regionSize(region)) {
    const extent = extentAround(world.grid, uniteRegions(world.surfaces[floor].extent, region))
    world.surfaces[floor] = widenSurface(world.surfaces[floor], extent)
    forgetGraphs(world)
  }
  const surface = world.surfaces[floor]
  let changed: Region = NO_REGION
  for (const band of bandsOf(region)) {
    const cells = readCells(surface, band)
    paintShape(world.grid, shape, (paint: Paint) => values.get(paint) as number, band, cells)
    changed = uniteRegions(changed, writeCells(surface, band, keepToOwnGround(surface, band, cells)))
  }
  repairWorld(world, floor, changed)
}
