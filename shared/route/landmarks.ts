/**
 * The ALT heuristic (Goldberg and Harrelson): distances to a few landmarks, measured ahead of time, give a lower bound
 * by the triangle inequality.
 *
 * It stays consistent as long as a landmark's distances at the two ends of each edge differ by no more than the edge
 * costs. That is checked again wherever the graph changes, and a landmark that fails is no longer used. Distances are
 * measured with no door closed and no obstacle standing, so those, which only remove edges, never invalidate one.
 */
import type { Region } from '../base/region'
import { connectivityOf, islandOf } from '../graph/connectivity'
import { FORWARD } from '../graph/directions'
import { boxIndex, joinsOf, type FloorGraph } from '../graph/floor-graph'
import { changesSince, type Graph } from '../graph/graph'
import { cheaperWay, fieldCostsOf, fillDistanceField } from './distance-field'
import { sideEdgesOf } from './graph-space'
import type { Heuristic } from './search'

export interface Landmarks {
  count: number
  /** `count` numbers for each node, side by side. Each island has its own landmarks. */
  costs: Float64Array
  /** A bit for each landmark that holds on every edge between neighbours. */
  sound: number
  /** Those that hold on every link and gap edge too. */
  usable: number
  /** The graph's revision for which both were checked. */
  revision: number
}

/** Eight fill one cache line. A very large graph gets fewer, to stay within `MOST_BYTES`. */
const MOST_LANDMARKS = 8
const MOST_BYTES = 2 ** 29
/** For gap nodes that no edge joins to a box. Unlike infinity, it can be subtracted from itself. */
const FAR = 1e300

/** Each landmark is the node that is furthest from all before it. An island's first is its topmost node. */
function measure({ count, costs }: Landmarks, graph: Graph): void {
  const { islandCount } = connectivityOf(graph)
  const islands = new Int32Array(graph.gapNumbers.first).fill(-1)
  const sources = new Array<number>(islandCount)
  for (const { areas, firstNode } of graph.floors) {
    for (let index = 0, node = firstNode; index < areas.length; index++, node++) {
      if (areas[index] !== 0) sources[(islands[node] = islandOf(graph, node))] ??= node
    }
  }
  const fieldCosts = fieldCostsOf(graph)
  const field = new Float64Array(graph.size)
  for (let landmark = 0; landmark < count; landmark++) {
    fillDistanceField(fieldCosts, sources.filter(Number.isInteger), field)
    const furthest = new Float64Array(islandCount)
    for (let node = 0; node < graph.gapNumbers.first; node++) {
      const island = islands[node]
      if (island < 0) continue
      let nearest = (costs[node * count + landmark] = field[node])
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
        if (!(joinsOf(floor, index) & (1 << direction))) continue
        const other = index + floor.offsets[direction]
        const cost = cheaperWay(floor, index, direction)
        landmarks.sound = holdingOn(landmarks, landmarks.sound, floor.firstNode + index, floor.firstNode + other, cost)
      }
    }
  }
}

/** Gap nodes come and go with doors and obstacles, so their distances are carried over from the nodes beside them. */
function measureGapNodes(graph: Graph, landmarks: Landmarks, edges: Map<number, { to: number; cost: number }[]>): void {
  const { count } = landmarks
  const { first } = graph.gapNumbers
  if (landmarks.costs.length < count * graph.size) {
    const { costs } = landmarks
    landmarks.costs = new Float64Array(count * graph.size)
    landmarks.costs.set(costs)
  }
  const { costs } = landmarks
  costs.fill(FAR, count * first)
  const waiting = new Set(edges.keys())
  for (const node of waiting) {
    waiting.delete(node)
    let hasFallen = false
    for (const { to, cost } of edges.get(node) ?? []) {
      for (let each = 0; each < count; each++) {
        if (costs[to * count + each] + cost >= costs[node * count + each]) continue
        costs[node * count + each] = costs[to * count + each] + cost
        hasFallen = true
      }
    }
    if (hasFallen) for (const { to } of edges.get(node) ?? []) if (to >= first) waiting.add(to)
  }
}

/** An obstacle can move a link to another node, or leave a gap, and take that back. */
function checkSideEdges(graph: Graph, landmarks: Landmarks): void {
  const { linkEdges, gapLabels } = connectivityOf(graph)
  const gapEdges = new Map([...gapLabels.keys()].map((node) => [node, sideEdgesOf(graph, node)]))
  measureGapNodes(graph, landmarks, gapEdges)
  let holding = landmarks.sound
  for (const { entry, exit, cost } of linkEdges) holding = holdingOn(landmarks, holding, entry.node, exit.node, cost)
  for (const [node, edges] of gapEdges) {
    for (const { to, cost } of edges) holding = holdingOn(landmarks, holding, node, to, cost)
  }
  landmarks.usable = holding
  landmarks.revision = graph.revision
}

/** Measures on `uncovered`, the same graph without its doors and obstacles. */
export function measureLandmarks(graph: Graph, uncovered: Graph): Landmarks {
  const count = Math.min(MOST_LANDMARKS, Math.floor(MOST_BYTES / (8 * graph.size)))
  const landmarks = {
    count,
    costs: new Float64Array(count * graph.size),
    sound: (1 << count) - 1,
    usable: 0,
    revision: 0,
  }
  if (count > 0) measure(landmarks, uncovered)
  checkSideEdges(graph, landmarks)
  return landmarks
}

/** Raises each of `plain`'s estimates to the best bound that a sound landmark gives. */
export function landmarkHeuristic(graph: Graph, landmarks: Landmarks, goal: number, plain: Heuristic): Heuristic {
  if (landmarks.revision !== graph.revision) {
    for (const { floor, nodes } of changesSince(graph, landmarks.revision)) recheck(landmarks, floor, nodes)
    checkSideEdges(graph, landmarks)
  }
  const { count, costs, usable } = landmarks
  if (usable === 0) return plain
  // No comparison with NaN holds, so a landmark that is not usable raises nothing.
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
