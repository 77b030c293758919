/** The messages of the import dialog, and of following a level's sources. */
import { z } from 'zod'
import type { Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { coordinate, id, length, listOf, positive } from '../base/validation'
import type { Picture } from '../formats/image/image'
import type { Found, ImportOptions } from '../formats/import/source'
import type { Grid } from '../level/grid'
import type { Patch } from '../level/patch'
import type { Paint } from '../level/shape-types'
import { mappingSchema, sceneSourceSchema, sourceSchema } from '../level/source'
import type { MappingRule, Role, SourceProblem } from '../level/source-types'
import type { HeightImages } from '../surface/heights'
import type { JsonText } from './json-text'

const { level, threshold, size, origin, flipY } = sourceSchema.shape

const { maxSlope, up, scale } = sceneSourceSchema.shape

export const importOptionsSchema: z.ZodType<ImportOptions> = z
  .object({
    ...{ level, threshold, size, origin, flipY },
    as: z.enum(['mask', 'heightmap']),
    raw: z.object({ columns: z.int().positive(), byteOrder: z.enum(['little', 'big']) }).partial(),
    mapping: mappingSchema,
    guess: z.boolean(),
    base: id,
    preset: z.literal('unity'),
    edition: z.int().positive(),
    areas: listOf(z.object({ id, cost: positive, color: id.optional() }), LIMITS.areas),
    height: z.object({ min: coordinate, max: coordinate }),
    cellSize: positive,
    radius: length,
    agentHeight: positive,
    step: length,
    maxSlope,
    up,
    scale,
  })
  .partial()

/** Another mapping for one source. */
const remapSchema = z.object({ floor: id, source: id.optional(), mapping: mappingSchema, threshold })
export type Remap = z.infer<typeof remapSchema>

/** That, or the file that `chooseImport` last gave, to be added to a floor. */
export const sourceEditSchema = z.union([remapSchema, z.object({ floor: id, add: importOptionsSchema })])
export type SourceEdit = z.infer<typeof sourceEditSchema>

/** The topmost tile at each place of a map's art, for mapping tiles by pointing at them. */
export interface TileChart {
  tiles: Found[]
  columns: number
  rows: number
  /** Row by row, an index into `tiles`, or -1. */
  indexes: Int32Array
}

export interface ImportPreview {
  format: { id: string; label: string }
  /** Each with the rule that holds for it. */
  things: (Found & { rule?: MappingRule })[]
  /** The rules that still mean something. */
  mapping: MappingRule[]
  /** What a thing can be mapped to, each with its `#rrggbb`. */
  paints: { id: Paint; colour: string }[]
  isScene: boolean
  levels?: string[]
  level?: string
  /** Why these options give no level; the things are still listed. */
  problem?: string
  outcome?: {
    grid: Grid
    radius: number
    height?: { min: number; max: number }
    /** The shares of `height` between which the ground lies, to within a 255th. */
    relief?: [lowest: number, highest: number]
    hasBarrier: boolean
    /** Clear where the floor is unpainted. */
    cells: Picture
    /** Not yet flipped. */
    art?: Picture
    chart?: TileChart
    /** Of a 3D scene. */
    scene?: { height: number; step: number; maxSlope: number; floors: number; places: number }
    /** How many of each its objects become. */
    things?: Partial<Record<Role, number>>
    warnings: string[]
  }
}

/** A level's scene, to be shown. */
export interface SceneModel {
  /** What x and y are counted from, so that they keep their precision. */
  origin: Point
  positions: Float32Array
  corners: Uint32Array
  /** Red, green and blue of each vertex. */
  colours: Uint8Array
}

export interface RefreshedSources {
  /** Of the level that `patch` applies to. */
  revision: number
  /** None when no imported layer has changed. */
  patch?: JsonText<Patch>
  /** Only those that have changed. */
  heightImages: HeightImages
  backgrounds: ReadonlyMap<string, Uint8Array>
  warnings: string[]
  problems: SourceProblem[]
}
