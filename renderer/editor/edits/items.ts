/** Edits of whatever is selected. Each reads the `level` as it was, which is quick, and writes to its `draft`. */
import { BARRIERS_LAYER, REGIONS_LAYER } from '../../../shared/level/create'
import { BARRIER, ERASE } from '../../../shared/level/defaults'
import { releaseFollowers } from '../../../shared/level/edits/actors'
import { followStroke } from '../../../shared/level/edits/currents'
import { forgetMissingDoors } from '../../../shared/level/edits/doors'
import { floorIdOf } from '../../../shared/level/edits/floors'
import { setList, withId } from '../../../shared/level/edits/ids'
import { ensureLayer, fittingLayerId } from '../../../shared/level/edits/layers'
import { untiePlaces } from '../../../shared/level/edits/places'
import { tidy, toPoint } from '../../../shared/level/edits/tidy'
import { transformPoint, transformShape, turnPoint, type Transform } from '../../../shared/level/edits/transform'
import { erasuresOf, isAttached } from '../../../shared/level/erasures'
import { paintsOf } from '../../../shared/level/references'
import type { Outline, Paint, PenaltyShape, Place, Shape } from '../../../shared/level/shape-types'
import type { Current, Door, Level, Link, SavedRoute } from '../../../shared/level/types'
import {
  currentOf,
  isStanding,
  LISTS,
  penaltyShapesOf,
  shapeOf,
  type Item,
  type NamedItem,
  type ShapeItem,
  type StandingItem,
} from '../item'
import { layerOf, withErasures } from './erasures'

export type Figure = Door['shape']
export const ENDS = ['from', 'to'] as const
export type End = (typeof ENDS)[number]

function shapesBeside(level: Level, item: ShapeItem): Shape[] {
  return layerOf(level, item).shapes
}

/** The outline of a shape, a door or a current. */
export function figureOf(level: Level, item: Item): Figure | undefined {
  if (item.kind === 'shape') return shapeOf(level, item)
  if (item.kind === 'penalties') return penaltyShapesOf(level, item)[item.index]
  if (item.kind === 'currents') return currentOf(level, item)?.shape
  return item.kind === 'doors' ? level.doors.find(({ id }) => id === item.id)?.shape : undefined
}

/** `figure` is a changed copy of the item's own, so a shape's still has its paint. A river takes its current along. */
export function setFigure(draft: Level, item: Item, figure: Figure): void {
  if (item.kind === 'shape') {
    const { currents } = withId(draft.floors, item.floor)
    if (currents) followStroke(currents, shapesBeside(draft, item)[item.index], figure)
    shapesBeside(draft, item)[item.index] = figure as Shape
  } else if (item.kind === 'penalties') penaltyShapesOf(draft, item)[item.index] = figure as PenaltyShape
  else if (item.kind === 'currents') (currentOf(draft, item) as Current).shape = figure
  else withId(draft.doors, item.id).shape = figure
}

export function hasPoints(figure: Figure | undefined): figure is Extract<Outline, { points: unknown }> {
  return figure?.type === 'polygon' || figure?.type === 'stroke'
}

export function standingAt(level: Level, { kind, id }: StandingItem): { at: Place } {
  return withId<Level[typeof kind][0]>(level[kind], id)
}

/** An actor moves without its goal. Of a route or a link, only the ends on `floor` move. What is tied stays at its place. */
export function transformItems(
  draft: Level,
  level: Level,
  { items, floor }: { items: readonly Item[]; floor: string },
  transform: Transform,
  round?: (value: number) => number,
): void {
  for (const item of withErasures(level, items)) {
    const figure = figureOf(level, item)
    if (figure) setFigure(draft, item, transformShape(figure, transform, round))
    if (item.kind === 'penalties') {
      const { erasures } = penaltyShapesOf(level, item)[item.index]
      if (erasures)
        penaltyShapesOf(draft, item)[item.index].erasures = erasures.map((each) =>
          transformShape(each, transform, round),
        )
    }
    const direction = item.kind === 'currents' && transform.turn !== 0 && currentOf(level, item)?.direction
    if (direction) {
      const { x, y } = turnPoint(toPoint(direction), { x: 0, y: 0 }, transform.turn)
      Object.assign(currentOf(draft, item) as Current, { direction: [tidy(x), tidy(y)] })
    }
    if (isStanding(item)) {
      const placed = standingAt(draft, item)
      placed.at = transformPoint(placed.at, transform, round)
    }
    if (item.kind !== 'routes' && item.kind !== 'links') continue
    const ends = withId<Level['routes' | 'links'][0]>(draft[item.kind], item.id)
    for (const end of ENDS) {
      if (floorIdOf(level, ends[end]) === floor) ends[end] = transformPoint(ends[end], transform, round)
    }
  }
}

interface LayerPart {
  first: ShapeItem
  indexes: Set<number>
}

function byLayer(items: readonly Item[]): LayerPart[] {
  const parts = new Map<string, LayerPart>()
  for (const item of items) {
    if (item.kind !== 'shape') continue
    const part = parts.get(item.layer) ?? { first: item, indexes: new Set() }
    parts.set(item.layer, part)
    part.indexes.add(item.index)
  }
  return [...parts.values()]
}

function setShapes(draft: Level, item: ShapeItem, shapes: Shape[]): void {
  layerOf(draft, item).shapes = shapes
}

export function removeItems(draft: Level, level: Level, items: readonly Item[]): void {
  for (const { first, indexes } of byLayer(withErasures(level, items))) {
    const kept = shapesBeside(level, first).filter((_, index) => !indexes.has(index))
    setShapes(draft, first, kept)
  }
  const idsOf = (kind: NamedItem['kind']): Set<string> =>
    new Set(items.flatMap((item) => (item.kind === kind ? item.id : [])))
  for (const kind of LISTS) {
    const ids = idsOf(kind)
    if (ids.size > 0) Object.assign(draft, { [kind]: [...draft[kind]].filter(({ id }) => !ids.has(id)) })
  }
  const penalised = items.filter((item) => item.kind === 'penalties')
  for (const item of penalised.sort((a, b) => b.index - a.index)) penaltyShapesOf(draft, item).splice(item.index, 1)
  for (const item of items.filter((each) => each.kind === 'currents')) {
    const floor = withId(draft.floors, item.floor)
    setList(
      floor,
      'currents',
      (floor.currents ?? []).filter(({ id }) => id !== item.id),
    )
  }
  if (idsOf('actors').size > 0) releaseFollowers(draft)
  if (idsOf('doors').size > 0) forgetMissingDoors(draft)
  if (idsOf('places').size > 0) untiePlaces(draft, idsOf('places'))
}

function repainted(shape: Shape, paint: Paint): Shape {
  if (shape.type !== 'tiles') return shape.paint === paint ? shape : { ...shape, paint }
  const legend = Object.entries(shape.legend).map(([key, old]) => [key, old === ERASE ? old : paint])
  return { ...shape, legend: Object.fromEntries(legend) }
}

/** The `leaving` shapes go to the front of `layer`. Gives the new selection. */
function moveShapes(
  draft: Level,
  level: Level,
  { items, leaving }: { items: readonly Item[]; leaving: readonly ShapeItem[] },
  layer: string,
  change = (shape: Shape): Shape => shape,
): Item[] {
  const gone = new Set<Item>(leaving)
  removeItems(draft, level, leaving)
  const arrived = inPaintOrder(level, leaving).map((item) => {
    const from = shapesBeside(level, item)
    const { shapes } = ensureLayer(withId(draft.floors, item.floor), layer)
    const index = shapes.length
    shapes.push(change(from[item.index]), ...erasuresOf(from, item.index))
    return { ...item, layer, index }
  })
  return [...items.filter((item) => !gone.has(item)), ...arrived]
}

/**
 * Shapes in one of the two usual layers go to the one that fits their new paint, so that walls stay over areas. Those
 * in a layer of the designer's own stay there. Gives the new selection.
 */
export function repaintItems(draft: Level, level: Level, items: readonly Item[], paint: Paint): Item[] {
  const shapes = items.filter((item) => item.kind === 'shape')
  const leaving = shapes.filter((item) => leavesLayer(level, item, paint))
  for (const item of shapes) {
    if (!leavesLayer(level, item, paint))
      setFigure(draft, item, repainted(shapesBeside(level, item)[item.index], paint))
  }
  return moveShapes(draft, level, { items, leaving }, fittingLayerId(paint), (shape) => repainted(shape, paint))
}

/** An area that was put over the barriers stays there when it becomes another area. */
export function leavesLayer(level: Level, item: ShapeItem, paint: Paint): boolean {
  if (paint === BARRIER) return item.layer === REGIONS_LAYER
  return item.layer === BARRIERS_LAYER && paintsOf(shapesBeside(level, item)[item.index]).includes(BARRIER)
}

/** Moves shapes `steps` places towards the front of their layers (back if negative), and gives the new selection. */
export function reorderItems(draft: Level, level: Level, items: readonly Item[], steps: number): Item[] {
  const moved: Item[] = items.filter(({ kind }) => kind !== 'shape')
  for (const { first, indexes } of byLayer(items)) {
    const shapes = shapesBeside(level, first)
    const owners = shapes.flatMap((shape, index) => (isAttached(shape) ? [] : index))
    const rest = owners.filter((index) => !indexes.has(index))
    const chosen = owners.flatMap((index, place) => (indexes.has(index) ? { index, place } : []))
    const placed = new Map(
      chosen.map(({ index, place }, rank) => [rank + Math.min(rest.length, Math.max(0, place - rank + steps)), index]),
    )
    let next = 0
    const order = owners.map((_, place) => placed.get(place) ?? rest[next++])
    const reordered: Shape[] = []
    for (const index of order) {
      if (indexes.has(index)) moved.push({ ...first, index: reordered.length })
      reordered.push(shapes[index], ...erasuresOf(shapes, index))
    }
    if (order.some((index, place) => index !== owners[place])) setShapes(draft, first, reordered)
  }
  return moved
}

/** Puts shapes at the front of another layer, and gives the new selection. */
export function moveItemsToLayer(draft: Level, level: Level, items: readonly Item[], layer: string): Item[] {
  const leaving = items.filter((item): item is ShapeItem => item.kind === 'shape' && item.layer !== layer)
  return moveShapes(draft, level, { items, leaving }, layer)
}

/** Makes shapes whole again, and gives the new selection. */
export function removeErasures(draft: Level, level: Level, items: readonly Item[]): Item[] {
  const selected: Item[] = items.filter(({ kind }) => kind !== 'shape')
  for (const { first, indexes } of byLayer(items)) {
    const kept: Shape[] = []
    let isRestored = false
    shapesBeside(level, first).forEach((shape, index) => {
      if (!isAttached(shape)) isRestored = indexes.has(index)
      else if (isRestored) return
      if (indexes.has(index)) selected.push({ ...first, index: kept.length })
      kept.push(shape)
    })
    setShapes(draft, first, kept)
  }
  return selected
}

export function inPaintOrder(level: Level, items: readonly ShapeItem[]): ShapeItem[] {
  const rank = (item: ShapeItem): number =>
    withId(level.floors, item.floor).layers.findIndex(({ id }) => id === item.layer)
  return items.toSorted((a, b) => (a.layer === b.layer ? a.index - b.index : rank(a) - rank(b)))
}

export type PairKind = 'routes' | 'links'

export function pairOf(level: Level, kind: PairKind, id: string): SavedRoute | Link {
  return withId<SavedRoute | Link>(level[kind], id)
}
