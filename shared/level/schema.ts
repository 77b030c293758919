/** What a level file may hold. Objects are loose, so that unknown fields survive a save. */
import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { coordinate, fileName, id, length, listOf, named, place, point, positive, recordOf } from '../base/validation'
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
import { currentSchema, outlineSchema, penaltyShapeSchema, shapeSchema } from './shape-schema'
import { sourceSchema } from './source'
import { tiedPlace } from './tie-schema'
import type { Agent, Area, Axes, Door, Floor, Level, Link, SavedRoute } from './types'

const box = z.looseObject({ x: coordinate, y: coordinate, width: positive, height: positive })
const ids = listOf(id, LIMITS.items)
const color = z.string().max(64).optional()

const area: z.ZodType<Area> = z.looseObject({
  ...named,
  cost: positive.default(1),
  speed: positive.optional(),
  depth: length.optional(),
  anySlope: z.boolean().optional(),
  color,
  hatching: z.string().max(64).optional(),
})

const AGENT = defaultAgent()
const agent: z.ZodType<Agent> = z.looseObject({
  ...named,
  radius: length.default(AGENT.radius),
  speed: positive.default(AGENT.speed),
  maxSlope: z.number().min(0).max(90).default(AGENT.maxSlope),
  climbCost: length.default(AGENT.climbCost),
  maxDip: length.optional(),
  maxDepth: length.optional(),
  floats: z.boolean().optional(),
  height: length.optional(),
  step: length.optional(),
  maxDrop: length.optional(),
  maxLeap: length.optional(),
  arriveDistance: length.optional(),
  smooth: z.enum(SMOOTH_MODES).default(AGENT.smooth),
  costs: recordOf(id, positive).prefault({}),
  forbidden: ids.default(() => []),
  speeds: recordOf(id, positive).optional(),
  penalties: recordOf(id, length).optional(),
  color,
})

const layer = z.looseObject({
  ...named,
  enabled: z.boolean().optional(),
  locked: z.boolean().optional(),
  imported: z.enum(['regions', 'barriers']).optional(),
  importedFrom: id.optional(),
  worldDepth: z.int().optional(),
  shapes: listOf(shapeSchema, LIMITS.shapes).default(() => []),
})

const heightmap = z.looseObject({
  file: fileName,
  box: box.optional(),
  min: coordinate.default(0),
  max: coordinate.default(1),
  flipY: z.boolean().optional(),
  slopeSmoothing: z.int().min(0).max(LIMITS.slopeSmoothing).optional(),
  raw: z
    .looseObject({ columns: z.int().positive().optional(), byteOrder: z.enum(['little', 'big']).optional() })
    .optional(),
})

const side = z.int().min(0).max(LIMITS.side)
const sceneGround = point.extend({
  cellSize: positive,
  columns: side,
  rows: side,
  unit: z.number().positive().max(LIMITS.magnitude),
  height: length,
  step: length,
  kinds: z.string(),
  tops: z.string(),
  headrooms: z.string(),
  steps: z.string(),
  slopes: z.string(),
})

const penalty = z.looseObject({ ...named, color, shapes: listOf(penaltyShapeSchema, LIMITS.shapes).default(() => []) })

/** A missing `base` is the first area, which only the whole level knows. */
const floor: z.ZodType<Omit<Floor, 'base'> & { base?: string }> = z.looseObject({
  ...named,
  base: id.optional(),
  elevation: coordinate.default(0),
  seaLevel: coordinate.optional(),
  background: z
    .looseObject({
      file: fileName,
      box: box.optional(),
      opacity: z.number().min(0).max(1).optional(),
      fromScene: z.boolean().optional(),
      worldDepth: z.int().optional(),
    })
    .optional(),
  heightmap: heightmap.optional(),
  sceneGround: sceneGround.optional(),
  source: sourceSchema.optional(),
  addedSources: listOf(sourceSchema, LIMITS.layers).optional(),
  layers: listOf(layer, LIMITS.layers).default(() => []),
  bridge: z.boolean().optional(),
  penalties: listOf(penalty, LIMITS.penalties).optional(),
  currents: listOf(currentSchema, LIMITS.items).optional(),
})

const link: z.ZodType<Link> = z.looseObject({
  ...named,
  from: place,
  to: place,
  cost: length.optional(),
  oneWay: z.boolean().optional(),
  agents: ids.optional(),
})

const door: z.ZodType<Door> = z.looseObject({
  ...named,
  floor: id.optional(),
  open: z.boolean().default(true),
  shape: outlineSchema,
  openedBy: ids.optional(),
  switch: place.optional(),
})

const route: z.ZodType<SavedRoute> = z.looseObject({
  ...named,
  agent: id.optional(),
  from: tiedPlace,
  to: tiedPlace,
  doors: recordOf(id, z.boolean()).optional(),
  expect: z
    .looseObject({
      reachable: z.boolean().optional(),
      maxCost: z.number().min(0).optional(),
      maxSeconds: z.number().min(0).optional(),
      avoid: ids.optional(),
      via: ids.optional(),
    })
    .optional(),
})

const namedPlace = z.looseObject({ ...named, at: place, tags: ids.optional() })

const dismissal = z.looseObject({ kind: id, at: place.optional(), agent: id.optional(), reason: z.string().max(1000) })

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
    places: listOf(namedPlace, LIMITS.items).default(() => []),
    routes: listOf(route, LIMITS.items).default(() => []),
    actors: listOf(actorSchema, LIMITS.items).default(() => []),
    pickups: listOf(pickupSchema, LIMITS.items).default(() => []),
    dismissed: listOf(dismissal, LIMITS.items).optional(),
  })
  .transform((level) => ({
    ...level,
    floors: level.floors.map((each) => ({ ...each, base: each.base ?? level.areas[0].id })),
  }))
