/** Chooses what a route's search runs over. It is built when first needed, and changes no route's cost. */
import { distance } from '../base/geometry'
import { finish, type Work } from '../base/work'
import { buildGraph, type Graph } from '../graph/graph'
import { distanceHeuristic } from '../route/heuristic'
import { jumpSpace } from '../route/jump-points'
import { buildJumpTables } from '../route/jump-tables'
import { landmarkHeuristic, measureLandmarks } from '../route/landmarks'
import type { PortalQuery } from '../route/portals/portal-ends'
import { createPortalGraph, updatePortalGraph } from '../route/portals/portal-graph'
import { measurePortalLandmarks, portalLandmarkHeuristic, tidyLandmarks } from '../route/portals/portal-landmarks'
import { portalDistanceHeuristic } from '../route/portals/portal-search'
import type { Heuristic, Space } from '../route/search'
import {
  agentOf,
  graphOf,
  uncoveredWalkers,
  type NodeSpeedUps,
  type PortalSpeedUps,
  type SpeedUps,
  type World,
} from './world'

/** A shorter route, in cells, is found as quickly without landmarks, and so never waits for their repair. */
const LEAST_LANDMARK_DISTANCE = 48

/** In nodes. */
const JUMP_BLOCK = 32

export function speedUpsOf(world: World, graph: Graph): SpeedUps {
  let speedUps = world.speedUps.get(graph)
  if (!speedUps) world.speedUps.set(graph, (speedUps = { isPrepared: false }))
  return speedUps
}

export function withoutCovers(world: World, graph: Graph): Graph {
  if (world.surfaces.every(({ covers }) => covers.size === 0)) return graph
  return buildGraph(uncoveredWalkers(world, graph.floors[0].walker.agent), world.links)
}

function nodeSpeedUpsOf(world: World, graph: Graph): NodeSpeedUps {
  const speedUps = speedUpsOf(world, graph)
  const nodes = (speedUps.nodes ??= { jumps: finish(buildJumpTables(graph, Infinity)) })
  if (speedUps.isPrepared) nodes.landmarks ??= measureLandmarks(graph, withoutCovers(world, graph))
  return nodes
}

export function portalSpeedUpsOf(world: World, graph: Graph): PortalSpeedUps {
  const speedUps = speedUpsOf(world, graph)
  const portals = (speedUps.portals ??= { portals: createPortalGraph(graph), spareScratch: [] })
  updatePortalGraph(portals.portals)
  if (speedUps.isPrepared) portals.landmarks ??= finish(measurePortalLandmarks(portals.portals, portals.spareScratch))
  return portals
}

/** Prepares for any-angle routes in steps, unless the game does so itself meanwhile. */
export function* preparingWork(world: World, graph: Graph): Work {
  const held = portalSpeedUpsOf(world, graph)
  const work = measurePortalLandmarks(held.portals, held.spareScratch)
  while (!held.landmarks) {
    const step = work.next()
    if (step.done) held.landmarks = step.value
    else yield step.value
  }
}

/** Builds in steps what a search over nodes would build at once, unless one does so meanwhile. */
export function* jumpTableWork(world: World, graph: Graph): Work {
  const speedUps = speedUpsOf(world, graph)
  for (const work = buildJumpTables(graph, JUMP_BLOCK); !speedUps.nodes;) {
    const { done, value } = work.next()
    if (done) speedUps.nodes = { jumps: value }
    else yield value
  }
}

/** Catches up in steps with the edits since the last any-angle route. */
export function* tidyingWork(world: World, graph: Graph): Work {
  const { landmarks } = portalSpeedUpsOf(world, graph)
  if (landmarks) yield* tidyLandmarks(landmarks)
}

export function routeSpace(world: World, graph: Graph, start: number, goal: number): Space {
  const { jumps, landmarks } = nodeSpeedUpsOf(world, graph)
  const heuristic = distanceHeuristic(graph, start, goal)
  return jumpSpace(graph, jumps, goal, landmarks ? landmarkHeuristic(graph, landmarks, goal, heuristic) : heuristic)
}

export function portalHeuristic(world: World, query: PortalQuery): Heuristic {
  const { portals, start, goal } = query
  const { landmarks } = portalSpeedUpsOf(world, portals.graph)
  const plain = portalDistanceHeuristic(query)
  const isNear = start.floor === goal.floor && distance(start.point, goal.point) < LEAST_LANDMARK_DISTANCE
  const isJoined = start.ids.length > 0 && goal.ids.length > 0
  return landmarks && isJoined && !isNear ? portalLandmarkHeuristic(landmarks, start, goal, plain) : plain
}

/**
 * Spends time and memory now to make later searches faster, for one agent or for all. That is for the planner of each
 * agent's own mode. The other planner is prepared by the first query that asks for it.
 */
export function prepareWorld(world: World, agentId?: string): void {
  for (const agent of agentId === undefined ? world.agents : [agentOf(world, agentId)]) {
    const graph = graphOf(world, agent.id)
    const speedUps = speedUpsOf(world, graph)
    speedUps.isPrepared = true
    for (const each of [speedUps.nodes, speedUps.portals]) if (each) each.landmarks = undefined
    if (agent.smooth === 'any-angle') portalSpeedUpsOf(world, graph)
    else nodeSpeedUpsOf(world, graph)
  }
}
