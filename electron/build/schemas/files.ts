/** What the baked files hold. The compiler ties each schema to the type that its writer fills. */
import { z } from 'zod'
import { id } from '../../../shared/base/validation'
import { BEARINGS } from '../../../shared/level/axes'
import { SMOOTH_MODES } from '../../../shared/level/defaults'
import { NAVMESH_FORMAT, NAVMESH_VERSION } from '../../../shared/navmesh/file'
import type { NavMesh, Polygon } from '../../../shared/navmesh/types'
import { NAVGRAPH_FORMAT, NAVGRAPH_VERSION } from '../../../shared/pathmap/navgraph'
import { NONE, PATH_MAP_FORMAT, PATH_MAP_VERSION, type PathMapFile } from '../../../shared/pathmap/types'
import { mapGrids } from '../../../shared/surface/scene-ground'

const number = z.number()
const positive = number.positive()
const amount = number.min(0)
const index = z.int().min(0)
const flag = z.boolean()
const orNone = (schema: z.ZodNumber): z.ZodType<number> => z.union([z.literal(NONE), schema])
const point = { x: number, y: number }

const extent = { left: index, top: index, columns: index, rows: index }
const base64 = z.string().meta({ contentEncoding: 'base64' })
const bearing = z.enum(BEARINGS)
const bakedPlace = z.object({ ...point, floor: index })

export const pathMapSchema = z.object({
  format: z.literal(PATH_MAP_FORMAT),
  version: z.literal([1, PATH_MAP_VERSION]),
  uses: z.array(z.string()).default([]),
  origin: z.object(point),
  width: positive,
  height: positive,
  cellSize: positive,
  nodeSpacing: z.int().min(1),
  neighbours: z.literal([4, 8]),
  columns: index,
  rows: index,
  axes: z.object({ scale: positive, x: bearing, y: bearing, z: bearing }).optional(),
  areas: z.array(
    z.object({
      id,
      cost: positive,
      speed: orNone(positive).default(NONE),
      depth: amount.default(0),
      anySlope: flag.default(false),
    }),
  ),
  floors: z.array(
    z.object({
      id,
      ...extent,
      elevation: number,
      hasSea: flag,
      seaLevel: number,
      cells: base64,
      heights: base64,
      slopeSmoothing: index.default(0),
      penalties: z.array(z.object({ id, values: base64 })).default([]),
      currents: z.array(z.object({ ...point, strength: amount, oneWay: flag, name: z.string() })).default([]),
      currentSpans: z.array(index).default([]),
      sceneGround: z.object({ unit: positive, height: amount, step: amount, ...mapGrids(() => base64) }).optional(),
    }),
  ),
  agents: z.array(
    z.object({
      id,
      radius: amount,
      speed: positive,
      maxSlope: amount,
      climbCost: amount,
      maxDip: amount,
      maxDepth: orNone(amount),
      arriveDistance: orNone(amount).default(NONE),
      height: orNone(amount).default(NONE),
      step: orNone(amount).default(NONE),
      floats: flag,
      smooth: z.enum(SMOOTH_MODES),
      costs: z.array(orNone(positive)),
      speeds: z.array(orNone(positive)).default([]),
      penalties: z.array(z.object({ id, weight: amount })).default([]),
      graphs: z.array(
        z.object({
          ...extent,
          nodes: base64,
          edges: base64,
          blocked: base64.default(''),
          gapNodes: base64.default(''),
          ways: base64.default(''),
        }),
      ),
      portals: base64.default(''),
      landmarks: z.array(base64).default([]),
    }),
  ),
  links: z.array(
    z.object({ id, from: bakedPlace, to: bakedPlace, cost: orNone(amount), oneWay: flag, agents: z.array(index) }),
  ),
  doors: z.array(
    z.object({ id, floor: index, open: flag, spans: z.array(index), openedBy: z.array(index).default([]) }),
  ),
  places: z.array(z.object({ id, name: z.string(), at: bakedPlace, tags: z.array(id) })).default([]),
}) satisfies z.ZodType<Omit<PathMapFile, 'axes'> & Partial<Pick<PathMapFile, 'axes'>>>

export const navgraphSchema = z.object({
  format: z.literal(NAVGRAPH_FORMAT),
  version: z.literal(NAVGRAPH_VERSION),
  agent: id,
  nodes: z.array(
    z.object({ id: index, ...point, z: number, floor: id, area: id, modifier: positive, penalty: amount.optional() }),
  ),
  edges: z.array(z.object({ from: index, to: index, cost: amount, link: id.optional() })),
})

const vertex = z.tuple([number, number, number])

export const navmeshSchema = z.object({
  format: z.literal(NAVMESH_FORMAT),
  version: z.literal(NAVMESH_VERSION),
  agent: id,
  vertices: z.array(vertex),
  polygons: z.array(
    z.object({
      vertices: z.array(index).min(3),
      neighbours: z.array(z.int().min(-1)).min(3),
      floor: id,
      area: id,
      cost: positive,
      penalty: positive.optional(),
      doors: z.array(id).default([]),
    }),
  ),
  links: z.array(
    z.object({ id, from: vertex, to: vertex, fromPolygon: index, toPolygon: index, cost: amount, oneWay: flag }),
  ),
  doors: z.array(z.object({ id, open: flag })).default([]),
}) satisfies z.ZodType<Omit<NavMesh, 'polygons'> & { polygons: Omit<Polygon, 'triangles'>[] }>
