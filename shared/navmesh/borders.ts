/** The lines between zones, and round them, as a graph in the plane. */
import type { Point } from '../base/geometry'
import { InputError } from '../base/input-error'
import { LIMITS } from '../base/limits'
import type { Cover } from '../surface/surface'
import type { Walker } from '../surface/walker'
import type { Band } from './bands'
import { turn } from './plane'
import { NO_ZONE, sweepZones, type Steps, type Zone } from './zones'

export interface Joint extends Point {
  /** None once the joint has been simplified away. */
  borders: Border[]
}

export interface Border {
  from: Joint
  to: Joint
  /** The zones on either side, looking along it with y down. */
  left: number
  right: number
  /** The joints that it has replaced. */
  dropped: Point[]
}

export interface Borders {
  joints: Joint[]
  zones: Zone[]
  bands: readonly Band[]
}

export function checkVertexCount(count: number): void {
  if (count <= LIMITS.meshVertices) return
  throw new InputError(
    `a floor's navmesh is past the limit of ${LIMITS.meshVertices} corners; use a larger cellSize or maxDip`,
  )
}

export function addJoint(joints: Joint[], x: number, y: number): Joint {
  checkVertexCount(joints.push({ x, y, borders: [] }))
  return joints[joints.length - 1]
}

export function addBorder(from: Joint, to: Joint, left: number, right: number): Border {
  const border = { from, to, left, right, dropped: [] }
  // Unlike `push`, this takes no room to spare, which for millions of joints is most of their memory.
  from.borders = from.borders.concat(border)
  to.borders = to.borders.concat(border)
  return border
}

export const otherEnd = ({ from, to }: Border, joint: Joint): Joint => (from === joint ? to : from)

export const isOutline = ({ left, right }: Border): boolean => left === NO_ZONE || right === NO_ZONE

export const borderBetween = (a: Joint, b: Joint): Border | undefined =>
  a.borders.find((each) => otherEnd(each, a) === b)

/** The zone on the side of the border that faces away from the point. */
export const zoneBeyond = ({ from, to, left, right }: Border, point: Point): number =>
  turn(from, to, point) > 0 ? left : right

/** All borders are upright or level. Each ends only where it turns or meets another. */
export function traceBorders(
  walker: Walker,
  bands: readonly Band[],
  doors: readonly { id: string; cover: Cover }[],
): Borders {
  // Bare numbers until the count is known to be within the limit: a joint's x and y; a border's ends and zones.
  const places: number[] = []
  const lines: number[] = []
  let above: Steps = []
  // For each step of the strip above, where its upright border began.
  let starts: number[] = []
  const zones = sweepZones(walker, bands, doors, (y, below) => {
    const nextStarts: number[] = []
    let last = -1
    for (
      let inAbove = 0, inBelow = 0, upper = NO_ZONE, lower = NO_ZONE;
      inAbove < above.length || inBelow < below.length;
    ) {
      const x = Math.min(above[inAbove] ?? Infinity, below[inBelow] ?? Infinity)
      const ends = inAbove < above.length && above[inAbove] === x
      const begins = inBelow < below.length && below[inBelow] === x
      const nextUpper = ends ? above[inAbove + 1] : upper
      const nextLower = begins ? below[inBelow + 1] : lower
      if (upper === lower && nextUpper === nextLower) nextStarts.push(starts[inAbove / 2])
      else {
        const joint = places.push(x, y) / 2 - 1
        checkVertexCount(joint + 1)
        if (last >= 0 && upper !== lower) lines.push(last, joint, upper, lower)
        if (ends) lines.push(starts[inAbove / 2], joint, nextUpper, upper)
        if (begins) nextStarts.push(joint)
        last = joint
      }
      if (ends) inAbove += 2
      if (begins) inBelow += 2
      upper = nextUpper
      lower = nextLower
    }
    above = below
    starts = nextStarts
  })
  const joints: Joint[] = []
  for (let at = 0; at < places.length; at += 2) addJoint(joints, places[at], places[at + 1])
  for (let at = 0; at < lines.length; at += 4) {
    addBorder(joints[lines[at]], joints[lines[at + 1]], lines[at + 2], lines[at + 3])
  }
  return { joints, zones, bands }
}
