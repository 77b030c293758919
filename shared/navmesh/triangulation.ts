/**
 * A constrained Delaunay triangulation of whole-numbered points. Triangle `t` has the sides `3t` to `3t + 2`, which run
 * clockwise with y down. A frame of four points lies round all the others, so every inner side has a twin.
 */
import type { Point } from '../base/geometry'
import type { Region } from '../base/region'
import { turn } from './plane'

export interface Triangulation {
  points: Point[]
  /** By side: the point where it starts, the same side of the triangle across or -1, and whether it may not flip. */
  starts: number[]
  twins: number[]
  fixed: boolean[]
  /** By point, one side that starts at it. */
  leaving: number[]
  /** By triangle. Splitting and flipping keep it. */
  zones: number[]
  /** Told of each triangle that is made or changed. */
  onChange: ((triangle: number) => void) | undefined
}

export const nextSide = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1)
export const previousSide = (side: number): number => (side % 3 === 0 ? side + 2 : side - 1)
export const triangleOf = (side: number): number => (side / 3) | 0
const sidesOf = (triangle: number): number[] => [3 * triangle, 3 * triangle + 1, 3 * triangle + 2]

export function createTriangulation({ left, top, right, bottom }: Region): Triangulation {
  return {
    points: [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ],
    starts: [0, 1, 2, 0, 2, 3],
    twins: [-1, -1, 3, 2, -1, -1],
    fixed: [true, true, false, false, true, true],
    leaving: [0, 1, 2, 5],
    zones: [0, 0],
    onChange: undefined,
  }
}

function setSide(mesh: Triangulation, side: number, start: number, twin: number, fixed: boolean): void {
  mesh.starts[side] = start
  mesh.leaving[start] = side
  mesh.twins[side] = twin
  if (twin >= 0 && twin < mesh.twins.length) mesh.twins[twin] = side
  mesh.fixed[side] = fixed
}

/** Swaps a side for the other diagonal of its two triangles. That is then the side before it. */
function flip(mesh: Triangulation, side: number): void {
  const { starts, twins, fixed } = mesh
  const twin = twins[side]
  const before = previousSide(side)
  const twinBefore = previousSide(twin)
  mesh.leaving[starts[side]] = nextSide(twin)
  mesh.leaving[starts[twin]] = nextSide(side)
  setSide(mesh, side, starts[twinBefore], twins[twinBefore], fixed[twinBefore])
  setSide(mesh, twin, starts[before], twins[before], fixed[before])
  twins[before] = twinBefore
  twins[twinBefore] = before
  fixed[before] = fixed[twinBefore] = false
  mesh.onChange?.(triangleOf(side))
  mesh.onChange?.(triangleOf(twin))
}

/** Whether D is inside the circle through ABC by more than rounding could explain, so that flipping comes to an end. */
function inCircle(a: Point, b: Point, c: Point, d: Point): boolean {
  const lift = ({ x, y }: Point): number => (x - d.x) * (x - d.x) + (y - d.y) * (y - d.y)
  const first = lift(a) * turn(d, b, c)
  const second = lift(b) * turn(d, c, a)
  const third = lift(c) * turn(d, a, b)
  return first + second + third > 1e-14 * (Math.abs(first) + Math.abs(second) + Math.abs(third))
}

function restoreDelaunay(mesh: Triangulation, sides: number[]): void {
  const { points, starts, twins, fixed } = mesh
  for (let side = sides.pop(); side !== undefined; side = sides.pop()) {
    if (fixed[side]) continue
    const twin = twins[side]
    const apex = points[starts[previousSide(side)]]
    if (!inCircle(points[starts[side]], points[starts[twin]], apex, points[starts[previousSide(twin)]])) continue
    flip(mesh, side)
    sides.push(side, nextSide(side), twin, nextSide(twin))
  }
}

/** Walks from a triangle to the one that holds the point. */
export function locate({ points, starts, twins }: Triangulation, point: Point, from: number): number {
  for (let side = 3 * from, passed = 0; ; side = nextSide(side)) {
    if (turn(points[starts[side]], points[starts[nextSide(side)]], point) < 0) {
      side = twins[side]
      passed = 1
    } else if (++passed === 3) return triangleOf(side)
  }
}

/** Cuts a triangle into three that meet at the point. Returns their outer sides, in the order of its own. */
function fanOut(mesh: Triangulation, triangle: number, point: Point): number[] {
  const { points, starts, twins, fixed, zones } = mesh
  const index = points.push(point) - 1
  const outer = sidesOf(triangle).map((side) => ({ start: starts[side], twin: twins[side], isFixed: fixed[side] }))
  const firsts = [3 * triangle, starts.length, starts.length + 3]
  firsts.forEach((first, each) => {
    setSide(mesh, first, outer[each].start, outer[each].twin, outer[each].isFixed)
    setSide(mesh, first + 1, outer[(each + 1) % 3].start, firsts[(each + 1) % 3] + 2, false)
    setSide(mesh, first + 2, index, firsts[(each + 2) % 3] + 1, false)
    zones[triangleOf(first)] = zones[triangle]
    mesh.onChange?.(triangleOf(first))
  })
  return firsts
}

/** The point lies on the side. The halves of a fixed side are fixed. */
export function splitSide(mesh: Triangulation, side: number, point: Point): void {
  const { twins, fixed, zones } = mesh
  const firsts = fanOut(mesh, triangleOf(side), point)
  // This side's triangle is flat until it is flipped, and then lies across.
  const flat = firsts[side % 3]
  for (const half of [flat + 1, flat + 2]) fixed[half] = fixed[twins[half]] = fixed[flat]
  zones[triangleOf(flat)] = zones[triangleOf(twins[flat])]
  firsts.push(nextSide(twins[flat]))
  flip(mesh, flat)
  restoreDelaunay(mesh, firsts)
}

/** Returns the new point's number; -1 if it is on a fixed side or a corner of the triangle, or outside it. */
export function insertPoint(mesh: Triangulation, point: Point, triangle: number): number {
  const { points, starts, fixed } = mesh
  const sides = sidesOf(triangle)
  const turns = sides.map((side) => turn(points[starts[side]], points[starts[nextSide(side)]], point))
  const touched = turns.indexOf(0)
  if (Math.min(...turns) < 0 || touched !== turns.lastIndexOf(0) || (touched >= 0 && fixed[sides[touched]])) return -1
  if (touched >= 0) splitSide(mesh, sides[touched], point)
  else restoreDelaunay(mesh, fanOut(mesh, triangle, point))
  return points.length - 1
}

/** The side from one point to another; -1 if there is none. */
export function sideBetween(mesh: Triangulation, from: number, to: number): number {
  const { starts, twins, leaving } = mesh
  // Every side that a border crosses has an end that is not on the frame, round which the walk is closed.
  if (from < 4) return twins[sideBetween(mesh, to, from)]
  let side = leaving[from]
  do {
    if (starts[nextSide(side)] === to) return side
    side = twins[previousSide(side)]
  } while (side !== leaving[from])
  return -1
}

/** The ends of the sides that cross the line between two points, which passes through no other. */
function crossingSides({ points, starts, twins, leaving }: Triangulation, from: number, to: number): number[] {
  const sideOf = (side: number): number => turn(points[from], points[to], points[starts[side]])
  let side = leaving[from]
  while (!(sideOf(nextSide(side)) < 0 && sideOf(previousSide(side)) > 0)) {
    side = twins[previousSide(side)]
    if (side === leaving[from]) throw new Error('A navmesh border runs through a joint.')
  }
  const ends: number[] = []
  for (side = nextSide(side); ;) {
    const twin = twins[side]
    ends.push(starts[side], starts[twin])
    if (starts[previousSide(twin)] === to) return ends
    side = sideOf(previousSide(twin)) > 0 ? nextSide(twin) : previousSide(twin)
  }
}

/** Makes the line between two points a fixed side, by flipping those that cross it (Sloan's method). */
export function fixSide(mesh: Triangulation, from: number, to: number): void {
  const { points, starts, twins, fixed } = mesh
  const crossing = sideBetween(mesh, from, to) < 0 ? crossingSides(mesh, from, to) : []
  const parts = (a: number, b: number, c: number, d: number): boolean =>
    Math.sign(turn(points[a], points[b], points[c])) * Math.sign(turn(points[a], points[b], points[d])) < 0
  const changed: number[] = []
  for (let at = 0, stuck = 0; at < crossing.length; at += 2) {
    const [first, second] = [crossing[at], crossing[at + 1]]
    const side = sideBetween(mesh, first, second)
    if (fixed[side] || stuck++ > crossing.length - at) throw new Error('Two navmesh borders cross.')
    const twin = twins[side]
    const [near, far] = [starts[previousSide(side)], starts[previousSide(twin)]]
    if (!parts(near, far, first, second)) crossing.push(first, second)
    else {
      flip(mesh, side)
      stuck = 0
      changed.push(side, nextSide(side), previousSide(side), twin, nextSide(twin))
      if (parts(from, to, near, far)) crossing.push(near, far)
    }
  }
  const side = sideBetween(mesh, from, to)
  fixed[side] = fixed[twins[side]] = true
  restoreDelaunay(mesh, changed)
}
