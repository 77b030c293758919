/** Where Tiled draws a tile: its art and its collision shapes share these maps, so that they cannot disagree. */
import type { Box } from '../../../base/geometry'
import type { Outline } from '../../../level/shape-types'
import { chain, move, scale, transformOutline, transformPoint, turn, type Matrix } from '../transform'
import { isometric } from './lattice'
import type { TiledLayer, TiledMap, TiledObject, UsedTile } from './types'

type Size = Pick<Box, 'width' | 'height'>

const FLIP = { horizontal: 8, vertical: 4, diagonal: 2, third: 1 }

export function sizeOf({ tileset, id }: UsedTile): Size {
  return tileset.tiles.get(id)?.part ?? { width: tileset.data.tilewidth || 1, height: tileset.data.tileheight || 1 }
}

/** From a tile's pixels to a box of `size` whose bottom left corner is at 0, 0. */
function intoBox(tile: UsedTile, size: Size, isHexagonal = false): Matrix {
  const own = sizeOf(tile)
  const { tileoffset, fillmode } = tile.tileset.data
  let [across, down] = [size.width / (own.width || 1), size.height / (own.height || 1)]
  if (fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down)
  // On hexagons two of the flags turn the tile instead.
  const isDiagonal = !isHexagonal && (tile.flips & FLIP.diagonal) !== 0
  const degrees = isHexagonal ? (tile.flips & FLIP.diagonal ? 60 : 0) + (tile.flips & FLIP.third ? 120 : 0) : 0
  const [width, height] = isDiagonal ? [size.height, size.width] : [size.width, size.height]
  return chain(
    move(-own.width / 2, -own.height / 2),
    scale(across, down),
    isDiagonal ? [0, 1, 1, 0, 0, 0] : scale(1, 1),
    scale(tile.flips & FLIP.horizontal ? -1 : 1, tile.flips & FLIP.vertical ? -1 : 1),
    turn(degrees),
    move(width / 2 + tileoffset.x * across, -height / 2 + tileoffset.y * down),
  )
}

/** From a tile's pixels to its grid cell, measured from the cell's top left. A larger tile grows up and right. */
export function tileInCell(map: TiledMap, tile: UsedTile): Matrix {
  const fillsCell = tile.tileset.data.tilerendersize === 'grid'
  const size = fillsCell ? { width: map.tilewidth, height: map.tileheight } : sizeOf(tile)
  return chain(intoBox(tile, size, map.orientation === 'hexagonal'), move(0, map.lattice.height))
}

/** A shape lies flat on the ground, and a tile stands upright at its place. Both turn in the picture. */
function projectObject({ x, y, rotation, tile }: TiledObject, projection: Matrix): Matrix {
  const [a, b, c, d] = projection
  return chain(tile ? move(0, 0) : [a, b, c, d, 0, 0], turn(rotation), move(...transformPoint(projection, [x, y])))
}

/** From an object's own coordinates to the picture. */
export function objectInMap({ lattice }: TiledMap, { offset }: TiledLayer, object: TiledObject): Matrix {
  return chain(projectObject(object, lattice.projection), move(offset.x, offset.y))
}

/** From a collision shape's own coordinates to its tile's pixels. An isometric tileset has them on a diamond at the tile's foot. */
export function shapeInTile(shape: TiledObject, tile: UsedTile): Matrix {
  const { orientation, width = 0, height = 0 } = tile.tileset.data.grid ?? {}
  if (orientation !== 'isometric' || width * height === 0) return projectObject(shape, move(0, 0))
  return chain(projectObject(shape, isometric(width, height, width / 2)), move(0, sizeOf(tile).height - height))
}

/** In the picture. A point has no size. */
export function outlineInMap(map: TiledMap, layer: TiledLayer, object: TiledObject): Outline {
  const { tile, outline = { type: 'rect', x: 0, y: 0, width: 0, height: 0 } } = object
  const toMap = objectInMap(map, layer, object)
  if (!tile) return transformOutline(toMap, outline)
  return transformOutline(chain(tileInObject(map, object, tile), toMap), { ...sizeOf(tile), type: 'rect', x: 0, y: 0 })
}

/** From a tile's pixels to the own coordinates of the object that shows it. */
export function tileInObject(map: TiledMap, object: TiledObject, tile: UsedTile): Matrix {
  const own = sizeOf(tile)
  const [width, height] = [object.width || own.width, object.height || own.height]
  const { objectalignment } = tile.tileset.data
  const anchor =
    objectalignment !== 'unspecified' ? objectalignment : map.orientation === 'isometric' ? 'bottom' : 'bottomleft'
  const share = (none: string, all: string): number => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5)
  return chain(intoBox(tile, { width, height }), move(-share('left', 'right') * width, share('bottom', 'top') * height))
}
