import { checkFormatHeader } from '../base/format-header'
import { within } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { floatsOf, fromBase64, unpackRuns } from '../base/packing'
import { regionHolds } from '../base/region'
import { cellWeight, checkWorldBudget } from '../level/budget'
import type { Grid } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Agent, Area, Link } from '../level/types'
import { coverOfSpans } from '../surface/cover'
import { currentField } from '../surface/currents'
import { joinFloors, mapGrids, setSceneGround, unpackGround } from '../surface/scene-ground'
import {
  cellIndex,
  createSurface,
  writeCells,
  type CurrentField,
  type PenaltyField,
  type Surface,
} from '../surface/surface'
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
  optional,
  orElse,
  orNone,
  pointFields,
  positive,
  refuse,
  text,
  type Expect,
} from './expect'
import { PATH_MAP_FORMAT, PATH_MAP_VERSION, type BakedFloor } from './types'

function expectFloor({ columns, rows }: Grid): Expect<BakedFloor> {
  const across = expectWhole(0, columns)
  const down = expectWhole(0, rows)
  const extent = { left: across, top: down, columns: across, rows: down }
  const ground = { elevation: expectNumber(-2e9, 2e9), hasSea: flag, seaLevel: coordinate, cells: text, heights: text }
  const unit = expectNumber(-1, 1)
  const vector = expectFields({
    x: unit,
    y: unit,
    strength: expectNumber(0, LIMITS.currentStrength),
    oneWay: flag,
    name: text,
  })
  const fields = {
    sceneGround: optional(
      expectFields({
        unit: expectNumber(Number.MIN_VALUE, LIMITS.magnitude),
        height: length,
        step: length,
        ...mapGrids(() => text),
      }),
    ),
    slopeSmoothing: orElse(expectWhole(0, LIMITS.slopeSmoothing), 0),
    penalties: orElse(expectUnique(expectFields({ id: text, values: text }), 0, LIMITS.penalties), []),
    currents: orElse(expectList(vector, 0, LIMITS.points), []),
    currentSpans: orElse(expectList(expectWhole(0, LIMITS.points), 0, 4 * LIMITS.cells), []),
  }
  return (value, place) => {
    const floor = expectFields({ id: text, ...extent, ...ground, ...fields })(value, place)
    if (floor.left + floor.columns > columns || floor.top + floor.rows > rows)
      refuse(place, 'reaches outside the level')
    return floor
  }
}

function readPenalty(
  { cells }: Surface,
  { id, values: packed }: BakedFloor['penalties'][0],
  place: string,
): PenaltyField {
  const values = within(place, () => floatsOf(unpackRuns(packed, 4 * cells.length), cells.length))
  if (!values.every((value) => value >= 0 && value < Infinity)) refuse(place, 'must hold finite numbers of 0 or more')
  return { id, values }
}

function readCurrents(surface: Surface, { currents, currentSpans }: BakedFloor, place: string): CurrentField {
  const cells = new Int32Array(surface.cells.length)
  if (currents.some(({ x, y }) => Math.abs(x * x + y * y - 1) > 1e-9))
    refuse(`${place}.currents`, 'must be a unit long')
  for (let at = 0, end = 0; at < currentSpans.length; at += 4) {
    const [row, left, right, vector] = currentSpans.slice(at, at + 4)
    const first = cellIndex(surface, left, row)
    const isInside = regionHolds(surface.extent, left, row) && right > left && right <= surface.extent.right
    if (!(isInside && first >= end && vector < currents.length))
      refuse(`${place}.currentSpans[${at}]`, 'is no span of a current')
    cells.fill(vector + 1, first, (end = first + right - left))
  }
  return currentField(cells, currents)
}

function readSurface(grid: Grid, areaCount: number, floor: BakedFloor, place: string): Surface {
  const { id, left, top, columns, rows, elevation } = floor
  const extent = { left, top, right: left + columns, bottom: top + rows }
  const surface = createSurface(grid, { id, elevation, seaLevel: floor.hasSea ? floor.seaLevel : undefined }, extent)
  const cells = within(`${place}.cells`, () => unpackRuns(floor.cells, columns * rows))
  writeCells(surface, extent, cells)
  if (surface.counts.some((count, value) => count > 0 && value > areaCount))
    refuse(`${place}.cells`, 'has an unknown area')
  surface.slopeSmoothing = floor.slopeSmoothing
  surface.penalties = floor.penalties.map((each, at) => readPenalty(surface, each, `${place}.penalties[${at}].values`))
  if (floor.currents.length + floor.currentSpans.length > 0) surface.currents = readCurrents(surface, floor, place)
  const { sceneGround } = floor
  if (sceneGround)
    setSceneGround(
      surface,
      sceneGround,
      within(`${place}.sceneGround`, () => unpackGround(sceneGround, columns, rows)),
    )
  if (floor.heights === '') return surface
  const heights = within(`${place}.heights`, () => floatsOf(fromBase64(floor.heights), (columns + 1) * (rows + 1)))
  surface.heights = expectHeights(heights, `${place}.heights`)
  return surface
}

function expectAgent(areas: readonly Area[]): Expect<Agent> {
  const costList = expectList(orNone(positive), areas.length, areas.length)
  const weights = expectList(expectFields({ id: text, weight: length }), 0, LIMITS.items)
  const maxDip = expectNumber(0, Number.MAX_VALUE)
  const expect = expectFields({
    ...agentFields,
    maxDip,
    maxDepth: orNone(length),
    arriveDistance: optional(orNone(length)),
    height: optional(orNone(length)),
    step: optional(orNone(length)),
    floats: flag,
    costs: costList,
    speeds: orElse(costList, []),
    penalties: orElse(weights, []),
  })
  return (value, place) => {
    const agent = expect(value, place)
    return {
      ...agent,
      costs: Object.fromEntries(areas.map((area, index) => [area.id, agent.costs[index] ?? area.cost])),
      speeds: Object.fromEntries(agent.speeds.flatMap((speed, index) => (speed ? [[areas[index].id, speed]] : []))),
      penalties: Object.fromEntries(agent.penalties.map(({ id, weight }) => [id, weight])),
      forbidden: areas.filter((_, index) => agent.costs[index] === undefined).map((area) => area.id),
    }
  }
}

function idAtIndex(items: readonly { id: string }[]): Expect<string> {
  return (value, place) => items[expectWhole(0, items.length - 1)(value, place)].id
}

const expectPlace = (floors: readonly BakedFloor[]): Expect<Required<Place>> =>
  expectFields({ ...pointFields, floor: idAtIndex(floors) })

function expectLink(floors: readonly BakedFloor[], agents: readonly Agent[]): Expect<Link> {
  const end = expectPlace(floors)
  const users = expectList(idAtIndex(agents), 0, LIMITS.agents)
  return expectFields({ id: text, from: end, to: end, cost: orNone(length), oneWay: flag, agents: users })
}

export const expectSpans: Expect<number[]> = (value, place) => {
  const spans = expectList(expectWhole(0, LIMITS.side), 0, 3 * LIMITS.cells)(value, place)
  return spans.length % 3 === 0 ? spans : refuse(place, 'must hold three numbers for each span')
}

function expectDoor(floorCount: number, agents: readonly Agent[]): Expect<WorldDoor> {
  const openers = orElse(expectList(idAtIndex(agents), 0, LIMITS.agents), [])
  const expect = expectFields({
    id: text,
    floor: expectWhole(0, floorCount - 1),
    open: flag,
    spans: expectSpans,
    openedBy: openers,
  })
  return (value, place) => {
    const { spans, openedBy, ...door } = expect(value, place)
    return { ...door, cover: { ...coverOfSpans(Int32Array.from(spans)), openedBy } }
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
  const doors = expectUnique(expectDoor(floors.length, agents), 0, LIMITS.items)(file.doors, 'doors')
  const place = expectFields({ id: text, name: text, at: expectPlace(floors), tags: expectList(text, 0, LIMITS.items) })
  const places = expectUnique(place, 0, LIMITS.items)(file.places ?? [], 'places')
  const heldCells = floors.reduce(
    (sum, floor) => sum + floor.columns * floor.rows * cellWeight(floor, agents.length),
    0,
  )
  checkWorldBudget(grid, agents, heldCells)

  const surfaces = floors.map((floor, index) => readSurface(grid, areas.length, floor, `floors[${index}]`))
  joinFloors(surfaces)
  const world = createWorld({ grid, areas, agents, surfaces, links, doors, places })
  for (const door of doors) setCovered(world, door, !door.open)
  return world
}
