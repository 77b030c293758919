/** What the object list holds: everything on one floor that can be selected. */
import { nameOf } from '../../../shared/level/defaults'
import { floorIdOf } from '../../../shared/level/edits/floors'
import { isErasure } from '../../../shared/level/erasures'
import { paintsOf } from '../../../shared/level/references'
import type { Paint, PenaltyShape, Shape } from '../../../shared/level/shape-types'
import type { Floor, Level, Named } from '../../../shared/level/types'
import { SHAPE_NAMES } from '../../editor/format'
import type { LISTS } from '../../editor/item'
import { itemKey, type Item } from '../../editor/item'
import { reasonClosed } from '../../editor/selection'
import type { ViewState } from '../../editor/view-state'

export interface Entry {
  /** Its `itemKey`. */
  id: string
  item: Item
  name: string
  /** Its kind, its paint or its tags, which a search finds too. */
  detail: string
  paint?: Paint
}

function* entriesOn(level: Level, floor: Floor, hidden: ViewState['hidden']): Generator<Omit<Entry, 'id'>> {
  const isHere = (...places: { floor?: string }[]): boolean =>
    places.some((place) => floorIdOf(level, place) === floor.id)
  const entry = (kind: (typeof LISTS)[number], thing: Named, detail = kind.slice(0, -1)): Omit<Entry, 'id'> => ({
    item: { kind, id: thing.id },
    name: nameOf(thing),
    detail,
  })
  for (const place of level.places)
    if (isHere(place.at)) yield entry('places', place, ['place', ...(place.tags ?? [])].join(', '))
  for (const door of level.doors) if (isHere(door)) yield entry('doors', door)
  for (const link of level.links) if (isHere(link.from, link.to)) yield entry('links', link)
  for (const kind of ['actors', 'pickups'] as const)
    for (const thing of level[kind]) if (isHere(thing.at)) yield entry(kind, thing)
  for (const current of floor.currents ?? [])
    yield { item: { kind: 'currents', floor: floor.id, id: current.id }, name: nameOf(current), detail: 'current' }
  const shapeName = (shape: Shape | PenaltyShape): string =>
    shape.name || (shape.type === 'stroke' && shape.curved ? 'Curve' : SHAPE_NAMES[shape.type])
  for (const penalty of floor.penalties ?? []) {
    for (const [index, shape] of penalty.shapes.entries()) {
      yield {
        item: { kind: 'penalties', floor: floor.id, id: penalty.id, index },
        name: shapeName(shape),
        detail: nameOf(penalty),
      }
    }
  }
  for (const layer of floor.layers.toReversed().filter((each) => !reasonClosed({ hidden }, floor, each))) {
    for (let index = layer.shapes.length - 1; index >= 0; index--) {
      const shape = layer.shapes[index]
      if (isErasure(shape)) continue
      const [paint] = paintsOf(shape)
      const detail = nameOf(level.areas.find(({ id }) => id === paint) ?? { id: paint ?? '' })
      yield { item: { kind: 'shape', floor: floor.id, layer: layer.id, index }, name: shapeName(shape), detail, paint }
    }
  }
}

/** The first `most` that have every word of `wanted`. */
export function findObjects(
  level: Level,
  floor: Floor,
  hidden: ViewState['hidden'],
  wanted: string,
  most: number,
): Entry[] {
  const words = wanted.toLowerCase().split(/\s+/)
  const found: Entry[] = []
  for (const entry of entriesOn(level, floor, hidden)) {
    const text = `${entry.name} ${entry.detail}`.toLowerCase()
    if (words.every((word) => text.includes(word)) && found.push({ ...entry, id: itemKey(entry.item) }) === most) break
  }
  return found
}
