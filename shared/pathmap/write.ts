import { InputError } from '../base/input-error'
import { floatBytes, packGrid, packRuns, toBase64 } from '../base/packing'
import type { Region } from '../base/region'
import { edgesOf, type FloorGraph } from '../graph/floor-graph'
import { mayUseLink } from '../graph/links'
import { LEVEL_AXES } from '../level/axes'
import { agentCost, isTooDeepFor, nameOf, penaltyWeight, valueFor } from '../level/defaults'
import type { Place } from '../level/shape-types'
import type { Agent, Axes, Link } from '../level/types'
import { mapGrids } from '../surface/scene-ground'
import type { Surface } from '../surface/surface'
import { floorIndexOf, graphOf, type World } from '../world/world'
import { bakeHeadStart, type FloorHeadStart } from './head-start'
import {
  NONE,
  PATH_MAP_FORMAT,
  type BakedExtent,
  type BakedFloor,
  type BakedLink,
  type BakedGraph,
  type BakedPlace,
  type BareAgent,
  type PathMapFile,
} from './types'

/** A game parses the file as one string, and JavaScript engines hold none longer than about this. */
const MOST_CHARACTERS = 500_000_000

function bakeExtent({ left, top, right, bottom }: Region): BakedExtent {
  return { left, top, columns: right - left, rows: bottom - top }
}

function currentSpans({ currents, extent, stride }: Surface): number[] {
  const spans: number[] = []
  for (let row = extent.top, first = 0; currents && row < extent.bottom; row++, first += stride) {
    for (let left = 0, right = 1; left < stride; left = right++) {
      const value = currents.cells[first + left]
      while (right < stride && currents.cells[first + right] === value) right++
      if (value > 0) spans.push(row, extent.left + left, extent.left + right, value - 1)
    }
  }
  return spans
}

function bakeFloor(surface: Surface): BakedFloor {
  const { id, extent, elevation, seaLevel, cells, heights, slopeSmoothing, penalties, currents, scene } = surface
  return {
    id,
    ...bakeExtent(extent),
    elevation,
    hasSea: seaLevel !== undefined,
    seaLevel: seaLevel ?? 0,
    cells: packRuns(cells),
    heights: heights && !scene ? toBase64(floatBytes(heights)) : '',
    slopeSmoothing,
    penalties: penalties
      .filter(({ isAdded }) => !isAdded)
      .map(({ id, values }) => ({ id, values: packRuns(floatBytes(values)) })),
    currents: [...(currents?.vectors ?? [])],
    currentSpans: currentSpans(surface),
    ...(scene && {
      sceneGround: {
        unit: scene.unit,
        height: scene.height,
        step: scene.step,
        ...mapGrids((name) => packGrid(scene[name], surface.stride)),
      },
    }),
  }
}

function bakeAgent(world: World, agent: Agent): BareAgent {
  const { id, radius, speed, maxSlope, climbCost, smooth } = agent
  return {
    id,
    radius,
    speed,
    maxSlope,
    climbCost,
    maxDip: agent.maxDip ?? (world.grid.nodeSpacing * world.grid.cellSize) / 2,
    maxDepth: agent.maxDepth ?? NONE,
    floats: agent.floats ?? false,
    arriveDistance: agent.arriveDistance ?? NONE,
    height: agent.height ?? NONE,
    step: agent.step ?? NONE,
    smooth,
    costs: world.areas.map((area) => (agent.forbidden.includes(area.id) ? NONE : agentCost(agent, area))),
    speeds: world.areas.map((area) => valueFor(area.id, agent.speeds) ?? NONE),
    penalties: Object.keys(agent.penalties ?? {})
      .sort()
      .map((id) => ({ id, weight: penaltyWeight(agent, id) })),
    graphs: [],
  }
}

function bakeGraph(floor: FloorGraph): Omit<BakedGraph, keyof FloorHeadStart> {
  const edges = floor.oneWays ? floor.edges.map((_, index) => edgesOf(floor, index)) : floor.edges
  return { ...bakeExtent(floor.extent), nodes: packRuns(floor.areas), edges: packRuns(edges) }
}

const bakePlace = (world: World, { x, y, floor }: Place): BakedPlace => ({ x, y, floor: floorIndexOf(world, floor) })

function bakeLink(world: World, link: Link): BakedLink {
  return {
    id: link.id,
    from: bakePlace(world, link.from),
    to: bakePlace(world, link.to),
    cost: link.cost ?? NONE,
    oneWay: link.oneWay ?? false,
    agents: world.agents.flatMap(({ id }, index) => (mayUseLink(link, id) ? [index] : [])),
  }
}

/** What the world has for which a loader of version 1 would find other routes. Places and speeds change none. */
function laterFeaturesOf({ areas, agents, surfaces }: World): string[] {
  const features = {
    'any-angle': agents.some(({ smooth }) => smooth === 'any-angle'),
    penalties: surfaces.some(({ penalties }) => penalties.length > 0),
    currents: surfaces.some(({ currents }) => currents),
    slopeSmoothing: surfaces.some(({ slopeSmoothing }) => slopeSmoothing > 0),
    scene: surfaces.some(({ scene }) => scene),
    anySlope: areas.some(({ anySlope }) => anySlope),
    depth: agents.some((agent) => areas.some((area) => isTooDeepFor(agent, area))),
  }
  return Object.entries(features).flatMap(([feature, isUsed]) => (isUsed ? feature : []))
}

/** Only loaders in other languages read the graphs. */
export function bakeWithoutGraphs(
  world: World,
  axes: Axes = LEVEL_AXES,
): Omit<PathMapFile, 'agents'> & { agents: BareAgent[] } {
  const { origin, width, height, cellSize, nodeSpacing, neighbours, columns, rows } = world.grid
  const uses = laterFeaturesOf(world)
  return {
    format: PATH_MAP_FORMAT,
    version: uses.length > 0 ? 2 : 1,
    uses,
    origin: { x: origin.x, y: origin.y },
    width,
    height,
    cellSize,
    columns,
    rows,
    nodeSpacing,
    neighbours,
    axes: { scale: axes.scale, x: axes.x, y: axes.y, z: axes.z },
    areas: world.areas.map(({ id, cost, speed = NONE, depth = 0, anySlope = false }) => ({
      id,
      cost,
      speed,
      depth,
      anySlope,
    })),
    links: world.links.map((link) => bakeLink(world, link)),
    doors: world.doors.map(({ id, floor, open, cover }) => ({
      id,
      floor,
      open,
      spans: [...cover.spans],
      openedBy: world.agents.flatMap((agent, index) => (cover.openedBy?.includes(agent.id) ? index : [])),
    })),
    places: world.places.map((place) => ({
      id: place.id,
      name: nameOf(place),
      at: bakePlace(world, place.at),
      tags: place.tags ?? [],
    })),
    floors: world.surfaces.map(bakeFloor),
    agents: world.agents.map((agent) => bakeAgent(world, agent)),
  }
}

export function bakePathMap(world: World, axes?: Axes): PathMapFile {
  const file = bakeWithoutGraphs(world, axes)
  const agents = file.agents.map((agent) => {
    const graph = graphOf(world, agent.id)
    const { floors, portals, landmarks } = bakeHeadStart(world, graph)
    const graphs = graph.floors.map((floor, index) => ({ ...bakeGraph(floor), ...floors[index] }))
    return { ...agent, graphs, portals, landmarks }
  })
  return { ...file, agents }
}

/** The same level gives the same text. */
export function writePathMap(world: World, axes?: Axes): string {
  const file = bakePathMap(world, axes)
  const packed = [
    ...file.floors.flatMap(({ cells, heights, penalties }) => [
      cells,
      heights,
      ...penalties.map(({ values }) => values),
    ]),
    ...file.agents.flatMap(({ graphs }) => graphs.flatMap(({ nodes, edges }) => [nodes, edges])),
  ]
  if (packed.reduce((sum, text) => sum + text.length, 0) > MOST_CHARACTERS) {
    throw new InputError(`the path map is past the limit of ${MOST_CHARACTERS} characters; use a larger cellSize`)
  }
  return `${JSON.stringify(file)}\n`
}
