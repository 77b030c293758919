/** The points of a playtest that can be dragged. */
import type { Actor, Pickup } from '../../../shared/level/actor-types'
import { placesOf } from '../../../shared/level/actors'
import { withId } from '../../../shared/level/edits/ids'
import type { Place } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import type { NamedItem } from '../../editor/item'
import type { Marker } from '../../tools/markers'

/** In pixels. */
const REACH = 8

function marker(at: Place, item: NamedItem, label: string, placeIn: (level: Level) => Place, reach = REACH): Marker {
  return { at, reach, grip: { kind: 'marker', item, label, placeIn } }
}

export function pickupMarker({ id, at }: Pickup): Marker {
  return marker(at, { kind: 'pickups', id }, 'Move pickup', (level) => withId(level.pickups, id).at)
}

export function switchMarker(door: string, at: Place): Marker {
  return marker(at, { kind: 'doors', id: door }, 'Move switch', (level) => withId(level.doors, door).switch as Place)
}

/** The actor itself, whose body is `radius` pixels, and then the points of its goal. */
export function actorMarkers(actor: Actor, radius: number): Marker[] {
  const item = { kind: 'actors', id: actor.id } as const
  return placesOf(actor).map((at, index) => {
    const placeIn = (level: Level): Place => placesOf(withId(level.actors, item.id))[index]
    return index === 0
      ? marker(at, item, 'Move actor', placeIn, Math.max(REACH, radius))
      : marker(at, item, 'Move goal', placeIn)
  })
}
