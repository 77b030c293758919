/** The tilesets and templates that a map names, each read once. */
import { within } from '../../../base/input-error'
import { parseWith } from '../../../base/validation'
import type { ImageName, SourceFile } from '../../source-file'
import type { Describe } from './classes'
import { readDocument } from './document'
import { objectFrom, withTemplate } from './objects'
import { templateSchema, tilesetSchema, type ObjectData, type TilesetUse } from './schema'
import { terrainsOf } from './terrains'
import type { Tile, TiledMap, TiledObject, Tileset } from './types'

export const TILE_ID = 0x0fffffff

export interface Library {
  /** Of all tilesets so far. */
  images: ImageName[]
  describe: Describe
  /** What gids mean in a file that uses these tilesets. */
  tilesOf(uses: readonly TilesetUse[], file: SourceFile): TiledMap['tileOf']
  objectOf(data: ObjectData, file: SourceFile, tileOf?: TiledMap['tileOf']): TiledObject
}

export function imageIn(
  folder: SourceFile,
  data: { image?: string; transparentcolor?: string },
): ImageName | undefined {
  const clear = data.transparentcolor ? parseInt(data.transparentcolor.slice(-6), 16) : undefined
  return data.image ? { folder, name: data.image, clear } : undefined
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make())
  return known.get(key) as Value
}

function readTileset(document: unknown, file: SourceFile, library: Library): Tileset {
  const data = parseWith(tilesetSchema, document)
  const tiles = new Map<number, Tile>()
  for (const [id, properties] of Object.entries(data.tileproperties ?? {})) {
    tiles.set(Number(id), { ...library.describe({ properties }), collision: [] })
  }
  for (const tile of data.tiles) {
    const { id, x, y, width = tile.imagewidth ?? data.tilewidth, height = tile.imageheight ?? data.tileheight } = tile
    // Collision shapes are never tiles, so their templates' tilesets stay unread and no cycle can form.
    const collision = (tile.objectgroup?.objects ?? []).map((object) => library.objectOf(object, file))
    const image = imageIn(file, tile)
    const described = library.describe({ ...tile, properties: data.tileproperties?.[id] ?? tile.properties })
    tiles.set(id, { ...described, image, part: image && { x, y, width, height }, collision })
  }
  for (const [id, terrains] of terrainsOf(data, library.describe))
    tiles.set(id, { ...(tiles.get(id) ?? { ...library.describe({ properties: [] }), collision: [] }), terrains })
  const image = imageIn(file, data)
  for (const each of [{ image }, ...tiles.values()]) if (each.image) library.images.push(each.image)
  return { data, image, tiles }
}

export function createLibrary(describe: Describe): Library {
  const tilesets = new Map<string, Tileset>()
  const templates = new Map<string, { file: SourceFile; object: ObjectData; tileset?: TilesetUse }>()
  const templateTiles = new Map<string, TiledMap['tileOf']>()

  const tilesetOf = (use: TilesetUse, user: SourceFile): Tileset => {
    const { source, firstgid } = use
    if (source === undefined) return within(`the tileset at gid ${firstgid}`, () => readTileset(use, user, library))
    // Tiled's own automapping tiles are inside the program.
    if (source.startsWith(':/')) return readTileset({ tilewidth: 0, tileheight: 0 }, user, library)
    const file = user.open(source, 'tileset')
    const read = (): Tileset => readTileset(readDocument(file.bytes, 'tileset'), file, library)
    return remember(tilesets, file.path, () => within(source, read))
  }

  const library: Library = {
    images: [],
    describe,
    tilesOf(uses, file) {
      const namesakes = new Map<string, number>()
      const firstLast = uses.toSorted((a, b) => a.firstgid - b.firstgid)
      const lastFirst = firstLast.map((use) => {
        const tileset = tilesetOf(use, file)
        const name = tileset.data.name ?? use.source ?? ''
        const rank = (namesakes.get(name) ?? 0) + 1
        namesakes.set(name, rank)
        return { first: use.firstgid, tileset, tilesetName: rank === 1 ? name : `${name} (${rank})` }
      })
      lastFirst.reverse()
      return (gid) => {
        const found = lastFirst.find(({ first }) => first <= (gid & TILE_ID))
        if (!found) return undefined
        const { first, tileset, tilesetName } = found
        return { tileset, tilesetName, id: (gid & TILE_ID) - first, flips: gid >>> 28 }
      }
    },
    objectOf(own, user, tileOf) {
      const name = own.template
      const ownTile = own.gid ? tileOf?.(own.gid) : undefined
      if (!name) return objectFrom(own, describe, ownTile)
      const { file, object, tileset } = remember(templates, `${user.path}\0${name}`, () => {
        const file = user.open(name, 'template')
        return { file, ...within(name, () => parseWith(templateSchema, readDocument(file.bytes, 'template'))) }
      })
      if (ownTile || !tileOf || !object.gid || !tileset) return objectFrom(withTemplate(own, object), describe, ownTile)
      const theirTileOf = remember(templateTiles, file.path, () => within(name, () => library.tilesOf([tileset], file)))
      return objectFrom(withTemplate(own, object), describe, theirTileOf(object.gid))
    },
  }
  return library
}
