import type { Place } from '../level/shape-types'
import type { SmoothMode } from '../level/types'

export interface RouteQuery {
  from: Place
  to: Place
  /** The first agent unless given. */
  agent?: string | undefined
  /** The agent's own mode unless given. */
  smooth?: SmoothMode | undefined
  /** Where the goal is blocked or cannot be reached, go as near to it as possible. */
  partial?: boolean | undefined
  /** How far an end may be moved to reach the graph; any distance unless given. */
  maxSnap?: number | undefined
  /** Plan through the closed doors that the agent may open. */
  opensDoors?: boolean | undefined
}

export interface GoalsQuery extends Omit<RouteQuery, 'to'> {
  /** With several goals, the route leads to the cheapest. */
  to: Place | readonly Place[]
  /** The route ends once it is this near to the goal, in a straight line. */
  within?: number | undefined
  /** By id, the doors that are open or shut for this query alone. */
  doors?: Record<string, boolean> | undefined
}

export interface RoutePoint {
  x: number
  y: number
  z: number
  floor: string
  /** The id of the link that begins here. It ends at the next point. */
  link?: string
}

interface RouteFigures {
  /** The id of the agent that it is for. */
  agent: string
  /** Of several goals, the index of the one that it leads to. */
  goal?: number
  /** From start to goal. */
  points: RoutePoint[]
  /** Of `points`. */
  cost: number
  length: number
  seconds: number
  /** Before smoothing: of the cheapest path between the two closest nodes, or in `any-angle` of the line over portals. */
  graphCost: number
  /** The nodes on that path. */
  nodeCount: number
  /** The nodes that the search expanded. */
  expanded: number
  /** How far each end was moved; 0 if it was not. */
  snapped: { from: number; to: number }
}

export interface FoundRoute extends RouteFigures {
  status: 'found' | 'partial'
}

/** It has no points, and its costs are 0. */
export interface UnreachableRoute extends RouteFigures {
  status: 'unreachable'
  reason: string
}

export type Route = FoundRoute | UnreachableRoute
