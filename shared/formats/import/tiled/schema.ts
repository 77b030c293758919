/** Tiled's JSON format, as far as it matters here. XML is converted to the same, so numbers may arrive as text. */
import { z } from 'zod'
import { LIMITS } from '../../../base/limits'
import { parseDecimal } from '../../../base/numbers'
import { coordinate, length, listOf } from '../../../base/validation'
import { SOURCE_LIMITS } from '../../limits'

const numeric = (schema: z.ZodType<number>): z.ZodType<number> =>
  z.preprocess((value) => (typeof value === 'string' ? parseDecimal(value) : value), schema)

const number = numeric(coordinate)
const size = numeric(length)
const count = numeric(z.int().min(0).max(LIMITS.magnitude))
const tileSide = numeric(z.int().min(1).max(SOURCE_LIMITS.imageSide))
const gid = numeric(z.int().min(0).max(0xffffffff))
const flag = z.unknown().transform((value) => value !== false && value !== 0 && value !== '0' && value !== 'false')
const text = z.string().max(1024)
const many = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => listOf(item, LIMITS.shapes).default(() => [])

/** Before Tiled 1.2, properties and tiles were objects with their names and ids as keys. */
const entriesOf = (value: unknown): [string, unknown][] | undefined =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : undefined

const properties = z.preprocess(
  (given) => entriesOf(given)?.map(([name, value]) => ({ name, value })) ?? given,
  many(z.object({ name: text, type: text.optional(), propertytype: text.optional(), value: z.unknown().optional() })),
)
const described = { type: text.optional(), class: text.optional(), properties: properties.default(() => []) }
const points = listOf(z.object({ x: number, y: number }), LIMITS.points)

/** What an object leaves out comes from its template, so nothing has a default here. */
const object = z
  .object({
    id: count,
    name: z.string(),
    template: text,
    gid,
    x: number,
    y: number,
    width: size,
    height: size,
    rotation: number,
    opacity: size,
    visible: flag,
    ellipse: flag,
    capsule: flag,
    point: flag,
    text: flag,
    polygon: points,
    polyline: points,
  })
  .partial()
  .extend(described)

const image = { image: text.optional(), imagewidth: count.optional(), transparentcolor: text.optional() }

/** XML has commas between them, or before Tiled 1.5 a hexadecimal digit for each, last first. What is no number stands for none. */
const indexes = z.unknown().transform((given) =>
  /^0x[\da-f]{1,8}$/i.test(String(given))
    ? [...String(given).slice(2).padStart(8, '0')].reverse().map((digit) => parseInt(digit, 16))
    : String(given)
        .split(',', 8)
        .map((each) => parseDecimal(each)),
)

const tile = z.object({
  id: count,
  terrain: indexes.optional(),
  ...described,
  ...image,
  imageheight: count.optional(),
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
  objectgroup: z.object({ objects: many(object) }).optional(),
})

export const tilesetSchema = z.object({
  name: text.optional(),
  tilewidth: count,
  tileheight: count,
  ...image,
  margin: count.default(0),
  spacing: count.default(0),
  objectalignment: text.default('unspecified'),
  tilerendersize: text.optional(),
  fillmode: text.optional(),
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).default({ x: 0, y: 0 }),
  tiles: z
    .preprocess((given) => entriesOf(given)?.map(([id, rest]) => ({ ...Object(rest), id })) ?? given, many(tile))
    .default(() => []),
  grid: z.object({ orientation: text.optional(), width: count, height: count }).optional(),
  terrains: many(z.object({ name: text.default(''), ...described })),
  wangsets: many(
    z.object({
      name: text.default(''),
      colors: many(z.object({ name: text.default(''), ...described })),
      cornercolors: many(z.object({ name: text.default(''), ...described })),
      wangtiles: many(z.object({ tileid: count, wangid: indexes })),
    }),
  ),
  tileproperties: z.record(z.string(), properties).optional(),
})

/** An embedded tileset is checked when it is loaded. */
const tilesetUse = z.looseObject({ firstgid: gid, source: text.optional() })

export const templateSchema = z.object({ object, tileset: tilesetUse.optional() })

const offset = numeric(z.int().min(-LIMITS.magnitude).max(LIMITS.magnitude)).default(0)
const chunk = z.object({ x: offset, y: offset, width: count, height: count, data: z.unknown() })

export const layerSchema = z.object({
  ...described,
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z.string().max(LIMITS.idLength).default(''),
  visible: flag.default(true),
  opacity: size.default(1),
  offsetx: number.default(0),
  offsety: number.default(0),
  ...image,
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  draworder: text.optional(),
  width: count.optional(),
  height: count.optional(),
  encoding: z.enum(['csv', 'base64']).optional(),
  compression: z.enum(['', 'zlib', 'gzip', 'zstd']).optional(),
  data: z.unknown().optional(),
  chunks: listOf(chunk, LIMITS.shapes).optional(),
  objects: many(object),
  layers: z.array(z.unknown()).default(() => []),
})

export const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const

export const mapSchema = z.object({
  width: count,
  height: count,
  tilewidth: tileSide,
  tileheight: tileSide,
  orientation: z.enum(ORIENTATIONS).default('orthogonal'),
  hexsidelength: count.default(0),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  infinite: flag.default(false),
  backgroundcolor: text.optional(),
  tilesets: listOf(tilesetUse, SOURCE_LIMITS.files).default(() => []),
  layers: z.array(z.unknown()),
})

const members = many(z.object({ name: text, propertyType: text.optional(), value: z.unknown().optional() }))
export const projectSchema = z.object({ propertyTypes: many(z.object({ name: text, members })) })

const factor = coordinate.default(1)
export const worldSchema = z.object({
  maps: listOf(z.object({ fileName: text, x: coordinate, y: coordinate }), SOURCE_LIMITS.files).default(() => []),
  patterns: listOf(
    z.object({
      regexp: text,
      multiplierX: factor,
      multiplierY: factor,
      offsetX: coordinate.default(0),
      offsetY: coordinate.default(0),
    }),
    64,
  ).default(() => []),
})

export type ObjectData = z.output<typeof object>
export type TilesetData = z.output<typeof tilesetSchema>
export type TilesetUse = z.output<typeof tilesetUse>
export type LayerData = z.output<typeof layerSchema>
export type MapData = z.output<typeof mapSchema>
