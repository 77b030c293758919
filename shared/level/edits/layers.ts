import { LIMITS } from '../../base/limits'
import { BARRIERS_LAYER, REGIONS_LAYER } from '../create'
import { BARRIER, ERASE } from '../defaults'
import { paintsOf } from '../references'
import type { Paint } from '../shape-types'
import type { Floor, Layer } from '../types'
import { checkRoom, newThing, withId } from './ids'

export function addLayer(floor: Floor): string {
  checkRoom(floor.layers, LIMITS.layers, 'layers on a floor')
  const { id, name } = newThing('layer', floor.layers)
  floor.layers.push({ id, name, shapes: [] })
  return id
}

/** `index` is its place afterwards. */
export function moveLayer(floor: Floor, id: string, index: number): void {
  const from = floor.layers.indexOf(withId(floor.layers, id))
  if (from !== index) floor.layers.splice(index, 0, ...floor.layers.splice(from, 1))
}

export function fittingLayerId(paint: Paint): string {
  return paint === BARRIER ? BARRIERS_LAYER : REGIONS_LAYER
}

function holdsAreas(layer: Layer): boolean {
  return layer.shapes.some((shape) => paintsOf(shape).some((paint) => paint !== BARRIER && paint !== ERASE))
}

/**
 * The layer with this id, made if the floor lacks it. A new `regions` goes over the layers that hold areas, where its
 * paint shows, and under those that hold only barriers.
 */
export function ensureLayer(floor: Floor, id: string): Layer {
  if (!floor.layers.some((layer) => layer.id === id)) {
    const index = id === REGIONS_LAYER ? floor.layers.findLastIndex(holdsAreas) + 1 : floor.layers.length
    floor.layers.splice(index, 0, { id, shapes: [] })
  }
  return withId(floor.layers, id)
}
