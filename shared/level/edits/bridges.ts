/** A bridge is a floor of its own, with a deck painted on it and a link at each end. */
import { distance } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { startingLayers } from '../create'
import { BARRIER } from '../defaults'
import type { Paint, Place } from '../shape-types'
import type { Floor, Level } from '../types'
import { floorIdOf, placeOn } from './floors'
import { checkRoom, newThing } from './ids'
import { roundLength, tidy } from './tidy'

export interface BridgeOptions {
  banks: [Place, Place]
  width: number
  /** The area of its deck. */
  paint: Paint
  /** The highest ground or water under it, its banks included. */
  top: number
}

/** Cells between the deck and what it spans. */
const CLEARANCE = 0.25

/** Returns the id of its floor. */
export function addBridge(
  level: Level,
  { banks, width, paint, top }: BridgeOptions,
  { id, name } = newThing(
    'bridge',
    level.floors.filter(({ bridge }) => bridge),
  ),
): string {
  checkRoom(level.floors, LIMITS.floors, 'floors')
  const elevation = roundLength(level, top + CLEARANCE * level.cellSize)
  const floor: Floor = { id, name, base: BARRIER, elevation, bridge: true, layers: startingLayers() }
  // The deck reaches half its width past each link, so that whoever fits on it fits there.
  const length = tidy(distance(...banks) + width)
  const middle = { x: (banks[0].x + banks[1].x) / 2, y: (banks[0].y + banks[1].y) / 2 }
  const rotation = tidy((Math.atan2(banks[1].y - banks[0].y, banks[1].x - banks[0].x) * 180) / Math.PI)
  floor.layers[0].shapes.push({
    type: 'rect',
    paint,
    x: tidy(middle.x - length / 2),
    y: tidy(middle.y - width / 2),
    width: length,
    height: width,
    rotation,
  })
  level.floors.push(floor)
  banks.forEach((bank, index) => {
    const link = { id: `${id}-${index + 1}`, name: `${name}, end ${index + 1}` }
    level.links.push({ ...link, from: placeOn(level, floorIdOf(level, bank), bank), to: placeOn(level, id, bank) })
  })
  return id
}
