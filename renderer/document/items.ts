/** Edits of whatever is selected. Each reads the `level` as it was, which is quick, and writes to its `draft`. */
import { releaseFollowers } from '../../shared/level/edits/actors'
import { floorIdOf } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import { transformPoint, transformShape, type Transform } from '../../shared/level/edits/transform'
import type { Door, Level, Outline, Paint, Place, Shape } from '../../shared/level/types'
import { shapeOf, type Item, type ShapeItem } from './selection'

export type Figure = Door['shape']
export const ENDS = ['from', 'to'] as const
export type End = (typeof ENDS)[number]

function shapesBeside(level: Level, item: ShapeItem): Shape[] {
  return withId(withId(level.floors, item.floor).layers, item.layer).shapes
}

/** The outline of a shape or a door. */
export function figureOf(level: Level, item: Item): Figure | undefined {
  if (item.kind === 'shape') return shapeOf(level, item)
  return item.kind === 'doors' ? level.doors.find(({ id }) => id === item.id)?.shape : undefined
}

/** `figure` is a changed copy of the item's own, so a shape's still has its paint. */
export function setFigure(draft: Level, item: Item, figure: Figure): void {
  if (item.kind === 'shape') shapesBeside(draft, item)[item.index] = figure as Shape
  else withId(draft.doors, item.id).shape = figure
}

export function hasPoints(figure: Figure | undefined): figure is Extract<Outline, { points: unknown }> {
  return figure?.type === 'polygon' || figure?.type === 'stroke'
}

export function standingAt(level: Level, kind: 'actors' | 'pickups', id: string): { at: Place } {
  return withId<Level[typeof kind][0]>(level[kind], id)
}

/** An actor moves without its goal. Of a route or a link, only the ends on `floor` move. */
export function transformItems(
  draft: Level,
  level: Level,
  { items, floor }: { items: readonly Item[]; floor: string },
  transform: Transform,
  round?: (value: number) => number,
): void {
  for (const item of items) {
    const figure = figureOf(level, item)
    if (figure) setFigure(draft, item, transformShape(figure, transform, round))
    if (item.kind === 'actors' || item.kind === 'pickups') {
      const placed = standingAt(draft, item.kind, item.id)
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
  withId(withId(draft.floors, item.floor).layers, item.layer).shapes = shapes
}

export function removeItems(draft: Level, level: Level, items: readonly Item[]): void {
  for (const { first, indexes } of byLayer(items)) {
    const kept = shapesBeside(level, first).filter((_, index) => !indexes.has(index))
    setShapes(draft, first, kept)
  }
  for (const kind of ['routes', 'links', 'doors', 'actors', 'pickups'] as const) {
    const ids = new Set(items.flatMap((item) => (item.kind === kind ? item.id : [])))
    if (ids.size > 0) Object.assign(draft, { [kind]: level[kind].filter(({ id }) => !ids.has(id)) })
  }
  if (items.some(({ kind }) => kind === 'actors')) releaseFollowers(draft)
}

export function repaintItems(draft: Level, level: Level, items: readonly Item[], paint: Paint): void {
  for (const item of items) {
    if (item.kind !== 'shape') continue
    const shape = shapesBeside(level, item)[item.index]
    if (shape.type === 'tiles') {
      const legend = Object.fromEntries(Object.keys(shape.legend).map((key) => [key, paint]))
      setFigure(draft, item, { ...shape, legend })
    } else if (shape.paint !== paint) shapesBeside(draft, item)[item.index] = { ...shape, paint }
  }
}

/** Moves shapes `steps` places towards the front of their layers (back if negative), and gives the new selection. */
export function reorderItems(draft: Level, level: Level, items: readonly Item[], steps: number): Item[] {
  const moved: Item[] = items.filter(({ kind }) => kind !== 'shape')
  for (const { first, indexes } of byLayer(items)) {
    const shapes = shapesBeside(level, first)
    const rest = shapes.filter((_, index) => !indexes.has(index))
    const sorted = [...indexes].sort((a, b) => a - b)
    const places = sorted.map((index, rank) => rank + Math.min(rest.length, Math.max(0, index - rank + steps)))
    const placed = new Map(places.map((place, rank) => [place, shapes[sorted[rank]]]))
    let next = 0
    const reordered = shapes.map((_, index) => placed.get(index) ?? rest[next++])
    if (places.some((place, rank) => place !== sorted[rank])) setShapes(draft, first, reordered)
    for (const index of places) moved.push({ ...first, index })
  }
  return moved
}

/** Puts shapes at the front of another layer, and gives the new selection. */
export function moveItemsToLayer(draft: Level, level: Level, items: readonly Item[], layer: string): Item[] {
  const leaving = items.filter((item): item is ShapeItem => item.kind === 'shape' && item.layer !== layer)
  const staying = items.filter((item) => item.kind !== 'shape' || item.layer === layer)
  removeItems(draft, level, leaving)
  const arrived = inPaintOrder(level, leaving).map((item) => {
    const index = shapesBeside(draft, { ...item, layer }).push(shapesBeside(level, item)[item.index]) - 1
    return { ...item, layer, index }
  })
  return [...staying, ...arrived]
}

export function inPaintOrder(level: Level, items: readonly ShapeItem[]): ShapeItem[] {
  const rank = (item: ShapeItem): number =>
    withId(level.floors, item.floor).layers.findIndex(({ id }) => id === item.layer)
  return items.toSorted((a, b) => (a.layer === b.layer ? a.index - b.index : rank(a) - rank(b)))
}
