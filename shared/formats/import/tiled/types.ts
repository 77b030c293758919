/** A Tiled map with its groups flattened, and its tilesets and templates filled in. Lengths are in pixels. */
import type { Box, Point } from '../../../base/geometry'
import type { Outline, Paint } from '../../../level/shape-types'
import type { ImageName } from '../../source-file'
import type { Lattice } from './lattice'
import type { MapData, TilesetData } from './schema'

export interface Described {
  className: string
  /** As text, which is all that XML knows. */
  properties: ReadonlyMap<string, string>
  /** Those that are not its class's defaults. */
  own?: [string, string][]
}

/** A colour of a terrain set, and the corners of a tile that have it: 0 to 3, in reading order. None means an edge. */
export interface Terrain extends Described {
  name: string
  guess?: Paint
  corners: number[]
}

export interface Tile extends Described {
  /** In a collection, the tile's own image and its part of that. */
  image?: ImageName
  part?: Box
  collision: TiledObject[]
  terrains?: Terrain[]
}

export interface Tileset {
  data: TilesetData
  image?: ImageName
  /** Only those that have something of their own. */
  tiles: Map<number, Tile>
}

/** What a gid stands for. */
export interface UsedTile {
  tileset: Tileset
  /** Tells its tileset from the map's others. */
  tilesetName: string
  id: number
  /** The gid's top four bits. */
  flips: number
}

export interface TiledObject extends Described, Box {
  id: number
  name: string
  /** The ids of the objects that its properties name. */
  references: string[]
  shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'text' | 'polygon' | 'polyline' | 'tile'
  /** Degrees, clockwise about x and y. */
  rotation: number
  /** Measured from x and y, before rotation. Points, text and tiles have none. */
  outline?: Outline
  tile?: UsedTile
  opacity: number
  visible: boolean
}

/** A block of gids, row by row; `left` and `top` count tiles. */
export interface TileBlock {
  left: number
  top: number
  columns: number
  rows: number
  gids: Uint32Array
  /** How often each gid occurs, flips included. */
  counts: Map<number, number>
}

export interface TiledLayer extends Described {
  /** The names of its groups, then its own. */
  path: string[]
  /** These three include its groups'. */
  offset: Point
  visible: boolean
  opacity: number
  tiles?: TileBlock
  /** In the order that they are drawn. */
  objects?: TiledObject[]
  image?: ImageName & { repeatsX: boolean; repeatsY: boolean }
}

export interface TiledMap extends Omit<MapData, 'layers' | 'tilesets'> {
  lattice: Lattice
  /** Bottom first. */
  layers: TiledLayer[]
  images: ImageName[]
  warnings: string[]
  isFirstEdition: boolean
  tileOf(gid: number): UsedTile | undefined
}
