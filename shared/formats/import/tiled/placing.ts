/** Where Tiled draws a tile: its art and its collision shapes share these maps, so that they cannot disagree. */
import type { Box } from '../../../base/geometry'
import { chain, move, scale, turn, type Matrix } from '../transform'
import type { TiledMap, TiledObject, UsedTile } from './types'

type Size = Pick<Box, 'width' | 'height'>

const FLIP = { horizontal: 8, vertical: 4, diagonal: 2 }

export function sizeOf({ tileset, id }: UsedTile): Size {
  return tileset.tiles.get(id)?.part ?? { width: tileset.data.tilewidth || 1, height: tileset.data.tileheight || 1 }
}

/** From a tile's pixels to a box of `size` whose bottom left corner is at 0, 0. */
function intoBox(tile: UsedTile, size: Size): Matrix {
  const own = sizeOf(tile)
  const { tileoffset, fillmode } = tile.tileset.data
  let [across, down] = [size.width / (own.width || 1), size.height / (own.height || 1)]
  if (fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down)
  const isDiagonal = (tile.flips & FLIP.diagonal) !== 0
  const [width, height] = isDiagonal ? [size.height, size.width] : [size.width, size.height]
  return chain(
    move(-own.width / 2, -own.height / 2),
    scale(across, down),
    isDiagonal ? [0, 1, 1, 0, 0, 0] : scale(1, 1),
    scale(tile.flips & FLIP.horizontal ? -1 : 1, tile.flips & FLIP.vertical ? -1 : 1),
    move(width / 2 + tileoffset.x * across, -height / 2 + tileoffset.y * down),
  )
}

/** From a tile's pixels to its grid cell, measured from the cell's top left. A larger tile grows up and right. */
export function tileInCell(map: TiledMap, tile: UsedTile): Matrix {
  const fillsCell = tile.tileset.data.tilerendersize === 'grid'
  const size = fillsCell ? { width: map.tilewidth, height: map.tileheight } : sizeOf(tile)
  return chain(intoBox(tile, size), move(0, map.tileheight))
}

/** From an object's own coordinates to those of its layer or tile. */
export function objectInParent({ x, y, rotation }: TiledObject): Matrix {
  return chain(turn(rotation), move(x, y))
}

/** From a tile's pixels to the own coordinates of the object that shows it. */
export function tileInObject(object: TiledObject, tile: UsedTile): Matrix {
  const own = sizeOf(tile)
  const [width, height] = [object.width || own.width, object.height || own.height]
  const { objectalignment } = tile.tileset.data
  const anchor = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment
  const share = (none: string, all: string): number => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5)
  return chain(intoBox(tile, { width, height }), move(-share('left', 'right') * width, share('bottom', 'top') * height))
}
