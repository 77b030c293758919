import type { PenaltyShape, Shape } from '../../shared/level/shape-types'
import type { Current, Floor, Level, Named } from '../../shared/level/types'

/** Shapes have no id, so they are named by their place. */
export interface ShapeItem {
  kind: 'shape'
  floor: string
  layer: string
  index: number
}

/** One shape of the penalty with this id. */
export interface PenaltyItem {
  kind: 'penalties'
  floor: string
  id: string
  index: number
}

/** The level's own lists of things that can be selected. */
export const LISTS = ['routes', 'links', 'doors', 'places', 'actors', 'pickups'] as const

export type NamedItem = { kind: (typeof LISTS)[number]; id: string } | { kind: 'currents'; floor: string; id: string }

/** Something that can be selected. */
export type Item = ShapeItem | PenaltyItem | NamedItem

/** A thing that is one point. */
export type StandingItem = NamedItem & { kind: 'places' | 'actors' | 'pickups' }

export const isStanding = (item: Item): item is StandingItem => ['places', 'actors', 'pickups'].includes(item.kind)

export function itemKey(item: Item): string {
  if (item.kind === 'shape') return JSON.stringify([item.floor, item.layer, item.index])
  return JSON.stringify([
    item.kind,
    item.id,
    ...('floor' in item ? [item.floor] : []),
    ...('index' in item ? [item.index] : []),
  ])
}

const floorOf = (level: Level, { floor }: { floor: string }): Floor | undefined =>
  level.floors.find(({ id }) => id === floor)

export function shapeOf(level: Level, item: ShapeItem): Shape | undefined {
  return floorOf(level, item)?.layers.find(({ id }) => id === item.layer)?.shapes[item.index]
}

export function penaltyShapesOf(level: Level, item: Pick<PenaltyItem, 'floor' | 'id'>): PenaltyShape[] {
  return floorOf(level, item)?.penalties?.find(({ id }) => id === item.id)?.shapes ?? []
}

export function currentOf(level: Level, item: { floor: string; id: string }): Current | undefined {
  return floorOf(level, item)?.currents?.find(({ id }) => id === item.id)
}

/** The list that holds it. */
export function listOfItem(level: Level, item: NamedItem): Named[] {
  return item.kind === 'currents' ? (floorOf(level, item)?.currents ?? []) : level[item.kind]
}

/** What the item stands for, if the level has it. */
export function thingOf(level: Level, item: Item): { name?: string } | undefined {
  if (item.kind === 'shape') return shapeOf(level, item)
  if (item.kind === 'penalties') return penaltyShapesOf(level, item)[item.index]
  return listOfItem(level, item).find(({ id }) => id === item.id)
}
