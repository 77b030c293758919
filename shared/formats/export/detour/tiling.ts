/** Chooses the fewest tiles that Detour's indexes allow, and cuts the mesh to them. */
import { distance, type Point } from '../../../base/geometry'
import { InputError } from '../../../base/input-error'
import { addToList } from '../../../base/lists'
import type { Grid } from '../../../level/grid'
import { depthIn, nearestOnMesh } from '../../../navmesh/locate'
import { UNIT } from '../../../navmesh/plane'
import type { NavMesh, Vertex } from '../../../navmesh/types'
import type { Walker } from '../../../surface/walker'
import { cornersOf, cutGridFor, cutIntoPieces, inMeshUnits, type Piece } from './pieces'

/** A side names its neighbour in 15 bits, and a polygon its vertices in 16. */
export const MOST_IN_TILE = 0x7fff
const MOST_VERTICES = 0xffff
/** A reference has 32 bits, of which Detour wants 10 for its salt. */
const REFERENCE_BITS = 22
/**
 * Detour's A* steps between the middles of sides, and visits a polygon once. So it can weigh a road against the ground
 * beside it only if both are in short pieces. The cuts are this many cells apart, or further on a large level: a query
 * has 2,048 nodes unless it is given more.
 */
const COST_STEP = 12
const MOST_COST_STEPS = 24
/** A link's end moves this far into its polygon, so that Detour does not take a neighbour for it. */
const NUDGE = 0.02 * UNIT

export interface LinkEnd extends Point {
  piece: Piece
}

/** The pieces of one tile. */
export interface Square {
  column: number
  row: number
  pieces: Piece[]
}

export interface Tiling {
  /** The corner of the first square and the side of each, in the mesh's whole numbers. */
  origin: Point
  side: number
  across: number
  squares: Square[]
  /** By link. */
  ends: [LinkEnd, LinkEnd][]
  tileBits: number
  polygonBits: number
}

const bitsFor = (count: number): number => 32 - Math.clz32(Math.max(2, count) - 1)

function linkEnds(grid: Grid, mesh: NavMesh, pieces: readonly Piece[]): Tiling['ends'] {
  const wanted = new Set(mesh.links.flatMap(({ fromPolygon, toPolygon }) => [fromPolygon, toPolygon]))
  const piecesOf = new Map<number, Piece[]>()
  for (const piece of pieces) if (wanted.has(piece.polygon)) addToList(piecesOf, piece.polygon, piece)
  const endAt = (polygon: number, [x, y]: Vertex): LinkEnd => {
    const point = inMeshUnits(grid, nearestOnMesh(mesh, [polygon], { x, y }, () => true) ?? { x, y })
    const own = piecesOf.get(polygon) as Piece[]
    const depths = own.map(({ corners }) => depthIn(corners, point))
    const piece = own[depths.indexOf(Math.max(...depths))]
    if (Math.max(...depths) >= NUDGE) return { ...point, piece }
    const mean = (axis: keyof Point): number =>
      piece.corners.reduce((sum, each) => sum + each[axis], 0) / piece.corners.length
    const middle = { x: mean('x'), y: mean('y') }
    const share = Math.min(1, NUDGE / distance(point, middle))
    return { x: point.x + (middle.x - point.x) * share, y: point.y + (middle.y - point.y) * share, piece }
  }
  return mesh.links.map((link) => [endAt(link.fromPolygon, link.from), endAt(link.toPolygon, link.to)])
}

/** `walkers` are by polygon. */
export function tilingOf(grid: Grid, mesh: NavMesh, walkers: readonly Walker[], mostInTile: number): Tiling {
  const corners = cornersOf(grid, mesh)
  const cells = Math.max(grid.columns, grid.rows) + 1
  const hasCosts = mesh.polygons.some(({ cost }) => cost !== mesh.polygons[0].cost)
  const costStep = hasCosts ? Math.max(COST_STEP, Math.ceil(cells / MOST_COST_STEPS)) : Infinity
  for (let across = Math.ceil(Math.sqrt(mesh.polygons.length / mostInTile)) || 1; ; across = Math.ceil(1.3 * across)) {
    const stepsInTile = Math.ceil(cells / across / costStep) || 1
    const cuts = cutGridFor(corners, Math.ceil(cells / across / stepsInTile) * UNIT)
    const pieces = cutIntoPieces(mesh, corners, walkers, cuts)
    const ends = linkEnds(grid, mesh, pieces)
    const keyOf = ({ column, row }: Piece): number =>
      Math.floor(row / stepsInTile) * across + Math.floor(column / stepsInTile)
    const byKey = new Map<number, Piece[]>()
    for (const piece of pieces) addToList(byKey, keyOf(piece), piece)
    let [fullest, fits] = [0, true]
    for (const [key, own] of byKey) {
      const links = ends.filter(([{ piece }]) => keyOf(piece) === key).length
      fullest = Math.max(fullest, own.length + links)
      fits &&= new Set(own.flatMap((piece) => piece.corners)).size + 2 * links <= MOST_VERTICES
    }
    const [tileBits, polygonBits] = [bitsFor(byKey.size), bitsFor(fullest)]
    if (fits && fullest <= mostInTile && tileBits + polygonBits <= REFERENCE_BITS) {
      const squares = [...byKey].map(([key, own]) => ({
        column: key % across,
        row: Math.floor(key / across),
        pieces: own,
      }))
      return { origin: cuts.origin, side: cuts.step * stepsInTile, across, squares, ends, tileBits, polygonBits }
    }
    if (tileBits + bitsFor(Math.min(fullest, mostInTile)) > REFERENCE_BITS || across >= cells) {
      throw new InputError(
        `${pieces.length} polygons, with ${fullest} in one tile, do not fit the ${REFERENCE_BITS} bits of Detour's ` +
          'references; use a larger cellSize or maxDip, or split the level',
      )
    }
  }
}
