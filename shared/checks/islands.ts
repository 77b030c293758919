/** Ground that is cut off from the rest: pockets that barriers seal, and islands that only one agent has. */
import { NO_REGION, uniteRegions, type Region } from '../base/region'
import { connectivityOf, islandOf } from '../graph/connectivity'
import { boxIndex } from '../graph/floor-graph'
import { floorOfNode, nodePoint, type Graph } from '../graph/graph'
import { BARRIER } from '../level/defaults'
import { floodShape } from '../level/edits/flood'
import { toCellPoint } from '../level/grid'
import type { Place, TilesShape } from '../level/shape-types'
import { isBlocked } from '../surface/mask'
import { BARRIER_CELL, cellAt } from '../surface/surface'
import { floorIndexOf, type World } from '../world/world'
import { boxOf, figure, spotOf, type Finding, type Problem, type Spot } from './finding'
import { forEachRun, greatest, isCrumb, type Survey } from './parts'

function spotOfNode(graph: Graph, node: number): Spot {
  return spotOf(floorOfNode(graph, node).walker.surface, nodePoint(graph, node))
}

/** The place and size of each of these islands. The box is round its largest part. */
function describeIslands(
  { graph, parts }: Survey,
  islands: readonly number[],
): (Pick<Finding, 'at' | 'box'> & { area: string })[] {
  const regions = new Map<number, Region>(islands.map((island) => [parts.largestComponents[island], NO_REGION]))
  const { nodeSpacing, cellSize } = graph.floors[0].walker.surface.grid
  if (regions.size === 0) return []
  forEachRun(graph, (part, firstNode, length) => {
    const region = regions.get(part)
    if (!region) return
    const { x, y } = nodePoint(graph, firstNode)
    const [left, top] = [x - nodeSpacing / 2, y - nodeSpacing / 2]
    regions.set(
      part,
      uniteRegions(region, { left, top, right: left + length * nodeSpacing, bottom: top + nodeSpacing }),
    )
  })
  return [...regions].map(([part, region], index) => ({
    at: spotOfNode(graph, parts.middles[part]),
    box: boxOf(floorOfNode(graph, parts.middles[part]).walker.surface, region),
    area: figure(parts.islandSizes[islands[index]] * (nodeSpacing * cellSize) ** 2),
  }))
}

/** The island of the bare graph on which an island of an agent's lies. */
function bareIslandOf(bare: Graph, { graph, parts }: Survey, part: number): number {
  const node = parts.middles[part]
  const { x, y } = nodePoint(graph, node)
  const floor = bare.floors[floorOfNode(graph, node).floor]
  return islandOf(bare, floor.firstNode + boxIndex(floor, Math.floor(x), Math.floor(y)))
}

/** None for a place in a barrier or outside the level. */
function bareIslandAt(bare: Graph, place: Place): number | undefined {
  const floor = bare.floors.find(({ walker }) => walker.surface.id === place.floor) ?? bare.floors[0]
  const { surface } = floor.walker
  const { x, y } = toCellPoint(surface.grid, place)
  const [column, row] = [Math.floor(x), Math.floor(y)]
  if (isBlocked(floor.walker.blocked, column, row)) return undefined
  return islandOf(bare, floor.firstNode + boxIndex(floor, column, row))
}

/**
 * Each pocket in which some agent can stand, but for the largest, which is the level itself. One that holds any of the
 * places `inUse` is a room that lacks its door, so filling it is not offered.
 */
export function findPockets(bare: Survey, agents: readonly Survey[], inUse: readonly Place[], most: number): Problem[] {
  const sizes = new Int32Array(bare.parts.islandSizes.length)
  for (const survey of agents) {
    for (const part of survey.parts.largestComponents) {
      const island = bareIslandOf(bare.graph, survey, part)
      sizes[island] = bare.parts.islandSizes[island]
    }
  }
  const pockets = greatest(sizes, most + 1).slice(1)
  const seeds = new Map<number, Spot[]>(pockets.map((island) => [island, []]))
  connectivityOf(bare.graph).islandOfComponent.forEach((island, part) => {
    seeds.get(island)?.push(spotOfNode(bare.graph, bare.parts.middles[part]))
  })
  const used = new Set(inUse.map((place) => bareIslandAt(bare.graph, place)))
  // A scene has roofs and wall tops that nothing is meant to lead to.
  const isInScene = ({ floor }: Spot): boolean =>
    bare.graph.floors.some(({ walker: { surface } }) => surface.id === floor && surface.scene)
  return describeIslands(bare, pockets).map(({ area, ...place }, index) => ({
    severity: isInScene(place.at) && !used.has(pockets[index]) ? 'note' : 'warning',
    kind: 'pocket',
    message: isInScene(place.at)
      ? `ground of ${area} square units, such as a roof, that nothing joins to the rest`
      : `a sealed pocket of ${area} square units: an island that nothing joins to the rest`,
    ...place,
    ...(!used.has(pockets[index]) && { fix: { type: 'fill', seeds: seeds.get(pockets[index]) ?? [] } }),
  }))
}

/** Barrier over the pocket that holds the seed. */
export function pocketFill(world: World, seed: Place): TilesShape {
  const surface = world.surfaces[floorIndexOf(world, seed.floor)]
  const { x, y } = toCellPoint(world.grid, seed)
  const isFree = (column: number, row: number): boolean => cellAt(surface, column, row) !== BARRIER_CELL
  return floodShape(world.grid, [Math.floor(x), Math.floor(y)], isFree, BARRIER)
}

/** The agent's islands that no barrier accounts for: all but the largest on each island of the bare graph. */
export function findIslands(bare: Graph, survey: Survey, most: number): Problem[] {
  const { islandSizes, largestComponents } = survey.parts
  const largest = new Int32Array(connectivityOf(bare).islandCount).fill(-1)
  largestComponents.forEach((part, island) => {
    const within = bareIslandOf(bare, survey, part)
    if (largest[within] < 0 || islandSizes[island] > islandSizes[largest[within]]) largest[within] = island
  })
  const sizes = islandSizes.map((size) => (isCrumb(survey.graph, size) ? 0 : size))
  for (const island of largest) if (island >= 0) sizes[island] = 0
  const agent = survey.graph.floors[0].walker.agent.id
  return describeIslands(survey, greatest(sizes, most)).map(({ area, ...place }) => {
    const message = `an island of ${area} square units that ${agent} can stand on but cannot get to`
    return { severity: 'note', kind: 'island', message, agent, ...place }
  })
}
