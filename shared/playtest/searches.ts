/** Finds actors' routes, a share of the work in each step. The share is counted in nodes, never in time. */
import { distance, type Point } from '../base/geometry'
import { versionOf } from '../graph/graph'
import { advanceRoute, cancelRoute, isStale, startRoute, type RouteJob } from '../world/find-path'
import type { RouteResult, Stretch } from '../world/route-points'
import { planningGraph, planningWorld } from './doors'
import { apart, toPlace } from './spots'
import type { Journey, LiveActor, Playtest, RouteLeg, Spot } from './types'

const NODES_PER_STEP = 8000
/** While the designer paints, the next dab is likely to spoil the work, so it is done only once in so many steps. */
const STEPS_AFTER_EDIT = 5
/** What a route costs besides its search, and smoothing for each node of its path, in nodes. */
const ROUTE_WORK = 100
const SMOOTHING_WORK = 10

function legOf({ points, exit }: Stretch, floor: number): RouteLeg {
  const link = exit && {
    id: exit.link.id,
    cost: exit.linkCost,
    exit: { ...exit.exit.point, floor: exit.exit.floor.floor },
  }
  const distinct = points.filter((point, index) => index === 0 || distance(points[index - 1], point) > 0)
  return { floor, points: distinct.map(({ x, y }): Point => ({ x, y })), link }
}

export function routeEnd({ legs }: Journey): Spot | undefined {
  const leg = legs.at(-1)
  return leg && { ...leg.points[leg.points.length - 1], floor: leg.floor }
}

function adoptRoute({ world }: RouteJob, journey: Journey, { route, smoothed }: RouteResult): void {
  const before = routeEnd(journey)
  journey.legs = smoothed.map((stretch) => legOf(stretch, world.surfaces.indexOf(stretch.walker.surface)))
  journey.next = 0
  journey.reaches = route.status === 'found'
  const after = routeEnd(journey)
  if (before && after && apart(before, after) === 0) return
  journey.atEnd = journey.ended = false
  journey.crowdReach = 0
}

function startSearch(playtest: Playtest, actor: LiveActor, journey: Journey): RouteJob {
  const { world } = playtest
  const query = { from: toPlace(world, actor), to: toPlace(world, journey.to), agent: actor.agent.id, partial: true }
  journey.version = versionOf(planningGraph(playtest, actor))
  return startRoute(planningWorld(playtest, actor), query)
}

export function cancelSearch(playtest: Playtest, actor: LiveActor): void {
  playtest.waiting.delete(actor)
  if (playtest.search?.actor !== actor) return
  cancelRoute(playtest.search.job)
  playtest.search = undefined
}

export function isSearching({ waiting, search }: Playtest, actor: LiveActor): boolean {
  return waiting.has(actor) || search?.actor === actor
}

/** The actor keeps to the route that it has until the new one comes. The player's comes at once. */
export function requestRoute(playtest: Playtest, actor: LiveActor, journey: Journey): void {
  journey.version = versionOf(planningGraph(playtest, actor))
  journey.askedAt = playtest.step
  if (actor === playtest.player) {
    const job = startSearch(playtest, actor, journey)
    adoptRoute(job, journey, advanceRoute(job, Infinity) as RouteResult)
  } else if (playtest.search?.actor !== actor) playtest.waiting.add(actor)
}

/** Those who have no route at all go before those who only want a better one. */
function nextInLine({ waiting }: Playtest): LiveActor | undefined {
  for (const actor of waiting) if (actor.journey?.legs.length === 0) return actor
  return waiting.values().next().value
}

export function runSearches(playtest: Playtest): void {
  const isEditing = playtest.step <= playtest.editedAt + STEPS_AFTER_EDIT
  if (isEditing && playtest.step % STEPS_AFTER_EDIT !== 0) return
  for (let budget = isEditing ? NODES_PER_STEP / 4 : NODES_PER_STEP; budget > 0;) {
    const actor = playtest.search?.actor ?? nextInLine(playtest)
    if (!actor?.journey) return
    playtest.waiting.delete(actor)
    // A search that an edit has spoilt runs again in one go, or it would never end while the designer paints.
    const isSpoilt = playtest.search && isStale(playtest.search.job)
    if (isSpoilt) cancelSearch(playtest, actor)
    const { job } = (playtest.search ??= { actor, job: startSearch(playtest, actor, actor.journey) })
    const before = job.search?.expanded() ?? 0
    const result = advanceRoute(job, isSpoilt ? Infinity : budget)
    if (!result) return
    budget -= (job.search?.expanded() ?? 0) - before + ROUTE_WORK + SMOOTHING_WORK * result.route.nodeCount
    playtest.search = undefined
    adoptRoute(job, actor.journey, result)
  }
}
