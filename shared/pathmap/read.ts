import { checkFormatHeader } from '../base/format-header'
import { within } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { checkWorldBudget } from '../level/budget'
import type { Grid } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Agent, Area, Link } from '../level/types'
import { coverOfSpans } from '../surface/cover'
import { createSurface, writeCells, type Surface } from '../surface/surface'
import { createWorld, setCovered, type World, type WorldDoor } from '../world/world'
import {
  agentFields,
  coordinate,
  expectAreas,
  expectFields,
  expectGrid,
  expectHeights,
  expectList,
  expectNumber,
  expectUnique,
  expectWhole,
  flag,
  length,
  pointFields,
  positive,
  refuse,
  text,
  type Expect,
} from './expect'
import { unpackFloats, unpackRuns } from './packing'
import { NONE, PATH_MAP_FORMAT, PATH_MAP_VERSION, type BakedFloor } from './types'

function orNone(expect: Expect<number>): Expect<number | undefined> {
  return (value, place) => (value === NONE ? undefined : expect(value, place))
}

function expectFloor({ columns, rows }: Grid): Expect<BakedFloor> {
  const across = expectWhole(0, columns)
  const down = expectWhole(0, rows)
  const extent = { left: across, top: down, columns: across, rows: down }
  const ground = { elevation: expectNumber(-2e9, 2e9), hasSea: flag, seaLevel: coordinate, cells: text, heights: text }
  return (value, place) => {
    const floor = expectFields({ id: text, ...extent, ...ground })(value, place)
    if (floor.left + floor.columns > columns || floor.top + floor.rows > rows)
      refuse(place, 'reaches outside the level')
    return floor
  }
}

function readSurface(grid: Grid, areaCount: number, floor: BakedFloor, place: string): Surface {
  const { id, left, top, columns, rows, elevation } = floor
  const extent = { left, top, right: left + columns, bottom: top + rows }
  const surface = createSurface(grid, { id, elevation, seaLevel: floor.hasSea ? floor.seaLevel : undefined }, extent)
  const cells = within(`${place}.cells`, () => unpackRuns(floor.cells, columns * rows))
  writeCells(surface, extent, cells)
  if (surface.counts.some((count, value) => count > 0 && value > areaCount))
    refuse(`${place}.cells`, 'has an unknown area')
  if (floor.heights === '') return surface
  const heights = within(`${place}.heights`, () => unpackFloats(floor.heights, (columns + 1) * (rows + 1)))
  surface.heights = expectHeights(heights, `${place}.heights`)
  return surface
}

function expectAgent(areas: readonly Area[]): Expect<Agent> {
  const costList = expectList(orNone(positive), areas.length, areas.length)
  const maxDip = expectNumber(0, Number.MAX_VALUE)
  const expect = expectFields({ ...agentFields, maxDip, maxDepth: orNone(length), floats: flag, costs: costList })
  return (value, place) => {
    const agent = expect(value, place)
    return {
      ...agent,
      costs: Object.fromEntries(areas.map((area, index) => [area.id, agent.costs[index] ?? area.cost])),
      forbidden: areas.filter((_, index) => agent.costs[index] === undefined).map((area) => area.id),
    }
  }
}

function idAtIndex(items: readonly { id: string }[]): Expect<string> {
  return (value, place) => items[expectWhole(0, items.length - 1)(value, place)].id
}

function expectLink(floors: readonly BakedFloor[], agents: readonly Agent[]): Expect<Link> {
  const end = expectFields<Required<Place>>({ ...pointFields, floor: idAtIndex(floors) })
  const users = expectList(idAtIndex(agents), 0, LIMITS.agents)
  return expectFields({ id: text, from: end, to: end, cost: orNone(length), oneWay: flag, agents: users })
}

function expectDoor(floorCount: number): Expect<WorldDoor> {
  const spanList = expectList(expectWhole(0, LIMITS.side), 0, 3 * LIMITS.cells)
  const expect = expectFields({ id: text, floor: expectWhole(0, floorCount - 1), open: flag, spans: spanList })
  return (value, place) => {
    const { spans, ...door } = expect(value, place)
    if (spans.length % 3 !== 0) refuse(`${place}.spans`, 'must hold three numbers for each span')
    return { ...door, cover: coverOfSpans(Int32Array.from(spans)) }
  }
}

/**
 * Checks a parsed path map and gives its world. The baked nodes and edges are for loaders in other languages: here the
 * editor's own code finds them from the cells as quickly as it could check them, and only for the agents in use.
 */
export function readPathMap(data: unknown): World {
  checkFormatHeader(data, PATH_MAP_FORMAT, PATH_MAP_VERSION, 'path map')
  const file = data as Record<string, unknown>
  const grid = expectGrid(file)
  const areas = expectAreas(file.areas, 'areas')
  const agents = expectUnique(expectAgent(areas), 1, LIMITS.agents)(file.agents, 'agents')
  const floors = expectUnique(expectFloor(grid), 1, LIMITS.floors)(file.floors, 'floors')
  const links = expectUnique(expectLink(floors, agents), 0, LIMITS.items)(file.links, 'links')
  const doors = expectUnique(expectDoor(floors.length), 0, LIMITS.items)(file.doors, 'doors')
  const heldCells = floors.reduce((sum, floor) => sum + floor.columns * floor.rows, 0)
  checkWorldBudget(grid, agents, heldCells)

  const surfaces = floors.map((floor, index) => readSurface(grid, areas.length, floor, `floors[${index}]`))
  const world = createWorld({ grid, areas, agents, surfaces, links, doors })
  for (const door of doors) setCovered(world, door, !door.open)
  return world
}
