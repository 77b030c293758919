/** Markers are the points of a playtest that can be dragged: actors, their goals, pickups and switches. */
import { distance } from '../../shared/base/geometry'
import { placesOf } from '../../shared/level/actors'
import { floorIdOf, placeOn } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import type { Level, Place } from '../../shared/level/types'
import type { NamedItem } from '../document/selection'
import { currentLevel, select, updateGesture, useDocument } from '../document/store'
import { chosenAgent, chosenFloor } from '../document/view'
import { dragging } from './dragging'
import { placed } from './snap'
import type { Gesture, PointerInput } from './tool'

interface Marker {
  item: NamedItem
  label: string
  placeIn: (level: Level) => Place
}

/** Pixels within which the pointer takes hold of a marker. */
const REACH = 8

export function placeUnder(input: PointerInput): Place {
  const level = currentLevel()
  return placeOn(level, chosenFloor(level).id, placed(input, 'centre'))
}

/** The nearest on the chosen floor. Only a selected actor's goal can be taken. */
export function markerUnder({ point, pixel }: PointerInput): Marker | undefined {
  const { level, selection } = useDocument.getState()
  const floor = chosenFloor(level).id
  const selected = new Set(selection.flatMap((item) => (item.kind === 'actors' ? item.id : [])))
  let nearest: Marker | undefined
  let least = Infinity
  const offer = (place: Place, radius: number, marker: Marker): void => {
    const away = distance(point, place)
    if (away > Math.min(least, Math.max(radius, REACH * pixel)) || floorIdOf(level, place) !== floor) return
    nearest = marker
    least = away
  }
  for (const { id, at } of level.pickups) {
    offer(at, 0, {
      item: { kind: 'pickups', id },
      label: 'Move pickup',
      placeIn: (each) => withId(each.pickups, id).at,
    })
  }
  for (const { id, switch: at } of level.doors) {
    const placeIn = (each: Level): Place => withId(each.doors, id).switch as Place
    if (at) offer(at, 0, { item: { kind: 'doors', id }, label: 'Move switch', placeIn })
  }
  for (const actor of level.actors) {
    const { id } = actor
    for (const [index, place] of (selected.has(id) ? placesOf(actor) : [actor.at]).entries()) {
      offer(place, index === 0 ? chosenAgent(level, actor).radius : 0, {
        item: { kind: 'actors', id },
        label: index === 0 ? 'Move actor' : 'Move goal',
        placeIn: (each) => placesOf(withId(each.actors, id))[index],
      })
    }
  }
  return nearest
}

export function dragMarker(start: PointerInput, { item, label, placeIn }: Marker): Gesture {
  const gesture = dragging(start, label, (input) => {
    const { x, y, floor } = placeUnder(input)
    updateGesture((draft) => {
      const place = Object.assign(placeIn(draft), { x, y, floor })
      if (floor === undefined) delete place.floor
    })
  })
  select([item])
  return { ...gesture, spansFloors: true }
}
