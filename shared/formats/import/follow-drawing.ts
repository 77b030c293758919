/** Puts what a source draws into its layers and things, at the import and whenever it changes. */
import { parseWith } from '../../base/validation'
import { freeId } from '../../level/edits/ids'
import { allSources, isLayerOf, withSource, type HeldSource } from '../../level/edits/sources'
import { shapeSchema } from '../../level/shape-schema'
import type { Shape } from '../../level/shape-types'
import type { ImportSource } from '../../level/source-types'
import type { Floor, Level } from '../../level/types'
import { oneLine } from '../../level/write'
import { stemOfFile } from '../source-file'
import { shapesOn, type DrawnSource } from './draw-source'
import { depthFloor } from './imported-layers'
import { followThings, NO_THINGS, thingsFrom, thingsToRemember } from './imported-things'
import type { MapObject } from './source'

/** Whatever the order of their fields. */
export const sameData = (a: unknown, b: unknown): boolean => oneLine(a) === oneLine(b)

/** A depth that has appeared in a world gets a floor. One that the designer has deleted stays away. */
function withDepths(level: Level, { source }: HeldSource, drawn: DrawnSource, hasArt: boolean): Floor[] {
  const fresh = [...drawn.shapes.keys()].filter((depth) => source.depths && !source.depths.includes(depth))
  return fresh.reduce((floors, depth) => {
    const floor = depthFloor(source, depth, drawn.tileSize ?? level.cellSize, hasArt)
    return [...floors, { ...floor, id: freeId(floor.id, floors) }]
  }, level.floors)
}

const idsOf = ({ things }: ImportSource): string[] =>
  Object.values(things ?? NO_THINGS).flatMap((list) => list.map(({ id }) => id))

/** An id that another source gave first follows this source's name, and keeps that. */
function withFreeIds(level: Level, source: ImportSource, objects: readonly MapObject[]): MapObject[] {
  const own = new Set(idsOf(source))
  const given = new Set(allSources(level).flatMap((held) => idsOf(held.source)))
  return objects.map((object) => {
    const id = `${source.id ?? stemOfFile(source.file)}/${object.id}`
    return own.has(id) || (given.has(object.id) && !own.has(object.id)) ? { ...object, id } : object
  })
}

/** The very same level if it has all that already. `changes` are further ones to what the source remembers. */
export function followDrawing(
  level: Level,
  held: HeldSource,
  drawn: DrawnSource,
  hasArt: boolean,
  changes: Partial<ImportSource> = {},
): Level {
  const remembered = held.source
  const floorIds = new Map<number, string>()
  const floors = withDepths(level, held, drawn, hasArt).map((floor) => {
    const own = floor.layers.filter((layer) => isLayerOf(held, floor, layer))
    if (own.length === 0) return floor
    const depth = own[0].worldDepth ?? 0
    floorIds.set(depth, floor.id)
    const fresh = (remembered.edition === undefined && drawn.shapes.get(0)) || shapesOn(level, drawn, depth)
    const layers = floor.layers.map((layer) => {
      if (!layer.imported || !own.includes(layer) || sameData(layer.shapes, fresh[layer.imported])) return layer
      return { ...layer, shapes: fresh[layer.imported].map((shape): Shape => parseWith(shapeSchema, shape)) }
    })
    const { background } = floor
    const hasMoved = background?.file === remembered.file && !sameData(remembered.box, drawn.box)
    if (hasMoved) return { ...floor, layers, background: { ...background, box: drawn.box } }
    return layers.some((layer, at) => layer !== floor.layers[at]) ? { ...floor, layers } : floor
  })
  const things = thingsFrom(withFreeIds(level, remembered, drawn.objects), (depth) => floorIds.get(depth))
  const depths = remembered.depths && [...new Set([...remembered.depths, ...drawn.shapes.keys()])]
  const source = { ...remembered, box: drawn.box, things: thingsToRemember(things), depths }
  if (sameData(source, remembered) && floors.every((floor, at) => floor === level.floors[at])) return level
  const next = { ...level, floors: withSource(floors, remembered, { ...source, frame: drawn.frame, ...changes }) }
  return followThings(next, remembered.things ?? NO_THINGS, things)
}
