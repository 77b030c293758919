import type { Box } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround, boxesTouch, shapeMeetsBox } from '../../shared/level/edits/hit'
import { toPair } from '../../shared/level/edits/tidy'
import type { Door } from '../../shared/level/types'
import type { Item } from '../document/selection'
import { currentLevel } from '../document/store'
import { whyClosed } from '../document/target-layer'
import { chosenFloor } from '../document/view'
import type { PointerInput } from './tool'

/** Pixels by which a click may miss. */
const REACH = 3

/** What the box touches on the chosen floor, from back to front. Locked, hidden and disabled layers are left out. */
export function itemsInBox(box: Box): Item[] {
  const level = currentLevel()
  const floor = chosenFloor(level)
  const isHere = (thing: { floor?: string }): boolean => floorIdOf(level, thing) === floor.id
  const items: Item[] = []
  for (const layer of floor.layers) {
    if (whyClosed(floor, layer)) continue
    layer.shapes.forEach((shape, index) => {
      if (shapeMeetsBox(shape, box)) items.push({ kind: 'shape', floor: floor.id, layer: layer.id, index })
    })
  }
  for (const door of level.doors) {
    if (isHere(door) && shapeMeetsBox(door.shape, box)) items.push({ kind: 'doors', id: door.id })
  }
  for (const { id, from, to } of level.links) {
    const points = [from, to].filter(isHere).map(toPair)
    if (points.length > 0 && shapeMeetsBox({ type: 'stroke', width: 0, points }, box)) items.push({ kind: 'links', id })
  }
  for (const { id, from, to } of level.routes) {
    if ([from, to].some((end) => isHere(end) && boxesTouch(boxAround(end, 0), box))) items.push({ kind: 'routes', id })
  }
  for (const kind of ['pickups', 'actors'] as const) {
    for (const { id, at } of level[kind]) if (isHere(at) && boxesTouch(boxAround(at, 0), box)) items.push({ kind, id })
  }
  return items
}

export function itemsUnder({ point, pixel }: PointerInput): Item[] {
  return itemsInBox(boxAround(point, REACH * pixel))
}

export function doorUnder({ point, pixel }: PointerInput): Door | undefined {
  const level = currentLevel()
  const floor = chosenFloor(level).id
  const box = boxAround(point, REACH * pixel)
  return level.doors.findLast((door) => floorIdOf(level, door) === floor && shapeMeetsBox(door.shape, box))
}
