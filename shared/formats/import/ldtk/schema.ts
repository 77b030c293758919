/** LDtk's JSON, as far as it matters here. */
import { z } from 'zod'
import { LIMITS } from '../../../base/limits'
import { coordinate, id, length, listOf } from '../../../base/validation'
import { SOURCE_LIMITS } from '../../limits'

const count = z.int().min(0).max(LIMITS.magnitude)
const side = z.int().min(1).max(LIMITS.magnitude)
const pair = z.tuple([coordinate, coordinate])
const path = z.string().max(4096).nullish()
const many = <Item>(item: z.ZodType<Item>, most: number = SOURCE_LIMITS.names): z.ZodType<Item[]> =>
  listOf(item, most).default(() => [])

const tile = z.object({
  px: pair,
  src: z.tuple([count, count]),
  t: count.optional(),
  f: count.default(0),
  a: length.default(1),
})
const field = z.object({ __identifier: id, __value: z.unknown().optional() })
const entity = z.object({
  __identifier: id,
  __pivot: pair,
  px: pair,
  width: length,
  height: length,
  iid: id.optional(),
  __smartColor: z.string().optional(),
  __tags: many(z.string()),
  fieldInstances: many(field),
})

const layer = z.object({
  __identifier: id,
  layerDefUid: count.optional(),
  __type: z.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: side,
  __opacity: length.default(1),
  __pxTotalOffsetX: coordinate.default(0),
  __pxTotalOffsetY: coordinate.default(0),
  __tilesetDefUid: count.nullish(),
  visible: z.boolean().default(true),
  intGridCsv: z.custom<unknown[]>(Array.isArray, 'must be an array; save the project with LDtk 1.0 or later'),
  gridTiles: many(tile, SOURCE_LIMITS.tiles),
  autoLayerTiles: many(tile, SOURCE_LIMITS.tiles),
  entityInstances: many(entity, LIMITS.shapes),
})

export const levelSchema = z.object({
  pxWid: side,
  pxHei: side,
  __bgColor: z.string().optional(),
  bgRelPath: path,
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([length, length, length, length]) }).nullish(),
  layerInstances: listOf(layer, LIMITS.layers),
})

/** Only the level that is chosen is checked in full. */
const levels = many(
  z.looseObject({
    identifier: id,
    iid: z.string().optional(),
    externalRelPath: path,
    worldX: coordinate.default(0),
    worldY: coordinate.default(0),
    worldDepth: z.int().min(-LIMITS.floors).max(LIMITS.floors).default(0),
  }),
  LIMITS.items,
)
const value = z.object({ value: count, identifier: id.nullish(), color: z.string().optional() })

export const projectSchema = z.object({
  defs: z.object({
    layers: many(z.object({ uid: count.optional(), identifier: id, intGridValues: many(value) })),
    tilesets: many(
      z.object({
        uid: count,
        relPath: path,
        tileGridSize: side,
        enumTags: many(z.object({ enumValueId: id, tileIds: many(count, SOURCE_LIMITS.differentTiles) })),
      }),
    ),
  }),
  levels,
  worldLayout: z.string().nullish(),
  worlds: many(z.object({ identifier: id, levels, worldLayout: z.string().nullish() })),
})

export type LdtkEntity = z.output<typeof entity>
export type LdtkLayer = z.output<typeof layer>
export type LdtkLevel = z.output<typeof levelSchema>
export type Definitions = z.output<typeof projectSchema>['defs']

/** The values that are defined for a layer. */
export function valuesOf({ layers }: Definitions, { layerDefUid, __identifier }: LdtkLayer): z.output<typeof value>[] {
  const isOwn = ({ uid, identifier }: (typeof layers)[number]): boolean =>
    uid !== undefined && layerDefUid !== undefined ? uid === layerDefUid : identifier === __identifier
  return layers.find(isOwn)?.intGridValues ?? []
}
