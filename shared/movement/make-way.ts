/**
 * Where two cannot pass, the one with the right of way has it cleared. Whoever is on its route walks to the nearest
 * free place beside it, and pushes on those who stand between. One that has nowhere to go, as in a dead end, is let out
 * to the nearest fork first.
 */
import { distance, distanceToSegment, type Point } from '../base/geometry'
import { closestNode } from '../graph/closest-node'
import { nodePoint, type Graph } from '../graph/graph'
import { addEdgeSteps, addGapSteps } from '../route/graph-space'
import { addStep, endSearch, pathTo, runSearch, startSearch, type Space } from '../route/search'
import { isSweepClear } from '../surface/trace'
import { replan, routeEnd } from './searches'
import { MOST_STALLS } from './seek'
import { apart, groundWalker, toSteps } from './spots'
import { leastApart } from './steer'
import type { Body, Crowd, Detour } from './types'

const STEPS_BETWEEN_CLEARINGS = toSteps(0.3)
const STEPS_AFTER_FAILURE = toSteps(1.5)
const LONGEST_DETOUR_STEPS = toSteps(40)
const MOST_MOVED = 10
const MOST_NODES = 1500
/** One that was pushed from its goal comes after all who have yet to get to theirs. */
const RETURNING = 2 ** 40
const AROUND = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))

const touchOf = (a: Body, b: Body): number => a.radius + b.radius
const pointOf = ({ x, y }: Point): Point => ({ x, y })

function rankOf({ time }: Crowd, { detour, journey, lent }: Body): number {
  if (detour) return detour.rank
  if (!journey || journey.atEnd) return Infinity
  return Math.min(journey.rank + (journey.ended ? RETURNING : 0), time < lent.until ? lent.rank : Infinity)
}

/** From where the body stands, on its own floor. */
function lineAhead(body: Body): Point[] {
  const { detour, journey } = body
  const rest = detour ? detour.points.slice(detour.next) : journey?.legs[0]?.points.slice(journey.next)
  return [pointOf(body), ...(rest ?? [])]
}

const isOn = (line: readonly Point[], point: Point, reach: number): boolean =>
  line.some((to, at) => distanceToSegment(point, line[Math.max(0, at - 1)], to) < reach)

/** Whether the two cannot stand abreast anywhere near the second. */
function isNarrow(mover: Body, other: Body): boolean {
  const { blocked } = groundWalker(mover)
  const room = (touchOf(mover, other) + leastApart(mover, other)) / 2
  return !AROUND.some((way) => {
    const [x, y] = [other.x + way.x * other.radius, other.y + way.y * other.radius]
    return isSweepClear(blocked, room, x, y, x, y)
  })
}

/** The walk over nodes to the nearest that `accepts`, by steps that `allows`. `lineTo` gives the walk to a node so far. */
function nearestPlace(
  { world }: Crowd,
  body: Body,
  from: Point,
  allows: (from: Point, to: Point) => boolean,
  accepts: (point: Point, lineTo: () => Point[]) => boolean,
): Point[] | undefined {
  const graph = body.footing?.ground as Graph
  const floor = graph.floors[body.floor]
  const { index } = closestNode(floor, from)
  if (index < 0) return undefined
  const start = floor.firstNode + index
  const expand: Space['expand'] = (node, _parent, steps) => {
    addEdgeSteps(floor, node, 0xff, steps)
    addGapSteps(floor, node, 'cost', steps)
    const here = node === start ? from : nodePoint(graph, node)
    const { count, nodes } = steps
    steps.count = 0
    for (let step = 0; step < count; step++) {
      const there = nodePoint(graph, nodes[step])
      if (allows(here, there)) addStep(steps, nodes[step], distance(here, there))
    }
  }
  const search = startSearch(world.spareScratch, { size: graph.size, mostSteps: 24, expand }, start, -1)
  let found: Point[] | undefined
  search.observe = (node) => {
    const lineTo = (): Point[] => pathTo(search, node).map((each) => nodePoint(graph, each))
    if (accepts(nodePoint(graph, node), lineTo)) found = lineTo()
  }
  while (!found && search.expanded < MOST_NODES && runSearch(search, 1) === 'running');
  endSearch(world.spareScratch, search)
  return found
}

/** Allows no step through any of these bodies. */
const passing =
  (body: Body, others: readonly Body[]) =>
  (from: Point, to: Point): boolean =>
    others.every(
      (other) => distanceToSegment(other, from, to) >= Math.min(distance(other, from), touchOf(body, other) / 2),
    )

interface Clearing {
  crowd: Crowd
  rank: number
  /** Those that may be moved, and those that may not. */
  loose: Body[]
  fixed: Body[]
}

/** Gives a detour to the blocker, and to all that it has to push on. False if there is no room for them. */
function clear({ crowd, rank, loose, fixed }: Clearing, mover: Body, blocker: Body, isLastResort = false): boolean {
  const line = lineAhead(mover)
  const end = line[line.length - 1]
  const touch = touchOf(mover, blocker)
  // Whoever is pushed past the place where the mover will stop would have to come back through it.
  const mayPassEnd =
    isLastResort ||
    !blocker.journey ||
    (!blocker.detour && isOn(lineAhead(blocker), end, touch)) ||
    distance(blocker, end) < touch
  const others = loose.filter((body) => body !== mover)
  const walks = new Map([[blocker, [pointOf(blocker)]]])
  const whereIs = (body: Body): Point => walks.get(body)?.at(-1) ?? body
  for (let round = 0; ; round++) {
    const body = [...walks.keys()].find((each) => isOn(line, whereIs(each), touchOf(mover, each)))
    if (!body) break
    const passes = passing(body, [mover, ...fixed])
    const isFree = (point: Point): boolean =>
      !isOn(line, point, touchOf(mover, body)) &&
      others.every((other) => other === body || distance(whereIs(other), point) >= leastApart(body, other))
    const allows = (from: Point, to: Point): boolean =>
      passes(from, to) && (mayPassEnd || distanceToSegment(end, from, to) > touch / 4)
    const path = round < MOST_MOVED && nearestPlace(crowd, body, whereIs(body), allows, isFree)
    if (!path) return false
    const between = others
      .filter((other) => other !== body && isOn(path, whereIs(other), leastApart(body, other) / 2))
      .map((other) => {
        const gaps = path.map((point) => distance(point, whereIs(other)))
        return { body: other, at: gaps.indexOf(Math.min(...gaps)) }
      })
      .filter(({ at }) => at > 0)
    // Each takes the place of the next, and the last the free one.
    const chain = [{ body, at: 0 }, ...between.sort((a, b) => a.at - b.at)]
    chain.forEach(({ body, at }, place) => {
      const stretch = path.slice(at, (chain[place + 1]?.at ?? path.length) + 1)
      const walk = walks.get(body) ?? [pointOf(body)]
      walks.set(body, [...walk, ...stretch.filter((point, each) => each > 0 || distance(point, whereIs(body)) > 0)])
    })
  }
  const earlier = [...walks.keys()].flatMap(({ detour }) => (detour?.other === mover ? detour.trail : []))
  const trail = [...new Set([...earlier, ...[...walks.values()].flat()])]
  for (const [body, points] of walks) setDetour(crowd, body, { points, other: mover, rank, trail, leads: false })
  return true
}

function setDetour(
  { time }: Crowd,
  body: Body,
  detour: Pick<Detour, 'points' | 'other' | 'rank' | 'trail' | 'leads'>,
): void {
  body.detour = { ...detour, next: 0, lastOnRoute: pointOf(body), until: time + LONGEST_DETOUR_STEPS, isParked: false }
  body.stalls = 0
}

/** Lets the blocker out past the mover, to the first fork at which the mover can back into another branch. */
function letOut(clearing: Clearing, mover: Body, blocker: Body): boolean {
  const { crowd, rank, fixed } = clearing
  const touch = touchOf(mover, blocker)
  const line = lineAhead(mover)
  const beyond: Point[][] = []
  const before = blocker.detour
  const isAtFork = (point: Point, lineTo: () => Point[]): boolean => {
    const path = isOn(line, point, touch) ? [] : lineTo()
    if (!isOn(path, mover, touch / 2)) return false
    const isFork = beyond
      .slice(-8)
      .some((other) => !isOn(path, other[other.length - 1], touch) && !isOn(other, point, touch))
    beyond.push(path)
    if (!isFork) return false
    const points = [pointOf(blocker), ...path.filter((each) => distance(each, blocker) > 0)]
    setDetour(crowd, blocker, { points, other: mover, rank, trail: points, leads: true })
    if (clear(clearing, blocker, mover)) return true
    blocker.detour = before
    return ++tries > MOST_MOVED
  }
  let tries = 0
  nearestPlace(crowd, blocker, blocker, passing(blocker, fixed), isAtFork)
  return blocker.detour !== before
}

/** Has the way cleared for a body that another blocks in a narrow place. Returns whether that took a search. */
export function makeWay(crowd: Crowd, body: Body, near: readonly Body[]): boolean {
  const { desired, detour } = body
  const { time } = crowd
  if (time < body.clearsAt) return false
  body.clearsAt = time + STEPS_BETWEEN_CLEARINGS
  const isAhead = (other: Body): boolean =>
    distance(body, other) < 1.5 * touchOf(body, other) &&
    (other.x - body.x) * desired.x + (other.y - body.y) * desired.y > 0 &&
    isOn(lineAhead(body).slice(0, 6), other, leastApart(body, other))
  const [blocker] = near.filter(isAhead).sort((a, b) => distance(body, a) - distance(body, b))
  if (!blocker || !isNarrow(body, blocker)) return false
  const rank = rankOf(crowd, body)
  const goesAway = (blocker.x - body.x) * blocker.desired.x + (blocker.y - body.y) * blocker.desired.y > 0
  if (blocker.desired.distance > 0 && goesAway) {
    if (rank < rankOf(crowd, blocker)) blocker.lent = { rank, until: time + 2 * STEPS_BETWEEN_CLEARINGS }
    if (body.stalls < 2) return false
  }
  const isFixed = (other: Body): boolean =>
    other.holdsGround ||
    other.isHeld ||
    !other.canStand ||
    other.journey?.isOnLink === true ||
    rankOf(crowd, other) < rank
  const ends = [body, blocker].map(({ journey }) => journey && routeEnd(journey))
  const sharesGoal =
    !detour && blocker.journey?.atEnd && ends[0] && ends[1] && apart(ends[0], ends[1]) < leastApart(body, blocker)
  if (isFixed(blocker) || sharesGoal) return false
  // One that is making way itself has that planned anew, now that more are in the way.
  const [mover, moved] = detour && !detour.leads ? [detour.other, body] : [body, blocker]
  const around = crowd.bodies.filter((other) => apart(other, body) < 64 * touchOf(body, blocker))
  const others = around.filter((other) => other !== mover)
  const clearing = {
    crowd,
    rank,
    loose: around.filter((other) => other === mover || !isFixed(other)),
    fixed: others.filter(isFixed),
  }
  const isCleared =
    clear(clearing, mover, moved) ||
    (mover.detour === undefined && (letOut(clearing, mover, moved) || clear(clearing, mover, moved, true)))
  if (!isCleared) body.clearsAt = time + STEPS_AFTER_FAILURE
  return true
}

function hasPassed(body: Body, { other, trail, rank }: Detour): boolean {
  const { journey, detour } = other
  if (other.floor !== body.floor) return true
  // One that backs off to let another out will be back. One that has lost its right of way is not waited for.
  if (detour && !detour.leads) return detour.rank !== rank
  if (detour?.isParked) return true
  if (!detour && (!journey || journey.atEnd || journey.legs.length === 0)) return true
  if (!detour && journey?.isAdrift) return false
  const line = lineAhead(other)
  return !trail.some((point) => isOn(line, point, touchOf(body, other)))
}

/** Ends a detour once the other has passed, or is getting nowhere. */
export function reviewDetour(crowd: Crowd, body: Body, detour: Detour): void {
  const { time, tick } = crowd
  const isDue = time % STEPS_BETWEEN_CLEARINGS < tick
  if (
    !isDue ||
    (time < detour.until && Math.max(body.stalls, detour.other.stalls) < MOST_STALLS && !hasPassed(body, detour))
  )
    return
  body.detour = undefined
  if (body.journey) replan(crowd, body, body.journey)
}
