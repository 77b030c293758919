/** Decides, without a search, between which nodes a route runs, or why there is none. */
import { distance, type Point } from '../base/geometry'
import { closestNode, nearestNodes, nearnessRank, type Approach, type Fit } from '../graph/closest-node'
import { canReach, connectivityOf, inComponents, islandOf, reachableComponents } from '../graph/connectivity'
import { nodePosition, type FloorGraph } from '../graph/floor-graph'
import { nodePoint, type Graph } from '../graph/graph'
import { toCellPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { RouteQuery } from '../route/types'
import { currentAt } from '../surface/currents'
import { twinsAt } from '../surface/scene-ground'
import { canWalk, fits } from '../surface/trace'
import { checkQuery } from './query'
import { agentOfQuery, floorIndexOf, graphFor, type World } from './world'

/** An end of a route. */
export interface End {
  /** As the query gives it. */
  place: Place
  floor: FloorGraph
  /** In cells. */
  point: Point
  fit: Fit
  /** The closest node, or -1. */
  node: number
  /** How far the end moves to its node, in world units. */
  snapped: number
}

/** `revision` is the graph's when the plan was made. */
export type Plan = { graph: Graph; revision: number; from: End; to: End } & (
  | { status: 'unreachable'; reason: string }
  /** A partial route may have several goals, equally near: it runs to the cheapest. A direct one touches no node. */
  | { status: 'found' | 'partial'; goals: number[]; isDirect?: boolean }
)

export type ReachablePlan = Extract<Plan, { goals: number[] }>

/** In edges: each end's node is at most two away. */
const STEP_EDGES = 4

/** Near the rim of a floor from a scene, the agent may fit only on another that holds the same ground. */
export function standingFloor({ floors }: Graph, floor: number, point: Point): FloorGraph {
  const holds = (each: number): boolean => fits(floors[each].walker, point.x, point.y)
  const twins = twinsAt(floors[floor].walker.surface, point)
  return floors[twins.length === 0 || holds(floor) ? floor : (twins.find(holds) ?? floor)]
}

export function findEnd(world: World, graph: Graph, place: Place, approach?: Approach): End {
  const point = toCellPoint(world.grid, place)
  const floor = standingFloor(graph, floorIndexOf(world, place.floor), point)
  const { fit, index } = closestNode(floor, point, approach)
  const moves = fit !== 'fits' && index >= 0
  const snapped = moves ? distance(point, nodePosition(floor, index)) * world.grid.cellSize : 0
  return { place, floor, point, fit, node: index < 0 ? -1 : floor.firstNode + index, snapped }
}

export function whyOffGraph(end: End, name: string, maxSnap = Infinity): string | undefined {
  if (end.node >= 0) {
    if (end.snapped <= maxSnap * (1 + 1e-9)) return undefined
    return `the ${name} is ${Number(end.snapped.toPrecision(3))} from the closest node, more than maxSnap (${maxSnap})`
  }
  if (end.fit === 'blocked') return `the ${name} is blocked, and the agent fits nowhere on its floor`
  if (end.fit === 'nearWall') return `the agent does not fit at the ${name}, nor at any node near it`
  return `no node can be walked to from the ${name}`
}

function whyApart(graph: Graph, from: number, to: number): string | undefined {
  if (canReach(graph, from, to)) return undefined
  const oneWay = connectivityOf(graph).oneWayEdges.length > 0 ? 'one-way ground or a one-way link' : 'a one-way link'
  if (islandOf(graph, from) === islandOf(graph, to)) return `${oneWay} leads the wrong way`
  return 'the goal is on another island: nothing that the agent can pass joins it to the start'
}

/** The reachable nodes that are nearest to the goal: on its floor if any there can be reached. */
export function nearestReachable(graph: Graph, start: number, to: End): number[] {
  const parts = reachableComponents(graph, start)
  const nearestOn = (floor: FloorGraph): number[] =>
    nearestNodes(floor, to.point, inComponents(graph, floor, parts)).map((index) => floor.firstNode + index)
  const onFloor = nearestOn(to.floor)
  if (onFloor.length > 0) return onFloor
  const nodes = graph.floors.filter((floor) => floor !== to.floor).flatMap(nearestOn)
  const ranks = nodes.map((node) => nearnessRank(distance(to.point, nodePoint(graph, node))))
  return nodes.filter((_, index) => ranks[index] === Math.min(...ranks))
}

/** On one-way ground the start's node lies downstream and the goal's upstream, so between close ends they have crossed. */
function isStepAway(from: End, { floor, point, fit }: End): boolean {
  if (floor !== from.floor || from.fit !== 'fits' || fit !== 'fits') return false
  const { walker, spacing } = floor
  const isOneWay = ({ x, y }: Point): boolean =>
    currentAt(walker.surface, Math.floor(x), Math.floor(y))?.oneWay === true
  return (
    distance(from.point, point) <= STEP_EDGES * spacing &&
    [from.point, point].some(isOneWay) &&
    canWalk(walker, from.point.x, from.point.y, point.x, point.y)
  )
}

export function planRoute(world: World, query: RouteQuery): Plan {
  checkQuery(query)
  const graph = graphFor(world, agentOfQuery(world, query))
  const { revision } = graph
  const from = findEnd(world, graph, query.from)
  const to = findEnd(world, graph, query.to, 'reaches')
  const noStart = whyOffGraph(from, 'start', query.maxSnap)
  const reason = noStart ?? whyOffGraph(to, 'goal', query.maxSnap) ?? whyApart(graph, from.node, to.node)
  if (reason && !noStart && isStepAway(from, to))
    return { graph, revision, from, to, status: 'found', goals: [from.node], isDirect: true }
  if (query.partial && !noStart && (reason || to.fit === 'blocked')) {
    return { graph, revision, from, to, status: 'partial', goals: nearestReachable(graph, from.node, to) }
  }
  return reason
    ? { graph, revision, from, to, status: 'unreachable', reason }
    : { graph, revision, from, to, status: 'found', goals: [to.node] }
}
