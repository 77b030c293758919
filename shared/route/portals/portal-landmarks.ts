/**
 * The ALT heuristic on the portal graph. Each landmark has two columns: the costs from it, and the costs to it. A column
 * gives a consistent lower bound as long as it rises along no step by more than the step costs. So after an edit only
 * decreases need to spread, and they do so when a search first uses the column.
 */
import { growRegion } from '../../base/region'
import { finish, type Work } from '../../base/work'
import { connectivityOf, islandOf } from '../../graph/connectivity'
import { hasGapNodes } from '../../graph/graph'
import type { LinkTable } from '../../graph/links'
import { sideEdgesOf } from '../graph-space'
import { addStep, costTo, endSearch, runSearch, startSearch, type Heuristic, type Scratch, type Space } from '../search'
import type { Joined } from './portal-ends'
import {
  buildTiles,
  GOAL,
  portalOfNode,
  START,
  tileWork,
  updatePortalGraph,
  type PortalGraph,
  type Tile,
} from './portal-graph'
import { mostPortalSteps, setPortalSteps } from './portal-steps'
import { boxesOfTile } from './tiles'

const LANDMARKS = 12
const COLUMNS = 2 * LANDMARKS
/** How many columns a search uses. */
const USED = 4
/** For a portal that is not joined to the landmark. Any cap on a column leaves it valid. */
const FAR = 2 ** 30
/** Steps count for this share of their cost at first, so that the small gains of an edit die out near it. */
const SLACK = 0.998
/** Portals between two pauses. */
const SLICE = 128

export interface PortalLandmarks {
  portals: PortalGraph
  /** `COLUMNS` numbers for each portal id. The odd columns are the costs to a landmark. */
  costs: Int32Array
  /** By column, the ids of the portals whose steps have yet to be checked. */
  unchecked: Set<number>[]
  links: LinkTable
  spareScratch: Scratch[]
  /** The check of a column that the queue has begun. Until it ends, that column is no lower bound. */
  checking: Work | undefined
}

function makeRoom(landmarks: PortalLandmarks): void {
  const { costs, portals } = landmarks
  if (costs.length >= COLUMNS * portals.portals.length) return
  landmarks.costs = new Int32Array(COLUMNS * Math.ceil(1.1 * portals.portals.length)).fill(FAR)
  landmarks.costs.set(costs)
}

function* buildStaleTiles(portals: PortalGraph): Work {
  const build = ({ floor, boxes }: Tile): void => buildTiles(portals, floor, growRegion(boxes, -2))
  updatePortalGraph(portals)
  for (const { floor, boxes } of [...portals.stale]) yield* tileWork(portals, floor, boxes)
  // What has changed meanwhile is built at once, or this might never end.
  portals.stale.forEach(build)
}

/** Lowers a column wherever a step from the seeds, or from what they lower, allows it. All tiles are built. */
function* spread(landmarks: PortalLandmarks, column: number, seeds: readonly number[], share: number): Work {
  const { portals, spareScratch } = landmarks
  const expand: Space['expand'] = (id, _parent, steps) => {
    const { costs } = landmarks
    if (id === START) {
      for (const seed of seeds) addStep(steps, seed, costs[seed * COLUMNS + column])
      return
    }
    if (!portals.portals[id]) return
    const here = (costs[id * COLUMNS + column] = costTo(search, id))
    setPortalSteps(portals, id, column % 2 === 1, steps)
    const { count, nodes, costs: stepCosts } = steps
    steps.count = 0
    for (let step = 0; step < count; step++) {
      const cost = Math.floor(stepCosts[step] * share)
      if (here + cost < costs[nodes[step] * COLUMNS + column]) addStep(steps, nodes[step], cost)
    }
  }
  const space = { size: portals.portals.length, mostSteps: Math.max(mostPortalSteps(portals), seeds.length), expand }
  const search = startSearch(spareScratch, space, START, -1)
  while (runSearch(search, SLICE) === 'running') {
    const { revision } = portals.graph
    yield SLICE
    if (portals.graph.revision !== revision) yield* buildStaleTiles(portals)
    space.size = portals.portals.length
  }
  endSearch(spareScratch, search)
}

/** Each landmark is the portal that is furthest from all before it. Each island has its own. */
function* placeLandmarks(landmarks: PortalLandmarks): Work {
  const { portals } = landmarks
  const all = [...portals.byOrder.values()]
  const isOneIsland = connectivityOf(portals.graph).islandCount === 1
  const islands = all.map(({ node }) => (isOneIsland ? 0 : islandOf(portals.graph, node)))
  const nearest = new Float64Array(all.length).fill(FAR)
  for (let column = 0; column < COLUMNS; column += 2) {
    const furthest: number[] = []
    islands.forEach((island, at) => {
      if (furthest[island] === undefined || nearest[at] > nearest[furthest[island]]) furthest[island] = at
    })
    const seeds = furthest.flatMap((at) => all[at].id)
    for (const each of [column, column + 1]) {
      yield all.length >> 4
      yield* buildStaleTiles(portals)
      for (const seed of seeds) landmarks.costs[seed * COLUMNS + each] = 0
      yield* spread(landmarks, each, seeds, SLACK)
    }
    const { costs } = landmarks
    all.forEach(
      ({ id }, at) =>
        (nearest[at] = Math.min(nearest[at], costs[id * COLUMNS + column], costs[id * COLUMNS + column + 1])),
    )
  }
}

/** Builds every tile, and measures the landmarks. From then on they follow the tiles that are built anew. */
export function* measurePortalLandmarks(portals: PortalGraph, spareScratch: Scratch[]): Work<PortalLandmarks> {
  portals.onBuilt = undefined
  for (const floor of portals.graph.floors) {
    const { left, top, right, bottom } = portals.floors[floor.floor].extent
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) yield* tileWork(portals, floor, boxesOfTile(column, row))
    }
  }
  yield* buildStaleTiles(portals)
  const unchecked = Array.from({ length: COLUMNS }, () => new Set<number>())
  const landmarks = {
    portals,
    costs: new Int32Array(0),
    unchecked,
    links: portals.links,
    spareScratch,
    checking: undefined,
  }
  makeRoom(landmarks)
  portals.onBuilt = (tile, added) => {
    makeRoom(landmarks)
    for (const { id } of added) landmarks.costs.fill(FAR, id * COLUMNS, (id + 1) * COLUMNS)
    for (const ids of unchecked) for (const { id } of tile.portals) ids.add(id)
  }
  yield* placeLandmarks(landmarks)
  return landmarks
}

function catchUp(landmarks: PortalLandmarks): void {
  const { portals, unchecked, checking } = landmarks
  if (checking) finish(checking)
  landmarks.checking = undefined
  if (portals.stale.size > 0 || portals.revision !== portals.graph.revision) finish(buildStaleTiles(portals))
  if (landmarks.links.linkEdges === portals.links.linkEdges) return
  const known = new Set(landmarks.links.linkEdges)
  landmarks.links = portals.links
  for (const edge of portals.links.linkEdges.filter((each) => !known.has(each))) {
    for (const ids of unchecked) for (const { node } of [edge.entry, edge.exit]) ids.add(portalOfNode(portals, node).id)
  }
}

function* checkColumn(landmarks: PortalLandmarks, column: number): Work {
  const { portals, unchecked } = landmarks
  const seeds = unchecked[column]
  unchecked[column] = new Set()
  const hasSideEdges = portals.links.mostLinks > 0 || hasGapNodes(portals.graph)
  // A new portal at the end of a link or gap edge may have its neighbour in a tile that has not changed.
  for (const id of [...seeds]) {
    const portal = portals.portals[id]
    if (!portal) seeds.delete(id)
    else if (hasSideEdges)
      for (const { to } of sideEdgesOf(portals.graph, portal.node)) seeds.add(portalOfNode(portals, to).id)
  }
  yield* spread(landmarks, column, [...seeds], 1)
}

/** Does in steps what the next search would do at once to catch up with an edit. */
export function* tidyLandmarks(landmarks: PortalLandmarks): Work {
  yield* buildStaleTiles(landmarks.portals)
  for (let column = 0; column < COLUMNS; column++) {
    const { size } = landmarks.unchecked[column]
    if (size === 0) continue
    catchUp(landmarks)
    const checking = (landmarks.checking = checkColumn(landmarks, column))
    // Not `yield*`, by which cancelling a route would leave the column half checked.
    for (let step = checking.next(); !step.done; step = checking.next()) yield step.value
    yield size
  }
}

/** Raises each of `plain`'s estimates to the best bound of the columns that best part the start from the goal. */
export function portalLandmarkHeuristic(
  landmarks: PortalLandmarks,
  start: Joined,
  goal: Joined,
  plain: Heuristic,
): Heuristic {
  catchUp(landmarks)
  const { costs } = landmarks
  /** Read so that it rises along a step by no more than the step costs. */
  const signOf = (column: number): number => (column % 2 === 1 ? -1 : 1)
  const valueAt = ({ ids, costs: steps }: Joined, column: number, way: number): number => {
    let least = Infinity
    for (let at = 0; at < ids.length; at++)
      least = Math.min(least, way * signOf(column) * costs[ids[at] * COLUMNS + column] + steps[at])
    return way * least
  }
  const bounds: number[] = []
  for (let column = 0; column < COLUMNS; column++) bounds.push(valueAt(goal, column, 1) - valueAt(start, column, -1))
  // On painted ground the straight distance at the least cost is far too low to be worth working out.
  const atStart = { count: 1, nodes: Int32Array.of(START), estimates: new Float64Array(1) }
  plain(atStart)
  const usesPlain = atStart.estimates[0] > 0.75 * Math.max(...bounds)
  const columns: number[] = []
  while (columns.length < USED) {
    const column = bounds.indexOf(Math.max(...bounds))
    bounds[column] = -Infinity
    if (landmarks.unchecked[column].size > 0) finish(checkColumn(landmarks, column))
    columns.push(column)
  }
  const signs = columns.map(signOf)
  const atGoal = columns.map((column) => valueAt(goal, column, 1))
  return (steps) => {
    if (usesPlain) plain(steps)
    const { nodes, estimates } = steps
    for (let step = 0; step < steps.count; step++) {
      let best = usesPlain ? estimates[step] : 0
      for (let each = 0, first = nodes[step] * COLUMNS; each < USED && nodes[step] > GOAL; each++) {
        const bound = atGoal[each] - signs[each] * costs[first + columns[each]]
        if (bound > best) best = bound
      }
      estimates[step] = best
    }
  }
}
