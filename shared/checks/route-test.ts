/** Whether a saved route does what its designer expects. */
import { distance, type Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { nameOf } from '../level/defaults'
import type { SavedRoute } from '../level/types'
import { cellAt, cellValues } from '../surface/surface'
import { solveRoute } from '../world/find-path'
import { costByArea } from '../world/preview'
import type { RouteResult } from '../world/route-points'
import type { Stretch } from '../world/stretch'
import { agentOf, withDoors, type World } from '../world/world'
import { explainRoute } from './explain'
import { figure, figures, spotOf, type Finding, type FindingKind, type Spot } from './finding'
import { placeOfGap } from './gap-findings'
import { narrowestGap } from './gaps'

export interface RouteTest {
  id: string
  /** If the route has one. */
  name?: string
  agent: string
  passed: boolean
  reachable: boolean
  /** Of a route that is reachable. */
  cost?: number
  seconds?: number
  /** Why it failed; empty if it passed. */
  failures: Finding[]
}

/** A gap wider than the agent by more than this many cells is not taken for the leak. */
const WIDEST_LEAK = 8

function middleOf(stretches: readonly Stretch[]): Spot {
  const { walker, points } = stretches[stretches.length >> 1]
  const [a, b] = [points[Math.max((points.length >> 1) - 1, 0)], points[points.length >> 1]]
  return spotOf(walker.surface, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
}

/** A route that should not exist most likely slips through the tightest place on it, or takes a link. */
function leakOn(stretches: readonly Stretch[]): Finding {
  const lead = 'should be unreachable, but'
  const [tightest] = stretches
    .flatMap(({ walker: { blocked, radius, surface }, points }) => {
      const gap = narrowestGap(blocked, points, 2 * radius + WIDEST_LEAK)
      return gap ? { gap, surface } : []
    })
    .sort((a, b) => a.gap.width - b.gap.width)
  const { exit, walker } = stretches[0]
  if (exit) {
    const at = spotOf(walker.surface, exit.entry.point)
    return { kind: 'reachable', message: `${lead} gets there by link ${quote(nameOf(exit.link))}`, at }
  }
  if (!tightest) return { kind: 'reachable', message: `${lead} nothing is in the way`, at: middleOf(stretches) }
  const { gap, surface } = tightest
  const message = `${lead} gets through this gap of ${figure(gap.width * surface.grid.cellSize)}`
  return { kind: 'reachable', message, ...placeOfGap(surface, gap) }
}

/** The middle one of the route's points, a quarter of a cell apart, that lie in cells of this value. */
function spotIn(stretches: readonly Stretch[], cell: number | undefined): Spot {
  for (const { walker, points } of stretches) {
    const inside: Point[] = []
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]]
      for (let share = 0, step = 0.25 / distance(from, to); share <= 1; share += step) {
        const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
        if (cellAt(walker.surface, Math.floor(point.x), Math.floor(point.y)) === cell) inside.push(point)
      }
    }
    if (inside.length > 0) return spotOf(walker.surface, inside[inside.length >> 1])
  }
  return middleOf(stretches)
}

/** Cost alone shapes an any-angle route, so it may shave a corner by this many cells, which no designer would call entering. */
const GRAZE = 0.1

function brokenLimits(world: World, { expect = {}, agent }: SavedRoute, { route, smoothed }: RouteResult): Finding[] {
  const { maxCost = Infinity, maxSeconds = Infinity, avoid = [], via = [] } = expect
  const graze = agentOf(world, agent).smooth === 'any-angle' ? GRAZE * world.grid.cellSize : 0
  const entered = (avoid.length + via.length > 0 ? costByArea(world, smoothed) : []).filter(
    ({ length }) => length > graze,
  )
  const failures = entered
    .filter(({ area }) => avoid.includes(area))
    .map(({ area, length }): Finding => {
      const message = `runs ${figure(length)} through ${quote(area)}, which it should avoid`
      return { kind: 'enters-area', message, at: spotIn(smoothed, cellValues(world.areas).get(area)) }
    })
  const fail = (kind: FindingKind, message: string): number => failures.push({ kind, message, at: middleOf(smoothed) })
  for (const area of via) {
    if (!entered.some((share) => share.area === area))
      fail('misses-area', `never enters ${quote(area)}, which it should take`)
  }
  if (route.cost > maxCost * (1 + 1e-9))
    fail('too-costly', `costs ${figures(route.cost, maxCost).join(', more than ')}`)
  if (route.seconds > maxSeconds * (1 + 1e-9))
    fail('too-slow', `takes ${figures(route.seconds, maxSeconds).join(' seconds, more than ')}`)
  return failures
}

/**
 * Without `searches` a failure takes no time to explain, but names only what blocks an end. A caller that has found the
 * route already passes it as `result`.
 */
export function testRoute(world: World, saved: SavedRoute, searches = true, result?: RouteResult): RouteTest {
  const { id, name, from, to, doors, expect } = saved
  const query = { from, to, agent: agentOf(world, saved.agent).id }
  const tested = { id, ...(name !== undefined && { name }), agent: query.agent }
  const shouldReach = expect?.reachable ?? true
  return withDoors(world, doors, () => {
    const causes = explainRoute(world, query, searches && shouldReach ? Infinity : 0)
    if (causes.length > 0) {
      return { ...tested, passed: !shouldReach, reachable: false, failures: shouldReach ? causes : [] }
    }
    const found = result ?? solveRoute(world, query)
    const failures = shouldReach ? brokenLimits(world, saved, found) : [leakOn(found.smoothed)]
    const { cost, seconds } = found.route
    return { ...tested, passed: failures.length === 0, reachable: true, cost, seconds, failures }
  })
}
