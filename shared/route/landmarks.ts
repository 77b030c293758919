/**
 * Landmarks (Goldberg and Harrelson): a sharper estimate for any graph, from costs measured ahead of time.
 *
 * Each landmark gives every node a number, such that the numbers at the two ends of an edge differ by no more than
 * the edge costs. So along any path they differ by no more than the path costs, and the difference between a node and
 * the goal is a lower bound. That is all that exactness rests on, and it is checked again wherever the graph is
 * repaired: a landmark that fails is set aside. They are measured with no door closed and no obstacle standing, so
 * those, which only take edges away, leave them true.
 */
import { FORWARD } from '../graph/directions'
import { edgeCost } from '../graph/edge-cost'
import { boxIndex, type FloorGraph } from '../graph/floor-graph'
import type { Graph, RepairListener } from '../graph/graph'
import { islandOf, joinsOf, type Joins } from '../graph/joins'
import type { Region } from '../level/grid'
import { lowestBit } from '../surface/mask'
import { backwardSpace, forwardSpace } from './graph-space'
import { costTo, endSearch, runSearch, startSearch, type Scratch, type Space, type Steps } from './search'

export interface Landmarks {
  count: number
  /** `count` numbers for each node, side by side. Each island has its own landmarks. */
  costs: Float64Array
  /** A bit for each landmark that holds on every edge between neighbours. */
  sound: number
  /** The joins whose links were last checked, and the landmarks that hold on them. */
  joins: Joins | undefined
  soundOnLinks: number
  listener: RepairListener
}

/** Eight fill one cache line. A very large graph gets fewer, to stay within `MOST_BYTES`. */
const MOST_LANDMARKS = 8
const MOST_BYTES = 2 ** 29
/** On a smaller island any search is quick. */
const LEAST_ISLAND = 64

/** Every edge and link both ways, so that a search takes the cheaper. */
function twoWaySpace(graph: Graph): Space {
  const forward = forwardSpace(graph)
  const climbs = graph.floors.some(({ walker }) => walker.surface.heights && walker.agent.climbCost > 0)
  const backward = backwardSpace(graph)
  const { linksTo } = joinsOf(graph)
  const expand: Space['expand'] = (node, parent, steps) => {
    forward.expand(node, parent, steps)
    if (climbs || (linksTo.size > 0 && linksTo.has(node))) backward.expand(node, parent, steps)
  }
  return { ...forward, mostSteps: 2 * forward.mostSteps, expand }
}

/** A node of each island that is worth having landmarks. */
function largeIslands(graph: Graph): number[] {
  const sizes = new Int32Array(joinsOf(graph).islandCount)
  const nodes: number[] = []
  // Looking at every seventh box is enough to tell large from small.
  for (const { areas, firstNode } of graph.floors) {
    for (let index = 0; index < areas.length; index += 7) {
      if (areas[index] === 0) continue
      if (++sizes[islandOf(graph, firstNode + index)] === Math.ceil(LEAST_ISLAND / 7)) nodes.push(firstNode + index)
    }
  }
  return nodes
}

/** Each landmark is the node that is furthest from all before it; the first, from wherever the island was entered. */
function measureIsland({ count, costs }: Landmarks, space: Space, start: number, spares: Scratch[]): void {
  let furthest = start
  for (let landmark = -1; landmark < count; landmark++) {
    const search = startSearch(spares, space, furthest, -1)
    let greatest = -1
    search.observe = (node) => {
      let nearest = (costs[node * count + Math.max(landmark, 0)] = costTo(search, node))
      for (let each = 0; each < landmark && nearest > greatest; each++)
        nearest = Math.min(nearest, costs[node * count + each])
      if (nearest <= greatest) return
      greatest = nearest
      furthest = node
    }
    runSearch(search)
    endSearch(spares, search)
  }
}

/** Those of `candidates` whose numbers at two nodes differ by no more than `cost`, allowing for rounding. */
function holdingOn({ count, costs }: Landmarks, candidates: number, from: number, to: number, cost: number): number {
  let holding = candidates
  for (let each = 0; each < count; each++) {
    const here = costs[from * count + each]
    if (Math.abs(here - costs[to * count + each]) > cost + 1e-13 * (here + cost)) holding &= ~(1 << each)
  }
  return holding
}

function recheck(landmarks: Landmarks, floor: FloorGraph, nodes: Region): void {
  for (let row = nodes.top; row < nodes.bottom && landmarks.sound !== 0; row++) {
    for (let index = boxIndex(floor, nodes.left, row); index < boxIndex(floor, nodes.right, row); index++) {
      for (const direction of FORWARD) {
        if (!(floor.edges[index] & (1 << direction))) continue
        const other = index + floor.offsets[direction]
        const cost = Math.min(edgeCost(floor, index, direction), edgeCost(floor, other, direction ^ 2))
        landmarks.sound = holdingOn(landmarks, landmarks.sound, floor.firstNode + index, floor.firstNode + other, cost)
      }
    }
  }
}

/** Measures on `uncovered`, the same graph without its doors and obstacles, and follows `graph` from then on. */
export function measureLandmarks(graph: Graph, uncovered: Graph, spares: Scratch[]): Landmarks {
  const count = Math.min(MOST_LANDMARKS, Math.floor(MOST_BYTES / (8 * graph.size)))
  const costs = new Float64Array(count * graph.size)
  const listener: RepairListener = (floor, nodes) => recheck(landmarks, floor, nodes)
  const landmarks: Landmarks = { count, costs, sound: (1 << count) - 1, joins: undefined, soundOnLinks: 0, listener }
  const space = twoWaySpace(uncovered)
  if (count > 0) for (const node of largeIslands(uncovered)) measureIsland(landmarks, space, node, spares)
  graph.listeners.add(listener)
  return landmarks
}

/** Raises each of `plain`'s estimates to the best bound that a sound landmark gives. */
export function landmarkEstimate(
  graph: Graph,
  landmarks: Landmarks,
  goal: number,
  plain: (steps: Steps) => void,
): (steps: Steps) => void {
  const joins = joinsOf(graph)
  if (landmarks.joins !== joins) {
    // An obstacle can move a link to another node, and back.
    landmarks.joins = joins
    landmarks.soundOnLinks = joins.linkEdges.reduce(
      (holding, { entry, exit, cost }) => holdingOn(landmarks, holding, entry.node, exit.node, cost),
      -1,
    )
  }
  const { count, costs } = landmarks
  const usable = landmarks.sound & landmarks.soundOnLinks
  if (usable === 0) return plain
  return (steps) => {
    plain(steps)
    const { nodes, estimates } = steps
    for (let step = 0; step < steps.count; step++) {
      let best = estimates[step]
      for (let left = usable; left !== 0; left &= left - 1) {
        const each = lowestBit(left)
        const bound = Math.abs(costs[nodes[step] * count + each] - costs[goal * count + each])
        if (bound > best) best = bound
      }
      estimates[step] = best
    }
  }
}
