/** The words for a step against one-way ground. Positions are in cells. */
import type { Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { currentAt } from '../surface/currents'
import type { CurrentVector, Surface } from '../surface/surface'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import { spotOf, type Finding } from './finding'

/** The current that forbids a step between two neighbouring cells, if one does. */
function currentAgainst(surface: Surface, from: Point, to: Point): CurrentVector | undefined {
  return [from, to]
    .map(({ x, y }) => currentAt(surface, Math.floor(x), Math.floor(y)))
    .find((current) => current?.oneWay && current.x * (to.x - from.x) + current.y * (to.y - from.y) < -1e-9)
}

export function isAgainst(surface: Surface, from: Point, to: Point): boolean {
  return surface.currents?.hasOneWay === true && currentAgainst(surface, from, to) !== undefined
}

export function oneWayFinding(surface: Surface, { name }: CurrentVector, point: Point): Finding {
  return {
    kind: 'one-way',
    message: `the ground of ${quote(name)} is one-way, and leads the other way`,
    at: spotOf(surface, point),
  }
}

export function againstFinding(surface: Surface, from: Point, to: Point): Finding {
  return oneWayFinding(surface, currentAgainst(surface, from, to) as CurrentVector, to)
}

/** The one-way current that makes an edge one-way. */
export function currentUnder(walker: Walker, from: Point, to: Point): CurrentVector {
  const { currents } = walker.surface
  let found = 0
  measureWalk(walker, to, from, (cell, cost) => {
    if (cost === Infinity) found ||= currents?.cells[cell] ?? 0
  })
  return currents?.vectors[found - 1] as CurrentVector
}
