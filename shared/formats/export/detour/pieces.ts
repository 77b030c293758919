/** The navmesh cut along a square grid, into polygons that Detour can hold. Positions are in the mesh's whole numbers. */
import type { Point } from '../../../base/geometry'
import { toCellPoint, type Grid } from '../../../level/grid'
import { UNIT } from '../../../navmesh/plane'
import { groundAt } from '../../../navmesh/relief'
import type { NavMesh } from '../../../navmesh/types'
import type { Walker } from '../../../surface/walker'
import { splitConvex } from './convex'

export const MOST_CORNERS = 6
const OFFSETS_TRIED = 64

/** Pieces that meet at a corner hold the same object. Its `z` is a world height. */
export interface Corner extends Point {
  z: number
  id: number
}

export interface Piece {
  /** The polygon of the navmesh that it is part of. */
  polygon: number
  /** Clockwise with y down. */
  corners: readonly Corner[]
  /** Its square of the grid. */
  column: number
  row: number
}

export interface CutGrid {
  /** Less than a cell before the level's corner. */
  origin: Point
  step: number
}

type Axis = keyof Point

export function inMeshUnits(grid: Grid, point: Point): Point {
  const { x, y } = toCellPoint(grid, point)
  return { x: x * UNIT, y: y * UNIT }
}

export const cornersOf = (grid: Grid, { vertices }: NavMesh): Corner[] =>
  vertices.map(([x, y, z], id) => {
    const point = inMeshUnits(grid, { x, y })
    return { x: Math.round(point.x), y: Math.round(point.y), z, id }
  })

/** The grid whose lines keep furthest from the corners, so that they cut no slivers. They pass through none. */
export function cutGridFor(corners: readonly Corner[], step: number): CutGrid {
  const offsetAlong = (axis: Axis): number => {
    const places = [...new Set(corners.map((corner) => (corner[axis] + UNIT) % step))].filter((at) => at <= UNIT)
    const tried = Array.from(
      { length: OFFSETS_TRIED },
      (_, at) => Math.floor(((at + 0.5) * UNIT) / OFFSETS_TRIED) + 0.5,
    )
    const rooms = tried.map((offset) => Math.min(offset, UNIT - offset, ...places.map((at) => Math.abs(at - offset))))
    return tried[rooms.indexOf(Math.max(...rooms))] - UNIT
  }
  return { origin: { x: offsetAlong('x'), y: offsetAlong('y') }, step }
}

/** `walkers` are by polygon. */
export function cutIntoPieces(
  mesh: NavMesh,
  corners: readonly Corner[],
  walkers: readonly Walker[],
  { origin, step }: CutGrid,
): Piece[] {
  // A side through a corner of the grid would otherwise leave a speck, by rounding.
  const snapped = (value: number, axis: Axis): number => {
    const line = origin[axis] + Math.round((value - origin[axis]) / step) * step
    return Math.abs(value - line) < 1e-4 ? line : value
  }
  // Both polygons at a side cut it in the same order, and so find each other's corners here.
  const crossings = new Map<string, Corner>()
  const crossing = (walker: Walker, a: Corner, b: Corner, axis: Axis, line: number): Corner => {
    const key = `${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)} ${axis}`
    const known = crossings.get(key)
    if (known) return known
    const share = (line - a[axis]) / (b[axis] - a[axis])
    const [x, y] = (['x', 'y'] as const).map((each) => snapped(a[each] + (b[each] - a[each]) * share, each))
    const corner = { x, y, z: groundAt(walker, x, y), id: corners.length + crossings.size }
    crossings.set(key, corner)
    return corner
  }
  const slice = (walker: Walker, whole: readonly Corner[], axis: Axis): [number, readonly Corner[]][] => {
    const slices: [number, readonly Corner[]][] = []
    let rest = whole
    for (let at = Math.floor((Math.min(...whole.map((corner) => corner[axis])) - origin[axis]) / step); ; at++) {
      const line = origin[axis] + (at + 1) * step
      if (rest.every((corner) => corner[axis] <= line)) return [...slices, [at, rest]]
      const outline = rest.flatMap((from, index) => {
        const to = rest[(index + 1) % rest.length]
        return (from[axis] - line) * (to[axis] - line) < 0 ? [from, crossing(walker, from, to, axis, line)] : [from]
      })
      slices.push([at, outline.filter((corner) => corner[axis] <= line)])
      rest = outline.filter((corner) => corner[axis] >= line)
    }
  }
  return mesh.polygons.flatMap(({ vertices }, polygon) => {
    const outline = vertices.map((vertex) => corners[vertex])
    return slice(walkers[polygon], outline, 'x').flatMap(([column, strip]) =>
      slice(walkers[polygon], strip, 'y').flatMap(([row, square]) =>
        splitConvex(square, MOST_CORNERS).map((part) => ({ polygon, corners: part, column, row })),
      ),
    )
  })
}
