import type { Box } from '../../shared/base/geometry'
import { regionSize } from '../../shared/base/region'
import { shapeRegion } from '../../shared/level/bounds'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround, boxesTouch, boxOf, shapeMeetsBox } from '../../shared/level/edits/hit'
import { toPair } from '../../shared/level/edits/tidy'
import { erasuresOf, isAttached, isErasure } from '../../shared/level/erasures'
import { gridOf } from '../../shared/level/grid'
import type { Door, Shape } from '../../shared/level/types'
import { paintedMask } from '../../shared/surface/paint'
import { whyClosed, type Item } from '../document/selection'
import { currentLevel } from '../document/store'
import { chosenFloor } from '../document/view'
import type { PointerInput } from './tool'

/** Pixels by which a click may miss. */
const REACH = 3
const MOST_CELLS = 1024

/** Whether the box lies where the shape was erased. A box that spans more than a few cells is not looked into. */
function isErasedIn(shapes: readonly Shape[], erasuresNear: readonly number[], index: number, box: Box): boolean {
  if (erasuresNear.length === 0) return false
  const grid = gridOf(currentLevel())
  const region = shapeRegion(grid, { ...box, type: 'rect' })
  if (regionSize(region) === 0 || regionSize(region) > MOST_CELLS) return false
  const loose = erasuresNear.flatMap((at) => (at > index && !isAttached(shapes[at]) ? shapes[at] : []))
  const erasures = [...erasuresOf(shapes, index), ...loose]
  return erasures.length > 0 && !paintedMask(grid, [shapes[index], ...erasures], region).includes(1)
}

/** What the box touches on the chosen floor, from back to front. Locked, hidden and disabled layers are left out. */
export function itemsInBox(box: Box): Item[] {
  const level = currentLevel()
  const floor = chosenFloor(level)
  const isHere = (thing: { floor?: string }): boolean => floorIdOf(level, thing) === floor.id
  const items: Item[] = []
  for (const layer of floor.layers) {
    if (whyClosed(floor, layer)) continue
    const erasures = layer.shapes.flatMap((shape, index) =>
      isErasure(shape) && boxesTouch(boxOf(shape), box) ? index : [],
    )
    layer.shapes.forEach((shape, index) => {
      if (isErasure(shape) || !shapeMeetsBox(shape, box) || isErasedIn(layer.shapes, erasures, index, box)) return
      items.push({ kind: 'shape', floor: floor.id, layer: layer.id, index })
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
