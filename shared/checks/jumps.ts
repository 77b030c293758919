/** Drops along ledges and leaps over gaps that an agent could make, on floors from a scene. Lengths are in cells. */
import { distance, type Point } from '../base/geometry'
import { regionHolds } from '../base/region'
import { componentOf, connectivityOf, islandOf } from '../graph/connectivity'
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../graph/directions'
import { nodePosition, type FloorGraph } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'
import { findLinkEnd, isSeam } from '../graph/links'
import { floorIdOf } from '../level/edits/floors'
import { tidy } from '../level/edits/tidy'
import { toCells } from '../level/grid'
import type { Agent } from '../level/types'
import { isBlocked } from '../surface/mask'
import { GROUND, isLedge, OPEN_SKY, statureOf, type Stature } from '../surface/scene-ground'
import { BARRIER_CELL, cellIndex, type SceneGround } from '../surface/surface'
import { fits } from '../surface/trace'
import { findPath } from '../world/find-path'
import type { LevelWorld } from '../world/level-world'
import { agentOf, graphOf, type World } from '../world/world'
import { spotOf, type Spot } from './finding'
import { spotOfEnd } from './link-findings'
import { surveyGraph } from './parts'

export interface JumpOffer {
  from: Spot
  to: Spot
  /** In world units: how far it falls, and how wide the gap is. */
  drop: number
  leap: number
  /** It is too high to get back up. */
  oneWay: boolean
}

export const JUMP = 'jump'
export const MOST_JUMPS = 200
/** Offers along one ledge lie about this many of the agent's heights apart. */
const SPACING = 2.5
/** A jump is offered where walking is at least this many times as far. */
const DETOUR = 3

interface Jumper {
  graph: Graph
  /** Heights are in the ground's units. */
  stature: Stature
  drop: number
  leap: number
}

interface Landing {
  floor: FloorGraph
  point: Point
  drop: number
  gap: number
}

/** What one who passes over a cell at a height has under them: the ground of some floor, nothing, or a `wall` in their way. */
function groundUnder(
  { graph, stature }: Jumper,
  column: number,
  row: number,
  height: number,
): { floor: FloorGraph; top: number } | 'wall' | undefined {
  let under: { floor: FloorGraph; top: number; headroom: number } | undefined
  let isOccupied = false
  for (const floor of graph.floors) {
    const { surface } = floor.walker
    if (!surface.scene || !regionHolds(surface.extent, column, row)) continue
    const cell = cellIndex(surface, column, row)
    const [kind, top] = [surface.scene.kinds[cell], surface.scene.tops[cell]]
    isOccupied ||= kind !== GROUND.none && top > height + stature.step
    if (kind === GROUND.own && top <= height + stature.step && top > (under?.top ?? -Infinity))
      under = { floor, top, headroom: surface.scene.headrooms[cell] }
  }
  if (!under) return isOccupied ? 'wall' : undefined
  return under.headroom !== OPEN_SKY && under.top + under.headroom < height + stature.headroom ? 'wall' : under
}

/** From a node straight out over a ledge: the first place below it, and the first level with it, at which the agent fits. */
function landingsFrom(jumper: Jumper, floor: FloorGraph, start: Point, way: number): Landing[] {
  const { surface, radius } = floor.walker
  const { stature, leap, drop } = jumper
  const scene = surface.scene as SceneGround
  const pointAt = (step: number): Point => ({ x: start.x + STEP_X[way] * step, y: start.y + STEP_Y[way] * step })
  const cellOf = ({ x, y }: Point): number => cellIndex(surface, Math.floor(x), Math.floor(y))
  const reach = Math.ceil(radius) + floor.spacing + 1
  let edge = 1
  while (edge <= reach && !isBlocked(floor.walker.blocked, Math.floor(pointAt(edge).x), Math.floor(pointAt(edge).y)))
    edge++
  const cell = cellOf(pointAt(edge))
  const height = scene.tops[cellOf(pointAt(edge - 1))]
  if (
    edge > reach ||
    surface.cells[cell] === BARRIER_CELL ||
    !isLedge(scene, stature, cell) ||
    scene.tops[cell] > height + stature.step
  )
    return []
  const landings: Landing[] = []
  let [first, top, hasFallen] = [0, -Infinity, false]
  for (let step = edge + 1; step <= edge + leap + 2 * reach; step++) {
    const point = pointAt(step)
    const under = groundUnder(jumper, Math.floor(point.x), Math.floor(point.y), height)
    if (under === 'wall') break
    const below = under?.top ?? -Infinity
    if (!(Math.abs(below - top) <= stature.step)) first = step
    top = below
    const isLevel = height - top <= stature.step
    hasFallen ||= !isLevel
    const gap = first - edge - 1
    if (!under || !hasFallen || gap > Math.max(leap, 1) || (!isLevel && (height - top > drop || landings.length > 0)))
      continue
    if (!fits(under.floor.walker, point.x, point.y)) continue
    landings.push({ floor: under.floor, point, drop: height - top, gap })
    if (isLevel) break
  }
  return landings
}

/** Whether walking would do nearly as well. */
function isNeedless(world: World, agent: Agent, { from, to, drop }: JumpOffer, height: number): boolean {
  const route = findPath(world, { from, to, agent: agent.id, smooth: 'any-angle' })
  return route.status === 'found' && route.length < DETOUR * (distance(from, to) + Math.abs(drop)) + height
}

/** A jump or a link. Those with one `key` lead from one stretch of ground to another. */
interface Crossing {
  from: Spot
  key: string
}

interface Candidate extends Crossing {
  offer: JumpOffer
  /** The key of the way back. */
  keyBack: string
  islandSize: number
  /** The agent's, in world units. */
  height: number
}

const keyOf = (graph: Graph, from: number, to: number): string =>
  `${componentOf(graph, from)} ${componentOf(graph, to)}`

function candidatesOn(graph: Graph, floor: FloorGraph, islandSizes: ArrayLike<number>): Candidate[] {
  const { surface, agent } = floor.walker
  const { scene, grid } = surface
  if (!scene) return []
  const stature = statureOf(scene, agent)
  const jumper = {
    graph,
    stature,
    drop: (agent.maxDrop ?? 0) / scene.unit + 0.5,
    leap: toCells(grid, agent.maxLeap ?? 0),
  }
  const found: Candidate[] = []
  floor.areas.forEach((area, index) => {
    if (area === 0 || (floor.edges[index] & 0xf) === 0xf) return
    const [node, start] = [floor.firstNode + index, nodePosition(floor, index)]
    if (scene.kinds[cellIndex(surface, Math.floor(start.x), Math.floor(start.y))] !== GROUND.own) return
    for (const way of [EAST, SOUTH, WEST, NORTH].filter((each) => !((floor.edges[index] >> each) & 1))) {
      for (const { floor: below, point, drop, gap } of landingsFrom(jumper, floor, start, way)) {
        const [from, to] = [spotOf(surface, start), spotOf(below.walker.surface, point)]
        const end = findLinkEnd(below, to).node
        if (end < 0) continue
        found.push({
          offer: {
            from,
            to,
            drop: tidy(drop * scene.unit),
            leap: tidy(gap * grid.cellSize),
            oneWay: drop > stature.step,
          },
          from,
          key: keyOf(graph, node, end),
          keyBack: keyOf(graph, end, node),
          islandSize: islandSizes[islandOf(graph, node)],
          height: stature.headroom * scene.unit,
        })
      }
    }
  })
  return found
}

const isNear = ({ from, height }: Candidate, place: Spot): boolean =>
  place.floor === from.floor && distance(place, from) < SPACING * height

/** A refusal holds only a place, and stands for the jumps that begin nearest to it. */
function refusedAt(candidates: readonly Candidate[], place: Spot): Crossing[] {
  const near = candidates.filter((each) => isNear(each, place))
  const least = near.reduce((gap, { from }) => Math.min(gap, distance(from, place)), Infinity)
  return near.filter(({ from }) => distance(from, place) === least).flatMap(crossingsOf)
}

const crossingsOf = ({ offer: { from, to, oneWay }, key, keyBack }: Candidate): Crossing[] =>
  oneWay
    ? [{ from, key }]
    : [
        { from, key },
        { from: to, key: keyBack },
      ]

/** Those from the agent's largest islands come first. A link, a refusal or an offer keeps away others that lead the same way. */
export function findJumps(world: LevelWorld, agentId?: string): JumpOffer[] {
  const agent = agentOf(world, agentId)
  const { level } = world
  if (!agent.maxDrop && !agent.maxLeap) return []
  const graph = graphOf(world, agent.id)
  const { islandSizes } = surveyGraph(graph).parts
  const candidates = graph.floors.flatMap((floor) => candidatesOn(graph, floor, islandSizes))
  const taken = [
    ...(level.dismissed ?? []).flatMap(({ kind, agent: id = agent.id, at }) =>
      kind === JUMP && id === agent.id && at ? refusedAt(candidates, { ...at, floor: floorIdOf(level, at) }) : [],
    ),
    ...connectivityOf(graph).linkEdges.flatMap((edge) =>
      isSeam(edge) ? [] : { from: spotOfEnd(edge.entry), key: keyOf(graph, edge.entry.node, edge.exit.node) },
    ),
  ]
  const offers: JumpOffer[] = []
  for (const each of candidates.sort((a, b) => b.islandSize - a.islandSize)) {
    if (taken.some(({ from, key }) => key === each.key && isNear(each, from))) continue
    taken.push(...crossingsOf(each))
    if (!isNeedless(world, agent, each.offer, each.height) && offers.push(each.offer) === MOST_JUMPS) break
  }
  return offers
}
