import type { Point } from '../base/geometry'
import type { Outline, Paint, Place, Shape, TilesShape } from '../level/shape-types'
import type { Agent, Area, Door, Layout, Link, SmoothMode } from '../level/types'
import type { GoalsQuery, Route, RoutePoint, RouteQuery } from '../route/types'
import type { Budget } from '../world/work-queue'

export interface ForAgent {
  /** The first agent unless given. */
  agent?: string | undefined
}

interface OnFloor {
  /** The first floor unless given. */
  floor?: string | undefined
}

/** A search that is spread over frames. It ends however often the map changes, on a route that can then be walked. */
export interface PendingRoute {
  /** Expands up to `nodes` more nodes. Gives the same route as `findPath` once it is done, and nothing before. */
  step(nodes: number): Route | undefined
  /** Frees the search's memory early. */
  cancel(): void
}

/** A search in the map's queue. */
export interface RouteRequest {
  /** It comes during an `update`, and can be walked then. */
  route: Route | undefined
  cancel(): void
}

/** One search that takes any number of units to one goal. It follows changes to the map by itself. */
export interface FlowField {
  /** The point to walk straight to next, or nothing if there is no way. With `link`, that link begins there. */
  next(from: Place): RoutePoint | undefined
  /** The `graphCost` to the goal; infinite if there is no way. */
  cost(from: Place): number
  route(from: Place, smooth?: SmoothMode): Route
}

/** A place that the designer has named. */
export interface MapPlace {
  id: string
  name: string
  at: Required<Place>
  tags: string[]
}

/** A baked level. Every method throws an error named `InputError` on a bad argument or an unknown id. */
export interface PathMap {
  /** The ids of what the map holds. */
  readonly agents: readonly string[]
  readonly floors: readonly string[]
  readonly doors: readonly string[]
  readonly places: readonly MapPlace[]

  findPath(query: GoalsQuery): Route
  /** Queues a search, which `update` works on. */
  request(query: GoalsQuery): RouteRequest
  /** Works on all that is pending: graphs, requests, flow fields and preparing. Returns false once nothing is. */
  update(budget: Budget): boolean
  startSearch(query: GoalsQuery): PendingRoute
  flowField(query: { to: Place | readonly Place[] } & ForAgent): FlowField
  /** A route to a place at least `distance` from the threat. It is partial if the agent is cornered. */
  flee(query: { from: Place; threat: Place; distance: number } & ForAgent): Route
  /** Whether a route can still be walked, by its own agent unless another is given. */
  isValid(route: Route, options?: Pick<RouteQuery, 'agent' | 'opensDoors'>): boolean
  /** Whether `findPath` would find a route. It takes no search. */
  connected(query: RouteQuery & Pick<GoalsQuery, 'doors'>): boolean
  /** Whether this obstacle would leave no way, or cover an end. It changes nothing. */
  wouldBlock(query: { shape: Outline | TilesShape } & OnFloor & RouteQuery & Pick<GoalsQuery, 'doors'>): boolean
  /** Spends time and memory now to make later searches faster, for one agent or, unless given, for all. */
  prepare(options?: ForAgent): void

  /** Whether the agent can walk the straight line between two points of one floor. */
  canWalk(query: { from: Place; to: Place } & ForAgent): boolean
  /** How far the agent's centre gets along the line. After a hit, `normal` points out of the wall. */
  raycast(query: { from: Place; to: Point } & ForAgent): { hit: boolean; point: RoutePoint; normal: Point | undefined }
  /** The point that the agent reaches, sliding along walls. */
  move(query: { from: Place; by: Point } & ForAgent): RoutePoint
  /** The floor whose ground at this point is nearest in height, of those whose area there the agent may enter. */
  floorAt(at: Point & { z: number } & ForAgent): string | undefined
  /** The nearest point at which the agent fits. It is never behind a wall, unless `to` is inside one. */
  closestPoint(query: { to: Place } & ForAgent): RoutePoint | undefined
  /** The area, or `barrier`, and the height of the ground. Doors and obstacles do not change it. */
  groundAt(at: Place): { area: string; z: number }
  /**
   * A node to which the route from `from` costs at most `budget`, if that is given, or `from` itself if none is that near.
   * The same seed gives the same point.
   */
  randomPoint(query: { from: Place; seed: number; budget?: number } & ForAgent): RoutePoint | undefined
  /** Every node whose `graphCost`, which counts from the point's closest node, is at most `budget`; the cheapest first. */
  reachable(query: { from: Place; budget: number } & ForAgent): (RoutePoint & { cost: number })[]

  setDoor(id: string, open: boolean): void
  isDoorOpen(id: string): boolean
  /** Blocks the cells that the shape takes. Returns the number that `removeObstacle` takes. */
  addObstacle(obstacle: { shape: Outline | TilesShape } & OnFloor): number
  /** Returns false if the obstacle was gone already. */
  removeObstacle(obstacle: number): boolean
  /** Lays a cost over the ground, which agents weigh by its `id`. Returns the number that `removePenalty` takes. */
  addPenalty(penalty: { shape: Outline | TilesShape; amount: number; falloff?: number; id?: string } & OnFloor): number
  removePenalty(penalty: number): boolean
  /** Another agent, with the fields, links and doors of `like` unless given. Costs, speeds and weights are merged by id. */
  addAgent(agent: Partial<Agent> & { id: string; like?: string }): void
  /** Plain JSON that `loadPathMap` takes: the map as it is now, in which the same handles hold. */
  snapshot(): object
  /** Paints `barrier` or an area over the cells that the shape takes, for good. */
  paint(change: { shape: Shape } & OnFloor): void
}

/** A grid that the game made. What is left out has a level's defaults. */
export interface GridOptions extends Partial<Omit<Layout, 'width' | 'height'>> {
  /** Top row first, one value a cell: strings of characters, or arrays of numbers or names. */
  rows: readonly ArrayLike<string | number>[]
  /** What each value paints. Otherwise `barrier` and the areas' ids paint themselves, and the rest the first area. */
  legend?: Record<string, Paint>
  /** One for each corner of the cells, row by row: one more row and column than `rows` has. */
  heights?: ArrayLike<number>
  areas?: Area[]
  agents?: (Partial<Agent> & { id: string })[]
  links?: Link[]
  doors?: (Omit<Door, 'open' | 'floor'> & { open?: boolean })[]
}
