import { indexOfId } from '../base/input-error'
import { isEmptyRegion, type Region } from '../base/region'
import type { Work } from '../base/work'
import { buildGraph, repairGraph, type Graph } from '../graph/graph'
import type { Grid } from '../level/grid'
import type { Agent, Area, Link, Named, NamedPlace } from '../level/types'
import type { JumpTables } from '../route/jump-tables'
import type { Landmarks } from '../route/landmarks'
import type { PortalGraph } from '../route/portals/portal-graph'
import type { PortalLandmarks } from '../route/portals/portal-landmarks'
import type { Scratch } from '../route/search'
import type { RouteQuery } from '../route/types'
import type { Cover, Surface } from '../surface/surface'
import { createWalker, refreshWalker, type Opener, type Walker } from '../surface/walker'
import { borrowPaint, coversOf } from './shared-ground'

export interface Obstacle {
  /** The floor's index. */
  floor: number
  cover: Cover
}

export interface WorldDoor extends Obstacle, Named {
  open: boolean
}

export interface NodeSpeedUps {
  jumps: JumpTables
  landmarks?: Landmarks | undefined
}

export interface PortalSpeedUps {
  portals: PortalGraph
  landmarks?: PortalLandmarks | undefined
  /** Far smaller than those of a search over nodes. */
  spareScratch: Scratch[]
}

/** For each of the two planners. They have landmarks only after `prepareWorld`. */
export interface SpeedUps {
  isPrepared: boolean
  nodes?: NodeSpeedUps
  portals?: PortalSpeedUps
}

/** What a world is made of, whether it came from a level or from a path map. */
export interface WorldParts {
  grid: Grid
  areas: readonly Area[]
  agents: readonly Agent[]
  /** By floor. The covers of closed doors and of obstacles are in place. */
  surfaces: Surface[]
  links: readonly Link[]
  doors: WorldDoor[]
  places: readonly NamedPlace[]
}

/** The one object that the editor's worker, the command line, the playtest and the runtime find routes in. */
export interface World extends WorldParts {
  /** By agent and floor, and by agent. Both are built on first use: read them through `walkerOf` and `graphOf`. */
  walkers: Map<Agent, (Walker | undefined)[]>
  graphs: Map<Agent, Graph>
  speedUps: WeakMap<Graph, SpeedUps>
  /** Scratch arrays that no running search holds. */
  spareScratch: Scratch[]
  /** The graphs that are being built in steps, with the changes that each has missed. */
  builds: Map<Agent, { work: Work; missed: [floor: number, region: Region][] }>
  queue: WorkQueue
}

/** What `runQueue` works on. */
export interface WorkQueue {
  upkeep: Set<Work>
  isUpkeepsTurn: boolean
  /** The route that is under way, and those that wait. It stays in its line. */
  current: Work | undefined
  urgent: Set<Work>
  later: Set<Work>
  preparing: Map<Graph, Work>
  /** The work done in this update, and how many there have been. */
  owed: number
  updates: number
  /** The time that edits have taken since the last one. */
  chargedMs: number
  /** The flow fields that are in use, with the update in which each was last asked. */
  flows: Map<object, number>
}

export function createWorld(parts: WorldParts): World {
  const lines = { upkeep: new Set<Work>(), current: undefined, urgent: new Set<Work>(), later: new Set<Work>() }
  const queue = {
    ...lines,
    isUpkeepsTurn: false,
    preparing: new Map(),
    owed: 0,
    chargedMs: 0,
    updates: 0,
    flows: new Map(),
  }
  return {
    ...parts,
    walkers: new Map(),
    graphs: new Map(),
    speedUps: new WeakMap(),
    spareScratch: [],
    builds: new Map(),
    queue,
  }
}

/** The first agent unless an id is given. An unknown id is an input error. */
export function agentOf(world: World, id?: string): Agent {
  return world.agents[indexOfId(world.agents, id, 'agent')]
}

/** The first floor unless an id is given. An unknown id is an input error. */
export function floorIndexOf(world: World, id?: string): number {
  return indexOfId(world.surfaces, id, 'floor')
}

export function walkerOf(world: World, agentId: string | undefined, floor: number): Walker {
  return walkerFor(world, agentOf(world, agentId), floor)
}

/** Also for an agent that is not one of the world's own. The walker follows the world's changes all the same. */
export function walkerFor(world: World, agent: Agent, floor: number): Walker {
  const walkers = world.walkers.get(agent) ?? []
  world.walkers.set(agent, walkers)
  return (walkers[floor] ??= createWalker(world.surfaces[floor], agent, world.areas))
}

/** An agent's walkers, by floor, as if no door were closed and no obstacle stood. They follow no later change. */
export function uncoveredWalkers(world: World, agent: Agent): Walker[] {
  return world.surfaces.map((surface) => createWalker({ ...surface, covers: new Set() }, agent, world.areas))
}

export function graphOf(world: World, agentId?: string): Graph {
  return graphFor(world, agentOf(world, agentId))
}

export function graphFor(world: World, agent: Agent): Graph {
  let graph = world.graphs.get(agent)
  if (!graph) {
    const walkers = world.surfaces.map((_, floor) => walkerFor(world, agent, floor))
    graph = buildGraph(walkers, world.links)
    world.graphs.set(agent, graph)
    world.builds.delete(agent)
  }
  return graph
}

/** Whether a change that is not local has dropped this graph from the world. */
export function isForgotten({ graphs }: World, graph: Graph): boolean {
  return graphs.get(graph.floors[0].walker.agent) !== graph
}

const openers = new WeakMap<Agent, Opener>()

/** The agent as it plans. One that may open a door has walkers and a graph of its own for that. */
export function openerOf({ doors }: World, agent: Agent): Agent {
  if (!doors.some(({ cover }) => cover.openedBy?.includes(agent.id))) return agent
  const opener = openers.get(agent) ?? { ...agent, opensDoors: true }
  openers.set(agent, opener)
  return opener
}

export function agentOfQuery(world: World, { agent, opensDoors }: Pick<RouteQuery, 'agent' | 'opensDoors'>): Agent {
  return opensDoors ? openerOf(world, agentOf(world, agent)) : agentOf(world, agent)
}

function followChange(world: World, floor: number, region: Region, isCostOnly = false): void {
  if (isEmptyRegion(region)) return
  for (const walkers of world.walkers.values()) {
    const walker = walkers[floor]
    if (walker) refreshWalker(walker, region)
  }
  for (const graph of world.graphs.values()) repairGraph(graph, floor, region, isCostOnly)
  for (const { missed } of world.builds.values()) missed.push([floor, region])
}

/** Brings every walker and graph that is built up to date with a change to a block of cells. */
export function repairWorld(world: World, floor: number, region: Region, isCostOnly = false): void {
  followChange(world, floor, region, isCostOnly)
  const { surfaces } = world
  if (surfaces[floor].scene)
    surfaces.forEach((other, at) => followChange(world, at, borrowPaint(other, region, surfaces[floor]), isCostOnly))
}

/** Drops the walkers and graphs of the agents given, or of all, after a change that is not local. */
export function forgetGraphs(world: World, agents?: readonly Agent[]): void {
  for (const held of [world.walkers, world.graphs, world.builds]) {
    for (const agent of held.keys()) if (agents?.some(({ id }) => id === agent.id) ?? true) held.delete(agent)
  }
}

/** Lays an obstacle or a door over its cells, or lifts it. */
export function setCovered(world: World, obstacle: Obstacle, covered: boolean): void {
  for (const { floor, cover } of coversOf(world.surfaces, obstacle.floor, obstacle.cover)) {
    const { covers } = world.surfaces[floor]
    if (covers.has(cover) === covered) continue
    if (covered) covers.add(cover)
    else covers.delete(cover)
    followChange(world, floor, cover.region)
  }
}

export function setDoor(world: World, id: string, open: boolean): void {
  const door = world.doors[indexOfId(world.doors, id, 'door')]
  door.open = open
  setCovered(world, door, !open)
}

/** Does some work with these doors open or shut, and then puts them back. */
export function withDoors<Result>(
  world: World,
  doors: Record<string, boolean> | undefined,
  work: () => Result,
): Result {
  const changed = Object.entries(doors ?? {}).filter(
    ([id, open]) => world.doors[indexOfId(world.doors, id, 'door')].open !== open,
  )
  for (const [id, open] of changed) setDoor(world, id, open)
  try {
    return work()
  } finally {
    for (const [id, open] of changed) setDoor(world, id, !open)
  }
}
