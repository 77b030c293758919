/** A source's shapes and objects in the level's coordinates, for an import and for each refresh. */
import type { Box } from '../../base/geometry'
import { BARRIER } from '../../level/defaults'
import { levelBox } from '../../level/edits/resize'
import type { Shape } from '../../level/shape-types'
import type { Layout } from '../../level/types'
import { oneLine } from '../../level/write'
import { rimOf, settleShape } from './fit-cells'
import { placeBox, placeMarks, placement, type ImportedShapes } from './place'
import { INSIDE, type Drawing, type DrawOptions, type MapObject, type Mapping, type Mark, type Source } from './source'
import { tidy, transformOutline, transformPoint, type Matrix } from './transform'

export interface DrawnSource {
  /** The source's box in its own coordinates, and in the level's. */
  frame: Box
  box: Box
  cellSize: number
  tileSize?: number
  isSlanted?: boolean
  /** All outside its maps is barrier. */
  hasOutside: boolean
  /** By depth. */
  shapes: Map<number, ImportedShapes>
  objects: MapObject[]
}

export function transformObject(matrix: Matrix, object: MapObject): MapObject {
  return {
    ...object,
    outline: transformOutline(matrix, object.outline),
    path: object.path.map((point) => transformPoint(matrix, point)),
  }
}

function* marksOf({ ground = [], marks }: Drawing, mapping: Mapping): Generator<Mark> {
  const paint = mapping.paintOf(INSIDE.kind, INSIDE.name)
  if (paint && paint !== BARRIER) for (const outline of ground) yield { ...outline, paint }
  yield* marks
}

/** `earlier` is the frame that a set size and origin went by at the import. */
export function drawSource(source: Source, mapping: Mapping, options: DrawOptions, earlier?: Box): DrawnSource {
  const depths = source.depths ?? [0]
  const drawings = depths.map((depth) => source.draw(mapping, { ...options, depth }))
  const [{ box, cellSize, tileSize, isSlanted, ground, objects = [] }] = drawings
  const frame = (source.units !== 'pixels' && earlier) || box
  const matrix = placement(source.units, frame, options)
  const unit = Math.min(matrix[0], Math.abs(matrix[3]))
  return {
    frame,
    box: placeBox(matrix, box),
    cellSize: tidy(cellSize * unit),
    tileSize: tileSize && tidy(tileSize * unit),
    isSlanted,
    hasOutside: ground !== undefined,
    shapes: new Map(depths.map((depth, at) => [depth, placeMarks(marksOf(drawings[at], mapping), matrix)])),
    objects: objects.map((object) => transformObject(matrix, object)),
  }
}

/** One depth's shapes, settled on a level's cells. */
export function shapesOn(layout: Layout, { shapes, box, tileSize }: DrawnSource, depth = 0): ImportedShapes {
  const { regions = [], barriers = [] } = shapes.get(depth) ?? {}
  const settled = (list: Shape[]): Shape[] =>
    tileSize ? list.map((shape) => settleShape(shape, layout, tileSize)) : list
  const fillsLevel = oneLine(levelBox(layout)) === oneLine(box)
  return {
    regions: settled(regions),
    barriers: [...settled(barriers), ...(fillsLevel ? rimOf(box, layout.cellSize) : [])],
  }
}
