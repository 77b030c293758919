/** A Detour navmesh before it is packed. Positions are the engine's, with y up. */
import type { Vertex } from '../../../navmesh/types'

/** Marks a side on a tile's border. The low bits say which border. */
export const PORTAL = 0x8000
/** In place of a direction, for a link that ends in its own tile. */
export const SAME_TILE = 0xff

export interface TilePolygon {
  /** Of the tile's vertices; counter-clockwise about y. */
  vertices: number[]
  /** By side: 0 for a wall, one more than the polygon across it, or `PORTAL` and a direction. */
  neighbours: number[]
  area: number
  flags: number
  /** The height detail's own vertices, which are numbered after the polygon's. */
  detailVertices: Vertex[]
  /** Three vertices, then two bits for each side: 1 if it lies on the outline. */
  detailTriangles: number[][]
}

/** An off-mesh connection. It belongs to the tile in which it starts. */
export interface TileLink {
  from: Vertex
  to: Vertex
  /** Of the tile in which it ends. */
  direction: number
  oneWay: boolean
  area: number
  flags: number
  userId: number
}

export interface Tile {
  x: number
  z: number
  vertices: Vertex[]
  polygons: TilePolygon[]
  links: TileLink[]
  /** How many links of any tile end in this one. */
  landings: number
}

export interface TileSet {
  /** The corner of tile 0, 0. */
  origin: Vertex
  tileSize: number
  tiles: Tile[]
  /** How many bits of a reference number the tiles, and a tile's polygons. */
  tileBits: number
  polygonBits: number
  agentHeight: number
  agentRadius: number
  /** How far Detour looks for the polygon at a link's end: sideways, and up or down. */
  reach: number
  climb: number
}

/** Detour's reference to a polygon, with the salt of a tile that was never replaced. That of polygon 0 is the tile's. */
export const referenceTo = ({ tileBits, polygonBits }: TileSet, tile: number, polygon: number): number =>
  (((1 << tileBits) | tile) << polygonBits) | polygon
