/** The shapes of a level file: painted ones, doors' outlines, penalties and currents. */
import { z } from 'zod'
import type { Pair } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { coordinate, id, length, listOf, named, positive } from '../base/validation'
import { hasCourse } from './curve'
import type { PenaltyShape, Shape } from './shape-types'
import { forEachTileRun } from './tile-rows'
import type { Current } from './types'

const pair: z.ZodType<Pair> = z.tuple([coordinate, coordinate])
const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LIMITS.magnitude
const isPair = (each: unknown): each is Pair => Array.isArray(each) && each.length === 2 && each.every(isCoordinate)
const pairs = (least: number): z.ZodType<Pair[]> => listOf(pair, LIMITS.points, least, isPair)
const boxFields = { x: coordinate, y: coordinate, width: length, height: length }

const tileRow = z.string().superRefine((row, context) => {
  const tiles = forEachTileRun(row)
  if (Number.isNaN(tiles)) context.addIssue('ends in a number, with no character to repeat')
  else if (tiles > LIMITS.rowTiles) context.addIssue(`a run is past the limit of ${LIMITS.rowTiles} tiles in a row`)
})

const tiles = z.looseObject({
  type: z.literal('tiles'),
  x: coordinate.default(0),
  y: coordinate.default(0),
  tileSize: positive,
  legend: z.record(z.string().regex(/^\D$/u), id, {
    error: (issue) => (issue.code === 'invalid_key' ? 'a legend key is one character, and not a digit' : undefined),
  }),
  rows: listOf(tileRow, LIMITS.rowTiles),
})

const curved = z.boolean().optional()
const UNKNOWN_TYPE = 'must be rect, ellipse, polygon, stroke or tiles'
const boxOutline = z.looseObject({ type: z.enum(['rect', 'ellipse']), ...boxFields, rotation: coordinate.optional() })
const polygon = z.looseObject({ type: z.literal('polygon'), points: pairs(3), curved })
const stroke = z.looseObject({ type: z.literal('stroke'), width: length, points: pairs(1), curved })
const erasing = { erasesPrevious: z.boolean().optional(), name: named.name }
const painted = { paint: id, ...erasing }

export const shapeSchema: z.ZodType<Shape> = z.discriminatedUnion(
  'type',
  [boxOutline.extend(painted), polygon.extend(painted), stroke.extend(painted), tiles.extend(erasing)],
  UNKNOWN_TYPE,
)

export const outlineSchema = z.discriminatedUnion('type', [boxOutline, polygon, stroke, tiles], UNKNOWN_TYPE)

const soft = { falloff: length.optional() }
const softShape = z.discriminatedUnion(
  'type',
  [boxOutline.extend(soft), polygon.extend(soft), stroke.extend(soft), tiles.extend(soft)],
  UNKNOWN_TYPE,
)
const penalised = {
  ...soft,
  name: named.name,
  amount: length.default(1),
  erasures: listOf(softShape, LIMITS.items).optional(),
}

export const penaltyShapeSchema: z.ZodType<PenaltyShape> = z.discriminatedUnion(
  'type',
  [boxOutline.extend(penalised), polygon.extend(penalised), stroke.extend(penalised), tiles.extend(penalised)],
  UNKNOWN_TYPE,
)

export const currentSchema: z.ZodType<Current> = z
  .looseObject({
    ...named,
    shape: outlineSchema,
    direction: pair.refine(([x, y]) => x !== 0 || y !== 0, 'must not be 0, 0').optional(),
    strength: z.number().min(0).max(LIMITS.currentStrength).default(0),
    oneWay: z.boolean().optional(),
  })
  .refine(({ shape, direction }) => direction !== undefined || hasCourse(shape), {
    path: ['direction'],
    message: 'is missing, which only a stroke through two points or more can do without',
  })
