/** What a level file may hold. Objects are loose, so that unknown fields survive a save. */
import { z } from 'zod'
import type { Pair } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { coordinate, fileName, id, length, listOf, place, point, positive, recordOf } from '../base/validation'
import { actorSchema, pickupSchema } from './actor-schema'
import { BEARINGS, LEVEL_AXES, spansSpace } from './axes'
import {
  DEFAULT_FLOOR,
  defaultAgent,
  defaultAreas,
  defaultLayout,
  LEVEL_FORMAT,
  LEVEL_VERSION,
  SMOOTH_MODES,
} from './defaults'
import type { Shape } from './shape-types'
import { sourceSchema } from './source'
import { forEachTileRun } from './tile-rows'
import type { Agent, Area, Axes, Door, Floor, Level, Link, SavedRoute } from './types'

const pair: z.ZodType<Pair> = z.tuple([coordinate, coordinate])
const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LIMITS.magnitude
const isPair = (each: unknown): each is Pair => Array.isArray(each) && each.length === 2 && each.every(isCoordinate)
const pairs = (least: number): z.ZodType<Pair[]> => listOf(pair, LIMITS.points, least, isPair)
const boxFields = { x: coordinate, y: coordinate, width: length, height: length }
const box = z.looseObject({ ...boxFields, width: positive, height: positive })
const ids = listOf(id, LIMITS.items)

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

const UNKNOWN_TYPE = 'must be rect, ellipse, polygon, stroke or tiles'
const boxOutline = z.looseObject({ type: z.enum(['rect', 'ellipse']), ...boxFields, rotation: coordinate.optional() })
const polygon = z.looseObject({ type: z.literal('polygon'), points: pairs(3) })
const stroke = z.looseObject({ type: z.literal('stroke'), width: length, points: pairs(1) })
const erasing = { erasesPrevious: z.boolean().optional() }
const painted = { paint: id, ...erasing }

export const shapeSchema: z.ZodType<Shape> = z.discriminatedUnion(
  'type',
  [boxOutline.extend(painted), polygon.extend(painted), stroke.extend(painted), tiles.extend(erasing)],
  UNKNOWN_TYPE,
)

const area: z.ZodType<Area> = z.looseObject({
  id,
  cost: positive.default(1),
  color: z.string().max(64).optional(),
  hatching: z.string().max(64).optional(),
})

const AGENT = defaultAgent()
const agent: z.ZodType<Agent> = z.looseObject({
  id,
  radius: length.default(AGENT.radius),
  speed: positive.default(AGENT.speed),
  maxSlope: z.number().min(0).max(90).default(AGENT.maxSlope),
  climbCost: length.default(AGENT.climbCost),
  maxDip: length.optional(),
  maxDepth: length.optional(),
  floats: z.boolean().optional(),
  arriveDistance: length.optional(),
  smooth: z.enum(SMOOTH_MODES).default(AGENT.smooth),
  costs: recordOf(id, positive).prefault({}),
  forbidden: ids.default(() => []),
})

const layer = z.looseObject({
  id,
  enabled: z.boolean().optional(),
  locked: z.boolean().optional(),
  imported: z.enum(['regions', 'barriers']).optional(),
  shapes: listOf(shapeSchema, LIMITS.shapes).default(() => []),
})

const heightmap = z.looseObject({
  file: fileName,
  box: box.optional(),
  min: coordinate.default(0),
  max: coordinate.default(1),
  flipY: z.boolean().optional(),
  raw: z
    .looseObject({ columns: z.int().positive().optional(), byteOrder: z.enum(['little', 'big']).optional() })
    .optional(),
})

/** A missing `base` is the first area, which only the whole level knows. */
const floor: z.ZodType<Omit<Floor, 'base'> & { base?: string }> = z.looseObject({
  id,
  base: id.optional(),
  elevation: coordinate.default(0),
  seaLevel: coordinate.optional(),
  background: z
    .looseObject({ file: fileName, box: box.optional(), opacity: z.number().min(0).max(1).optional() })
    .optional(),
  heightmap: heightmap.optional(),
  source: sourceSchema.optional(),
  layers: listOf(layer, LIMITS.layers).default(() => []),
})

const link: z.ZodType<Link> = z.looseObject({
  id,
  from: place,
  to: place,
  cost: length.optional(),
  oneWay: z.boolean().optional(),
  agents: ids.optional(),
})

const door: z.ZodType<Door> = z.looseObject({
  id,
  floor: id.optional(),
  open: z.boolean().default(true),
  shape: z.discriminatedUnion('type', [boxOutline, polygon, stroke, tiles], UNKNOWN_TYPE),
  openedBy: ids.optional(),
  switch: place.optional(),
})

const route: z.ZodType<SavedRoute> = z.looseObject({
  id,
  agent: id.optional(),
  from: place,
  to: place,
  expect: z
    .looseObject({ reachable: z.boolean().optional(), maxCost: z.number().min(0).optional(), avoid: ids.optional() })
    .optional(),
})

const bearing = z.enum(BEARINGS, 'must be east, west, south, north, up or down')
const axes: z.ZodType<Axes> = z
  .looseObject({
    scale: positive.default(LEVEL_AXES.scale),
    x: bearing.default(LEVEL_AXES.x),
    y: bearing.default(LEVEL_AXES.y),
    z: bearing.default(LEVEL_AXES.z),
  })
  .refine(spansSpace, 'needs one axis east or west, one north or south, and one up or down')

const LAYOUT = defaultLayout()

export const levelSchema: z.ZodType<Level> = z
  .looseObject({
    format: z.literal(LEVEL_FORMAT),
    version: z.literal(LEVEL_VERSION, `must be ${LEVEL_VERSION}`),
    name: z.string().max(1000).optional(),
    origin: point.default(() => ({ ...LAYOUT.origin })),
    width: positive,
    height: positive,
    cellSize: positive.default(LAYOUT.cellSize),
    nodeSpacing: z.int().min(1).max(LIMITS.nodeSpacing).default(LAYOUT.nodeSpacing),
    neighbours: z.literal([4, 8], 'must be 4 or 8').default(LAYOUT.neighbours),
    axes: axes.optional(),
    areas: listOf(area, LIMITS.areas, 1).default(defaultAreas),
    agents: listOf(agent, LIMITS.agents, 1).default(() => [defaultAgent()]),
    floors: listOf(floor, LIMITS.floors, 1).default(() => [{ id: DEFAULT_FLOOR, elevation: 0, layers: [] }]),
    links: listOf(link, LIMITS.items).default(() => []),
    doors: listOf(door, LIMITS.items).default(() => []),
    routes: listOf(route, LIMITS.items).default(() => []),
    actors: listOf(actorSchema, LIMITS.items).default(() => []),
    pickups: listOf(pickupSchema, LIMITS.items).default(() => []),
  })
  .transform((level) => ({
    ...level,
    floors: level.floors.map((each) => ({ ...each, base: each.base ?? level.areas[0].id })),
  }))
