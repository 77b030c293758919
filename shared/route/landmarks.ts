/**
 * Landmarks (Goldberg and Harrelson): a sharper estimate for any graph, from costs measured ahead of time.
 *
 * Each landmark gives every node a number, such that the numbers at the two ends of an edge differ by no more than
 * the edge costs. So along any path they differ by no more than the path costs, and the difference between a node and
 * the goal is a lower bound. That is all that exactness rests on, and it is checked again wherever the graph is
 * repaired: a landmark that fails is set aside. They are measured with no door closed and no obstacle standing, so
 * those, which only take edges away, leave them true.
 */
import type { Region } from '../base/region'
import { FORWARD } from '../graph/directions'
import { boxIndex, type FloorGraph } from '../graph/floor-graph'
import type { Graph, RepairListener } from '../graph/graph'
import { islandOf, joinsOf, type Joins } from '../graph/joins'
import type { Estimate } from './search'
import { cheaperWay, createMedium, spreadWave } from './wave'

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

/** Each landmark is the node that is furthest from all before it. An island's first is its topmost node. */
function measure({ count, costs }: Landmarks, graph: Graph): void {
  const { islandCount } = joinsOf(graph)
  const islands = new Int32Array(graph.size).fill(-1)
  const sources = new Array<number>(islandCount)
  for (const { areas, firstNode } of graph.floors) {
    for (let index = 0, node = firstNode; index < areas.length; index++, node++) {
      if (areas[index] !== 0) sources[(islands[node] = islandOf(graph, node))] ??= node
    }
  }
  const medium = createMedium(graph)
  const wave = new Float64Array(graph.size)
  for (let landmark = 0; landmark < count; landmark++) {
    spreadWave(medium, sources, wave)
    const furthest = new Float64Array(islandCount)
    for (let node = 0; node < graph.size; node++) {
      const island = islands[node]
      if (island < 0) continue
      let nearest = (costs[node * count + landmark] = wave[node])
      for (let each = 0; each < landmark && nearest > furthest[island]; each++) {
        nearest = Math.min(nearest, costs[node * count + each])
      }
      if (nearest <= furthest[island]) continue
      furthest[island] = nearest
      sources[island] = node
    }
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
        const cost = cheaperWay(floor, index, direction)
        landmarks.sound = holdingOn(landmarks, landmarks.sound, floor.firstNode + index, floor.firstNode + other, cost)
      }
    }
  }
}

/** Measures on `uncovered`, the same graph without its doors and obstacles, and follows `graph` from then on. */
export function measureLandmarks(graph: Graph, uncovered: Graph): Landmarks {
  const count = Math.min(MOST_LANDMARKS, Math.floor(MOST_BYTES / (8 * graph.size)))
  const costs = new Float64Array(count * graph.size)
  const listener: RepairListener = (floor, nodes) => recheck(landmarks, floor, nodes)
  const landmarks: Landmarks = { count, costs, sound: (1 << count) - 1, joins: undefined, soundOnLinks: 0, listener }
  if (count > 0) measure(landmarks, uncovered)
  graph.listeners.add(listener)
  return landmarks
}

/** Raises each of `plain`'s estimates to the best bound that a sound landmark gives. */
export function landmarkEstimate(graph: Graph, landmarks: Landmarks, goal: number, plain: Estimate): Estimate {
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
  // No comparison with NaN holds, so a landmark that is set aside raises nothing.
  const atGoal: number[] = []
  for (let each = 0; each < count; each++) atGoal.push((usable >> each) & 1 ? costs[goal * count + each] : NaN)
  return (steps) => {
    plain(steps)
    const { nodes, estimates } = steps
    for (let step = 0; step < steps.count; step++) {
      let best = estimates[step]
      for (let each = 0, first = nodes[step] * count; each < count; each++) {
        const bound = Math.abs(costs[first + each] - atGoal[each])
        if (bound > best) best = bound
      }
      estimates[step] = best
    }
  }
}
