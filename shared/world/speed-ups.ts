/** Chooses what a route's search runs over. Every choice gives a cheapest path. */
import { connectivityOf } from '../graph/connectivity'
import { buildGraph, type Graph } from '../graph/graph'
import { distanceHeuristic } from '../route/heuristic'
import { jumpSpace } from '../route/jump-points'
import { createJumpTables } from '../route/jump-tables'
import { landmarkHeuristic, measureLandmarks } from '../route/landmarks'
import type { Space } from '../route/search'
import { agentOf, graphOf, uncoveredWalkers, type SpeedUps, type World } from './world'

function speedUpsOf(world: World, graph: Graph): SpeedUps {
  let speedUps = world.speedUps.get(graph)
  if (!speedUps) world.speedUps.set(graph, (speedUps = { jumps: createJumpTables(graph), landmarks: undefined }))
  return speedUps
}

export function routeSpace(world: World, graph: Graph, goal: number): Space {
  const { jumps, landmarks } = speedUpsOf(world, graph)
  const heuristic = distanceHeuristic(graph, goal)
  return jumpSpace(graph, jumps, goal, landmarks ? landmarkHeuristic(graph, landmarks, goal, heuristic) : heuristic)
}

export function withoutCovers(world: World, graph: Graph): Graph {
  if (world.surfaces.every(({ covers }) => covers.size === 0)) return graph
  return buildGraph(uncoveredWalkers(world, graph.floors[0].walker.agent), world.links)
}

/** Spends time and memory now to make later searches faster, for one agent or for all. */
export function prepareWorld(world: World, agentId?: string): void {
  for (const agent of agentId === undefined ? world.agents : [agentOf(world, agentId)]) {
    const graph = graphOf(world, agent.id)
    const speedUps = speedUpsOf(world, graph)
    connectivityOf(graph)
    speedUps.landmarks = measureLandmarks(graph, withoutCovers(world, graph))
  }
}
