/** Pieces of the mesh as Detour's tiles, in the engine's coordinates. */
import { engineFrame, type Vector } from '../../../level/axes'
import { toWorldPoint } from '../../../level/grid'
import { heightOn } from '../../../navmesh/locate'
import { inCells } from '../../../navmesh/plane'
import type { MeshLink, NavMesh, Vertex } from '../../../navmesh/types'
import type { Walker } from '../../../surface/walker'
import { agentOf, floorIndexOf, walkerOf, type World } from '../../../world/world'
import { floorLifts, LIFT } from '../floors'
import type { EngineSpace } from '../space'
import { detailOf, type DetailTriangle } from './detail'
import { FLAGS, type Filter } from './filter'
import type { Corner, Piece } from './pieces'
import { tilingOf, type LinkEnd } from './tiling'
import { PORTAL, referenceTo, SAME_TILE, type Tile, type TilePolygon, type TileSet } from './types'

/** In cells. A link's ends lie on the mesh, so this only covers rounding. */
const REACH = 0.05
/** Detour joins tiles across twice this height, which must not take a lifted floor for the one below. */
const CLIMB = 0.4 * LIFT
/** Detour's numbers for the tiles round one, by their step along z and then along x. */
const DIRECTIONS = [
  [5, 6, 7],
  [4, SAME_TILE, 0],
  [3, 2, 1],
]

export interface Tiled {
  set: TileSet
  /** By polygon of the navmesh, the references of its pieces. */
  references: number[][]
  /** By link. None for one that ends beyond the tiles next to its start, where Detour does not look. */
  linkReferences: Map<MeshLink, number>
}

interface Home {
  tile: Tile
  index: number
}

/** Nothing if the tiles do not touch. */
const directionTo = (from: Tile, to: Tile): number | undefined => DIRECTIONS[to.z - from.z + 1]?.[to.x - from.x + 1]

const sideKey = (from: Corner, to: Corner): number => from.id * 2 ** 26 + to.id

function numberIn<Item>(numbers: Map<Item, number>, item: Item): number {
  if (!numbers.has(item)) numbers.set(item, numbers.size)
  return numbers.get(item) as number
}

function numberDetail(
  outline: readonly Vector[],
  detail: readonly DetailTriangle[],
  isReversed: boolean,
): { added: Vector[]; triangles: TilePolygon['detailTriangles'] } {
  const numbers = new Map(outline.map((corner, at) => [corner, at]))
  const triangles = detail.map(({ corners, isOuter }) => {
    const sides = (isReversed ? [1, 0, 2] : [0, 1, 2]).reduce(
      (bits, side, at) => bits | (+isOuter[side] << (2 * at)),
      0,
    )
    return [...(isReversed ? corners.toReversed() : corners).map((corner) => numberIn(numbers, corner)), sides]
  })
  return { added: [...numbers.keys()].slice(outline.length), triangles }
}

export function buildTiles(world: World, mesh: NavMesh, space: EngineSpace, filter: Filter, mostInTile: number): Tiled {
  const { grid } = world
  const walkers: Walker[] = mesh.polygons.map(({ floor }) => walkerOf(world, mesh.agent, floorIndexOf(world, floor)))
  const { origin, side, across, squares, ends, tileBits, polygonBits } = tilingOf(grid, mesh, walkers, mostInTile)
  const place = ({ z, ...point }: Vector): Vertex => {
    const { x, y } = toWorldPoint(grid, inCells(point))
    return space.place([x, y, z])
  }
  const lifts = floorLifts(world, mesh)
  const placeIn = ({ polygon }: Piece, point: Vector): Vertex =>
    place({ ...point, z: point.z + (lifts.get(mesh.polygons[polygon].floor) ?? 0) })
  const placeOnGrid = (column: number, row: number): Vertex =>
    place({ x: origin.x + column * side, y: origin.y + row * side, z: 0 })
  const [near, far] = [placeOnGrid(0, 0), placeOnGrid(across, across)]
  const corner: Vertex = [Math.min(near[0], far[0]), 0, Math.min(near[2], far[2])]
  const tileSize = Math.abs(far[0] - near[0]) / across
  const tiles = squares.map(({ column, row }): Tile => {
    const [x, , z] = placeOnGrid(column + 0.5, row + 0.5).map((value, axis) =>
      Math.floor((value - corner[axis]) / tileSize),
    )
    return { x, z, vertices: [], polygons: [], links: [], landings: 0 }
  })
  const { scale } = space.axes
  const agent = agentOf(world, mesh.agent)
  const height = agent.height ?? world.surfaces.find(({ scene }) => scene)?.scene?.height ?? 2 * grid.cellSize
  const sizes = {
    agentHeight: height * scale,
    agentRadius: agent.radius * scale,
    reach: REACH * grid.cellSize * scale,
    climb: CLIMB * grid.cellSize * scale,
  }
  const set: TileSet = { origin: corner, tileSize, tiles, tileBits, polygonBits, ...sizes }

  const isReversed = engineFrame(space.axes).mirrors
  const outlineOf = ({ corners }: Piece): readonly Corner[] => (isReversed ? corners.toReversed() : corners)
  const sidesOf = (outline: readonly Corner[]): Corner[][] =>
    outline.map((from, at) => [from, outline[(at + 1) % outline.length]])
  const homes = new Map<number, Home>()
  const references: number[][] = mesh.polygons.map(() => [])
  squares.forEach(({ pieces }, at) =>
    pieces.forEach((piece, index) => {
      const home = { tile: tiles[at], index }
      for (const [from, to] of sidesOf(outlineOf(piece))) homes.set(sideKey(from, to), home)
      references[piece.polygon].push(referenceTo(set, at, index))
    }),
  )
  const neighbourAt = (tile: Tile, [from, to]: Corner[]): number => {
    const home = homes.get(sideKey(to, from))
    return !home ? 0 : home.tile === tile ? home.index + 1 : PORTAL | (directionTo(tile, home.tile) as number)
  }
  squares.forEach(({ pieces }, at) => {
    const tile = tiles[at]
    const numbers = new Map<Corner, number>()
    tile.polygons = pieces.map((piece) => {
      const outline = outlineOf(piece)
      const { added, triangles } = numberDetail(outline, detailOf(walkers[piece.polygon], piece.corners), isReversed)
      const numbered = outline.map((each) => numberIn(numbers, each))
      numbered.forEach((number, corner) => (tile.vertices[number] ??= placeIn(piece, outline[corner])))
      return {
        vertices: numbered,
        neighbours: sidesOf(outline).map((each) => neighbourAt(tile, each)),
        area: filter.areaOf(mesh.polygons[piece.polygon]),
        flags: filter.flagsOf(mesh.polygons[piece.polygon]),
        detailVertices: added.map((each) => placeIn(piece, each)),
        detailTriangles: triangles,
      }
    })
  })

  const tileAt = ({ piece }: LinkEnd): Tile => {
    const [from, to] = outlineOf(piece)
    return (homes.get(sideKey(from, to)) as Home).tile
  }
  const placeEnd = ({ piece, ...point }: LinkEnd): Vertex =>
    placeIn(piece, {
      ...point,
      z: heightOn(
        detailOf(walkers[piece.polygon], piece.corners).map(({ corners }) => corners),
        point,
      ),
    })
  const linkReferences: Tiled['linkReferences'] = new Map()
  mesh.links.forEach((link, userId) => {
    const [start, end] = ends[userId].map(tileAt)
    const direction = directionTo(start, end)
    if (direction === undefined) return
    const [from, to] = ends[userId].map(placeEnd)
    linkReferences.set(link, referenceTo(set, tiles.indexOf(start), start.polygons.length + start.links.length))
    start.links.push({
      from,
      to,
      direction,
      oneWay: link.oneWay,
      area: filter.linkAreas[userId],
      flags: FLAGS.link,
      userId,
    })
    end.landings++
  })
  return { set, references, linkReferences }
}
