import { DEFAULT_FLOOR, LEVEL_FORMAT, LEVEL_VERSION } from './defaults'
import { parseLevel } from './read'
import type { Layer, Level } from './types'

export const REGIONS_LAYER = 'regions'
export const BARRIERS_LAYER = 'barriers'

/** Areas go under barriers, so that water never washes a wall away. */
export function startingLayers(): Layer[] {
  return [
    { id: REGIONS_LAYER, shapes: [] },
    { id: BARRIERS_LAYER, shapes: [] },
  ]
}

/** A checked level with the defaults for whatever `fields` leaves out. */
export function createLevel(fields: Pick<Level, 'width' | 'height'> & Partial<Record<keyof Level, unknown>>): Level {
  const floors = fields.floors ?? [{ id: DEFAULT_FLOOR, layers: startingLayers() }]
  return parseLevel({ ...fields, format: LEVEL_FORMAT, version: LEVEL_VERSION, floors })
}
