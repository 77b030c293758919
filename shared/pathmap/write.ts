import { InputError } from '../base/input-error'
import type { Region } from '../base/region'
import { mayUseLink } from '../graph/links'
import { LEVEL_AXES } from '../level/axes'
import { agentCost } from '../level/defaults'
import type { Place } from '../level/shape-types'
import type { Agent, Axes, Link } from '../level/types'
import type { Surface } from '../surface/surface'
import { floorIndexOf, graphOf, type World } from '../world/world'
import { packFloats, packRuns } from './packing'
import {
  NONE,
  PATH_MAP_FORMAT,
  PATH_MAP_VERSION,
  type BakedAgent,
  type BakedExtent,
  type BakedFloor,
  type BakedLink,
  type BakedPlace,
  type PathMapFile,
} from './types'

/** A game parses the file as one string, and JavaScript engines hold none longer than about this. */
const MOST_CHARACTERS = 500_000_000

function bakeExtent({ left, top, right, bottom }: Region): BakedExtent {
  return { left, top, columns: right - left, rows: bottom - top }
}

function bakeFloor({ id, extent, elevation, seaLevel, cells, heights }: Surface): BakedFloor {
  return {
    id,
    ...bakeExtent(extent),
    elevation,
    hasSea: seaLevel !== undefined,
    seaLevel: seaLevel ?? 0,
    cells: packRuns(cells),
    heights: heights ? packFloats(heights) : '',
  }
}

function bakeAgent(world: World, agent: Agent): BakedAgent {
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
    smooth,
    costs: world.areas.map((area) => (agent.forbidden.includes(area.id) ? NONE : agentCost(agent, area))),
    graphs: graphOf(world, id).floors.map(({ extent, areas, edges }) => {
      return { ...bakeExtent(extent), nodes: packRuns(areas), edges: packRuns(edges) }
    }),
  }
}

function bakeLink(world: World, link: Link): BakedLink {
  const bakePlace = ({ x, y, floor }: Place): BakedPlace => ({ x, y, floor: floorIndexOf(world, floor) })
  return {
    id: link.id,
    from: bakePlace(link.from),
    to: bakePlace(link.to),
    cost: link.cost ?? NONE,
    oneWay: link.oneWay ?? false,
    agents: world.agents.flatMap(({ id }, index) => (mayUseLink(link, id) ? [index] : [])),
  }
}

export function bakePathMap(world: World, axes: Axes = LEVEL_AXES): PathMapFile {
  const { origin, width, height, cellSize, nodeSpacing, neighbours, columns, rows } = world.grid
  return {
    format: PATH_MAP_FORMAT,
    version: PATH_MAP_VERSION,
    origin: { x: origin.x, y: origin.y },
    width,
    height,
    cellSize,
    columns,
    rows,
    nodeSpacing,
    neighbours,
    axes: { scale: axes.scale, x: axes.x, y: axes.y, z: axes.z },
    areas: world.areas.map(({ id, cost }) => ({ id, cost })),
    links: world.links.map((link) => bakeLink(world, link)),
    doors: world.doors.map(({ id, floor, open, cover }) => ({ id, floor, open, spans: [...cover.spans] })),
    floors: world.surfaces.map(bakeFloor),
    agents: world.agents.map((agent) => bakeAgent(world, agent)),
  }
}

/** The same level gives the same text. */
export function writePathMap(world: World, axes?: Axes): string {
  const file = bakePathMap(world, axes)
  const packed = [
    ...file.floors.flatMap(({ cells, heights }) => [cells, heights]),
    ...file.agents.flatMap(({ graphs }) => graphs.flatMap(({ nodes, edges }) => [nodes, edges])),
  ]
  if (packed.reduce((sum, text) => sum + text.length, 0) > MOST_CHARACTERS) {
    throw new InputError(`the path map is past the limit of ${MOST_CHARACTERS} characters; use a larger cellSize`)
  }
  return `${JSON.stringify(file)}\n`
}
