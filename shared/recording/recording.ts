/** A recording of the one search and of smoothing, made through their observers. Lengths are in world units. */
import type { Point } from '../base/geometry'
import type { Region } from '../base/region'
import { toWorldPoint } from '../level/grid'
import { forwardSpace } from '../route/graph-space'
import { distanceHeuristic } from '../route/heuristic'
import { readPath, type GraphPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Search, type Space } from '../route/search'
import type { Verdict } from '../route/shortcut'
import type { RouteQuery } from '../route/types'
import { planRoute, type Plan } from '../world/plan'
import { smoothStretch, stretchesOf } from '../world/route-points'
import { agentOf, type World } from '../world/world'

export const SEARCH_METHODS = ['astar', 'dijkstra'] as const
export type SearchMethod = (typeof SEARCH_METHODS)[number]

/** A longer search is recorded only this far. */
const MOST_RECORDED_STEPS = 2_000_000

/** Where one floor's nodes lie: as in its graph. */
export interface RecordedFloor {
  id: string
  firstNode: number
  stride: number
  extent: Region
}

/** An entry is made each time that a node is opened or gets cheaper. The first is the start's. */
export interface SearchTape {
  nodes: Int32Array
  costs: Float64Array
  estimates: Float64Array
  /** The entry of the node's parent, and the node's own earlier entry; -1 for none. */
  parents: Int32Array
  replaced: Int32Array
  /** By step: the entry that it closed, and how many entries there were after it. */
  closed: Int32Array
  entryCounts: Int32Array
}

/** A line on one floor, between links. */
export interface RecordedLine {
  floor: string
  points: Point[]
}

export interface RecordedShortcut {
  /** It would put `points` in the place of `count` points of this line, from `first` on. */
  line: number
  first: number
  count: number
  points: Point[]
  verdict: Verdict
}

export interface Recording {
  /** `cut` if the search was too long to record to its end. */
  status: 'found' | 'cut'
  /** The level's corner, and the distance between nodes. */
  origin: Point
  spacing: number
  floors: RecordedFloor[]
  /** Every node is below this. */
  size: number
  goal: number
  tape: SearchTape
  /** The path before smoothing. */
  lines: RecordedLine[]
  shortcuts: RecordedShortcut[]
}

export type RecordingResult = Recording | { status: 'unreachable'; reason: string }

function estimateAt(space: Space, node: number): number {
  const steps = { count: 1, nodes: Int32Array.of(node), costs: new Float64Array(1), estimates: new Float64Array(1) }
  space.heuristic?.(steps)
  return steps.estimates[0]
}

/** Returns a function that gives the tape so far. */
function startTape(search: Search, start: number, cellSize: number): () => SearchTape {
  const { space } = search
  const [nodes, costs, estimates] = [[start], [0], [estimateAt(space, start) * cellSize]]
  const [parents, replaced] = [[-1], [-1]]
  const closed: number[] = []
  const entryCounts: number[] = []
  // One more than each node's latest entry.
  const latest = new Int32Array(space.size)
  latest[start] = 1
  search.observe = (node, improved) => {
    const entry = latest[node] - 1
    for (let step = 0; step < improved.count; step++) {
      const next = improved.nodes[step]
      costs.push(improved.costs[step] * cellSize)
      estimates.push(space.heuristic ? improved.estimates[step] * cellSize : 0)
      parents.push(entry)
      replaced.push(latest[next] - 1)
      latest[next] = nodes.push(next)
    }
    closed.push(entry)
    entryCounts.push(nodes.length)
  }
  return () => ({
    nodes: new Int32Array(nodes),
    costs: new Float64Array(costs),
    estimates: new Float64Array(estimates),
    parents: new Int32Array(parents),
    replaced: new Int32Array(replaced),
    closed: new Int32Array(closed),
    entryCounts: new Int32Array(entryCounts),
  })
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y

function recordSmoothing(
  world: World,
  query: RouteQuery,
  plan: Plan,
  path: GraphPath,
): Pick<Recording, 'lines' | 'shortcuts'> {
  const inWorld = (points: readonly Point[]): Point[] =>
    points
      .filter((point, index) => index === 0 || !isSame(point, points[index - 1]))
      .map((point) => toWorldPoint(world.grid, point))
  const shortcuts: RecordedShortcut[] = []
  const lines = stretchesOf(plan, path).map((stretch, line) => {
    const present = inWorld(stretch.points)
    smoothStretch(stretch, query.smooth ?? agentOf(world, query.agent).smooth, (before, after, verdict) => {
      const [old, points] = [inWorld(before), inWorld(after)]
      // An end that stands on its node is there twice, and dropping the twin changes nothing that can be seen.
      if (old.length === points.length && old.every((point, index) => isSame(point, points[index]))) return
      const first = present.findIndex((point) => isSame(point, old[0]))
      const count = present.findLastIndex((point) => isSame(point, old[old.length - 1])) + 1 - first
      shortcuts.push({ line, first, count, points, verdict })
      if (verdict === 'taken') present.splice(first, count, ...points)
    })
    return { floor: stretch.walker.surface.id, points: inWorld(stretch.points) }
  })
  return { lines, shortcuts }
}

/** Runs the search edge by edge, with no speed-up, and then smooths its path. */
export function recordSearch(world: World, query: RouteQuery, method: SearchMethod): RecordingResult {
  const plan = planRoute(world, query)
  if (plan.status === 'unreachable') return { status: 'unreachable', reason: plan.reason }
  const { graph, from, goals } = plan
  const { origin, cellSize, nodeSpacing } = world.grid
  const [goal] = goals
  const space = forwardSpace(graph, method === 'astar' ? distanceHeuristic(graph, goal) : undefined)
  const search = startSearch(world.spareScratch, space, from.node, goal)
  const readTape = startTape(search, from.node, cellSize)
  const path = runSearch(search, MOST_RECORDED_STEPS) === 'found' ? readPath(graph, search, goal) : undefined
  endSearch(world.spareScratch, search)
  return {
    status: path ? 'found' : 'cut',
    origin,
    spacing: cellSize * nodeSpacing,
    floors: graph.floors.map(({ walker, firstNode, stride, extent }) => ({
      id: walker.surface.id,
      firstNode,
      stride,
      extent,
    })),
    size: graph.size,
    goal,
    tape: readTape(),
    ...(path ? recordSmoothing(world, query, plan, path) : { lines: [], shortcuts: [] }),
  }
}
