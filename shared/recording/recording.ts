/** A recording of the one search and of smoothing, made through their observers. Lengths are in world units. */
import type { Point } from '../base/geometry'
import type { Region } from '../base/region'
import { finish } from '../base/work'
import type { FloorGraph } from '../graph/floor-graph'
import { toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { SmoothMode } from '../level/types'
import { forwardSpace } from '../route/graph-space'
import { distanceHeuristic } from '../route/heuristic'
import { readPath, type GraphPath } from '../route/legs'
import { joinEnds } from '../route/portals/portal-ends'
import { createPortalGraph, GOAL, START } from '../route/portals/portal-graph'
import { portalDistanceHeuristic, portalSpace, runPortalSearch } from '../route/portals/portal-search'
import { TILE_EDGES } from '../route/portals/tiles'
import { endSearch, runSearch, startSearch, type Search, type Space } from '../route/search'
import { isTaken, type Verdict } from '../route/shortcut'
import type { RouteQuery } from '../route/types'
import { planRoute, type Plan, type ReachablePlan } from '../world/plan'
import { chosenPath, terminalsOf } from '../world/portal-planner'
import { smoothStretch, stretchesOf } from '../world/route-points'
import { agentOf, type World } from '../world/world'

export const SEARCH_METHODS = ['astar', 'dijkstra', 'portals'] as const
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
  /** None for a search over portals. */
  floors: RecordedFloor[]
  /** The nodes from `firstLoose` on stand in no box: they are gap nodes, or portals. An unused number has no place. */
  firstLoose: number
  loosePlaces: (Required<Place> | undefined)[]
  /** For a search over portals, the side of a tile. */
  tileSide?: number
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
function startTape(search: Search, start: number, size: number, unit: number): () => SearchTape {
  const { space } = search
  const [nodes, costs, estimates] = [[start], [0], [estimateAt(space, start) * unit]]
  const [parents, replaced] = [[-1], [-1]]
  const closed: number[] = []
  const entryCounts: number[] = []
  // One more than each node's latest entry.
  const latest = new Int32Array(size)
  latest[start] = 1
  search.observe = (node, improved) => {
    const entry = latest[node] - 1
    for (let step = 0; step < improved.count; step++) {
      const next = improved.nodes[step]
      costs.push(improved.costs[step] * unit)
      estimates.push(space.heuristic ? improved.estimates[step] * unit : 0)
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
  mode: SmoothMode,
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
    const smoothing = smoothStretch(stretch, mode, (before, after, verdict) => {
      const [old, points] = [inWorld(before), inWorld(after)]
      // An end that stands on its node is there twice, and dropping the twin changes nothing that can be seen.
      if (old.length === points.length && old.every((point, index) => isSame(point, points[index]))) return
      const first = present.findIndex((point) => isSame(point, old[0]))
      const count = present.findLastIndex((point) => isSame(point, old[old.length - 1])) + 1 - first
      shortcuts.push({ line, first, count, points, verdict })
      if (isTaken(verdict)) present.splice(first, count, ...points)
    })
    finish(smoothing)
    return { floor: stretch.walker.surface.id, points: inWorld(stretch.points) }
  })
  return { lines, shortcuts }
}

const placeOn = ({ walker }: FloorGraph, point: Point): Required<Place> => ({
  ...toWorldPoint(walker.surface.grid, point),
  floor: walker.surface.id,
})

/** What differs between the two kinds of search. There is no path if the search was too long. */
type Searched = Pick<Recording, 'floors' | 'firstLoose' | 'loosePlaces' | 'tileSide' | 'size' | 'goal' | 'tape'> & {
  path: GraphPath | undefined
}

function recordNodes(world: World, { graph, from, goals: [goal] }: ReachablePlan, method: SearchMethod): Searched {
  const space = forwardSpace(graph, method === 'astar' ? distanceHeuristic(graph, from.node, goal) : undefined)
  const search = startSearch(world.spareScratch, space, from.node, goal)
  const readTape = startTape(search, from.node, graph.size, world.grid.cellSize)
  const path = runSearch(search, MOST_RECORDED_STEPS) === 'found' ? readPath(graph, search, goal) : undefined
  endSearch(world.spareScratch, search)
  const { first, floors } = graph.gapNumbers
  return {
    floors: graph.floors.map(({ walker, firstNode, stride, extent }) => ({
      id: walker.surface.id,
      firstNode,
      stride,
      extent,
    })),
    firstLoose: first,
    loosePlaces: floors.map((floor, at) => {
      const position = floor.gaps?.positions.get(first + at)
      return position && placeOn(floor, position)
    }),
    size: graph.size,
    goal,
    tape: readTape(),
    path,
  }
}

/** On a portal graph of its own, which then holds just the tiles that this search came to. */
function recordPortals(world: World, plan: ReachablePlan): Searched {
  const { cellSize, nodeSpacing } = world.grid
  const portals = createPortalGraph(plan.graph)
  const query = joinEnds(portals, ...terminalsOf(plan, plan.goals[0]))
  const search = startSearch([], portalSpace(query, portalDistanceHeuristic(query)), START, GOAL)
  const readTape = startTape(search, START, plan.graph.size + 2, portals.unit * cellSize)
  const isFound = runSearch(search, MOST_RECORDED_STEPS) === 'found'
  // The tape ends at the goal. What follows only settles ties.
  search.observe = undefined
  if (isFound) runPortalSearch(search, Infinity)
  const loosePlaces = portals.portals.map((portal) => portal && placeOn(portal.floor, portal))
  loosePlaces[START] = placeOn(query.start.floor, query.start.point)
  loosePlaces[GOAL] = placeOn(query.goal.floor, query.goal.point)
  return {
    floors: [],
    firstLoose: 0,
    loosePlaces,
    tileSide: TILE_EDGES * nodeSpacing * cellSize,
    size: loosePlaces.length,
    goal: GOAL,
    tape: readTape(),
    path: isFound ? chosenPath(plan, query, search) : undefined,
  }
}

/** Runs the search step by step, with no speed-up, and then smooths its path. An any-angle agent's nodes are pulled taut. */
export function recordSearch(world: World, query: RouteQuery, method: SearchMethod): RecordingResult {
  const plan = planRoute(world, query)
  if (plan.status === 'unreachable') return { status: 'unreachable', reason: plan.reason }
  if (plan.isDirect) return { status: 'unreachable', reason: 'the goal is only a step from the start' }
  const { origin, cellSize, nodeSpacing } = world.grid
  const { path, ...searched } = method === 'portals' ? recordPortals(world, plan) : recordNodes(world, plan, method)
  const own = query.smooth ?? agentOf(world, query.agent).smooth
  const mode = method === 'portals' ? 'any-angle' : own === 'any-angle' ? 'taut' : own
  return {
    status: path ? 'found' : 'cut',
    origin,
    spacing: cellSize * nodeSpacing,
    ...searched,
    ...(path ? recordSmoothing(world, mode, plan, path) : { lines: [], shortcuts: [] }),
  }
}
