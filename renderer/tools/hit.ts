import type { Box } from '../../shared/base/geometry'
import { regionSize } from '../../shared/base/region'
import { shapeRegion } from '../../shared/level/bounds'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround, boxesTouch, boxOf, shapeMeetsBox } from '../../shared/level/edits/hit'
import { toPair } from '../../shared/level/edits/tidy'
import { erasuresOf, isAttached, isErasure } from '../../shared/level/erasures'
import { gridOf } from '../../shared/level/grid'
import type { Shape } from '../../shared/level/shape-types'
import { paintedMask } from '../../shared/surface/paint'
import type { Editor } from '../editor/editor'
import { isItemHidden } from '../editor/hiding'
import type { Item } from '../editor/item'
import { whyClosed } from '../editor/selection'
import { chosenFloor } from '../editor/view'
import type { PointerInput } from './tool'

/** Pixels by which a click may miss. */
export const CLICK_REACH = 3
const MOST_CELLS = 1024

/** Whether the box lies where the shape was erased. A box that spans more than a few cells is not looked into. */
function isErasedIn(
  editor: Editor,
  shapes: readonly Shape[],
  erasuresNear: readonly number[],
  index: number,
  box: Box,
): boolean {
  if (erasuresNear.length === 0) return false
  const grid = gridOf(editor.level)
  const region = shapeRegion(grid, { ...box, type: 'rect' })
  if (regionSize(region) === 0 || regionSize(region) > MOST_CELLS) return false
  const loose = erasuresNear.flatMap((at) => (at > index && !isAttached(shapes[at]) ? shapes[at] : []))
  const erasures = [...erasuresOf(shapes, index), ...loose]
  return erasures.length > 0 && !paintedMask(grid, [shapes[index], ...erasures], region).includes(1)
}

/** On the chosen floor, from back to front. Locked, hidden and disabled layers are left out. */
function shapesInBox(editor: Editor, box: Box): Item[] {
  const floor = chosenFloor(editor)
  const items: Item[] = []
  for (const layer of floor.layers) {
    if (whyClosed(editor, floor, layer)) continue
    const erasures = layer.shapes.flatMap((shape, index) =>
      isErasure(shape) && boxesTouch(boxOf(shape), box) ? index : [],
    )
    layer.shapes.forEach((shape, index) => {
      if (isErasure(shape) || !shapeMeetsBox(shape, box) || isErasedIn(editor, layer.shapes, erasures, index, box))
        return
      items.push({ kind: 'shape', floor: floor.id, layer: layer.id, index })
    })
  }
  return items
}

/** Currents lie under the paint that they run along, and penalties over it. */
function figuresInBox(editor: Editor, box: Box): Item[] {
  const { id: floor, penalties = [], currents = [] } = chosenFloor(editor)
  const items = [
    ...currents.flatMap(({ id, shape }): Item[] =>
      shapeMeetsBox(shape, box) ? [{ kind: 'currents', floor, id }] : [],
    ),
    ...shapesInBox(editor, box),
    ...penalties.flatMap(({ id, shapes }) =>
      shapes.flatMap((shape, index): Item[] =>
        shapeMeetsBox(shape, box) ? [{ kind: 'penalties', floor, id, index }] : [],
      ),
    ),
  ]
  return shownOf(editor, items)
}

const shownOf = (editor: Editor, items: Item[]): Item[] =>
  items.filter((item) => !isItemHidden(editor.view.getState(), editor.level, item))

/** All that a marquee touches on the chosen floor, from back to front. */
export function itemsInBox(editor: Editor, box: Box): Item[] {
  const { level } = editor
  const floor = chosenFloor(editor)
  const isHere = (thing: { floor?: string }): boolean => floorIdOf(level, thing) === floor.id
  const items = figuresInBox(editor, box)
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
  for (const kind of ['places', 'pickups', 'actors'] as const) {
    for (const { id, at } of level[kind]) if (isHere(at) && boxesTouch(boxAround(at, 0), box)) items.push({ kind, id })
  }
  return shownOf(editor, items)
}

/** From back to front: the shapes under the pointer, and then what the canvas found there. */
export function itemsUnder(editor: Editor, { point, pixel, grip }: PointerInput): Item[] {
  if (grip?.kind === 'marker') return [grip.item]
  return [...figuresInBox(editor, boxAround(point, CLICK_REACH * pixel)), ...(grip?.kind === 'body' ? [grip.item] : [])]
}
