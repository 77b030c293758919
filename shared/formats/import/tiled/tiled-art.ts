import type { Box } from '../../../base/geometry'
import type { Picture } from '../../image/image'
import { createArt, drawObject, type Art, type Stamp } from '../art'
import type { ArtRequest } from '../source'
import { chain, move, type Matrix } from '../transform'
import { objectInMap, outlineInMap, tileInCell, tileInObject } from './placing'
import { detailsOf } from './things'
import type { TileBlock, TiledLayer, TiledMap, UsedTile } from './types'

function partOfSheet({ tileset, id }: UsedTile, sheet: Picture): Box {
  const { tilewidth: width, tileheight: height, margin, spacing } = tileset.data
  const columns = Math.max(1, Math.floor((sheet.columns - margin + spacing) / (width + spacing)))
  const [x, y] = [(id % columns) * (width + spacing), Math.floor(id / columns) * (height + spacing)]
  return { x: margin + x, y: margin + y, width, height }
}

function tileStamp(art: Art, tile: UsedTile, matrix: Matrix, opacity: number): Stamp | undefined {
  const details = detailsOf(tile)
  const image = details?.image ?? tile.tileset.image
  const sheet = image && art.load(image)
  return sheet && art.stampOf(sheet, details?.part ?? partOfSheet(tile, sheet), matrix, opacity)
}

function drawTiles(art: Art, map: TiledMap, { offset, opacity }: TiledLayer, block: TileBlock): void {
  const { left, top, columns, gids, counts } = block
  const stamps = new Map<number, Stamp | undefined>()
  for (const gid of counts.keys()) {
    const tile = map.tileOf(gid)
    stamps.set(gid, tile && tileStamp(art, tile, tileInCell(map, tile), opacity))
  }
  const { cornerOf } = map.lattice
  // Where columns are staggered, the higher ones of a row lie behind the others.
  const order = Array.from({ length: columns }, (_, column) => left + column)
  if (map.orientation !== 'isometric') order.sort((a, b) => cornerOf(a, 0)[1] - cornerOf(b, 0)[1])
  for (let row = 0; row < block.rows && art.hasRoom(); row++) {
    for (const column of order) {
      const [x, y] = cornerOf(column, top + row)
      stamps.get(gids[row * columns + column - left])?.(offset.x + x, offset.y + y)
    }
  }
}

function drawImage(art: Art, { image, offset, opacity }: TiledLayer, box: Box): void {
  const sheet = image && art.load(image)
  if (!sheet) return
  const { columns: width, rows: height } = sheet
  const stamp = art.stampOf(sheet, { x: 0, y: 0, width, height }, move(0, 0), opacity)
  const span = (repeats: boolean, at: number, step: number, from: number, length: number): [number, number] =>
    repeats ? [at + Math.floor((from - at) / step) * step, from + length] : [at, at + 1]
  const [left, right] = span(image.repeatsX, offset.x, width, box.x, box.width)
  const [top, bottom] = span(image.repeatsY, offset.y, height, box.y, box.height)
  for (let y = top; y < bottom && art.hasRoom(); y += height) {
    for (let x = left; x < right && art.hasRoom(); x += width) stamp(x, y)
  }
}

/** The visible layers as Tiled shows them, without tints, parallax or animation. */
export function tiledArt(map: TiledMap, request: ArtRequest): Picture {
  const art = createArt(request, map.backgroundcolor)
  for (const layer of map.layers.filter(({ visible }) => visible)) {
    if (layer.tiles) drawTiles(art, map, layer, layer.tiles)
    drawImage(art, layer, request.box)
    for (const object of layer.objects ?? []) {
      if (!object.tile && object.visible && object.shape !== 'text') drawObject(art, outlineInMap(map, layer, object))
      if (!object.tile || !object.visible) continue
      const matrix = chain(tileInObject(map, object, object.tile), objectInMap(map, layer, object))
      const opacity = layer.opacity * Math.min(1, object.opacity)
      tileStamp(art, object.tile, matrix, opacity)?.(0, 0)
    }
  }
  return art.picture
}
