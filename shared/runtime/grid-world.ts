import { LIMITS } from '../base/limits'
import { checkWorldBudget } from '../level/budget'
import { BARRIER, DEFAULT_FLOOR, defaultAgent, defaultAreas, defaultLayout } from '../level/defaults'
import { wholeRegion, type Grid } from '../level/grid'
import type { Agent, Area, Link } from '../level/types'
import {
  expectAreas,
  expectFields,
  expectGrid,
  expectHeights,
  expectList,
  expectOneOf,
  expectUnique,
  flag,
  length,
  optional,
  pointFields,
  positive,
  refuse,
  text,
  type Expect,
} from '../pathmap/expect'
import { coverOfShape } from '../surface/cover'
import { cellValues, createSurface, writeCells, type Surface } from '../surface/surface'
import { createWorld, setCovered, type World } from '../world/world'
import { expectGameAgent, idIn } from './game-agent'
import { expectOutline, expectValues } from './shapes'
import type { GridOptions } from './types'

function expectLink(agents: readonly Agent[]): Expect<Link> {
  const end = expectFields({ ...pointFields, floor: optional(expectOneOf([DEFAULT_FLOOR])) })
  const users = optional(expectList(idIn(agents, 'agent'), 0, LIMITS.agents))
  return expectFields({ id: text, from: end, to: end, cost: optional(length), oneWay: optional(flag), agents: users })
}

function fillSurface(grid: Grid, areas: readonly Area[], { rows, legend = {}, heights }: GridOptions): Surface {
  const values = cellValues(areas)
  const byValue = new Map(values)
  for (const [value, paint] of Object.entries(expectValues(text)(legend, 'legend'))) {
    byValue.set(value, values.get(paint === BARRIER ? paint : idIn(areas, 'area')(paint, 'legend')) as number)
  }
  const cells = new Uint8Array(grid.columns * grid.rows)
  Array.from(rows).forEach((row, top) => {
    if (row?.length !== grid.columns) refuse(`rows[${top}]`, `must have ${grid.columns} values, as the first row has`)
    for (let left = 0; left < grid.columns; left++) {
      const value: unknown = row[left]
      if (value && typeof value === 'object') refuse(`rows[${top}][${left}]`, 'must be a character, a name or a number')
      cells[top * grid.columns + left] = byValue.get(String(value)) ?? 1
    }
  })
  const surface = createSurface(grid, { id: DEFAULT_FLOOR, elevation: 0 }, wholeRegion(grid))
  writeCells(surface, surface.extent, cells)
  const corners = (grid.columns + 1) * (grid.rows + 1)
  if (heights && heights.length !== corners) refuse('heights', `must have ${corners} values, one for each corner`)
  const height = (value: unknown): number => (/^(number|string|boolean)$/.test(typeof value) ? Number(value) : NaN)
  if (heights) surface.heights = expectHeights(Float32Array.from(heights, height), 'heights')
  return surface
}

/** A world of one floor, from a grid that the game made. */
export function gridWorld(options: GridOptions): World {
  const columns = Array.isArray(options?.rows) ? options.rows[0]?.length : 0
  if (!Number.isInteger(columns) || columns < 1) refuse('rows', 'must be a list of rows of cells')
  const layout = { ...defaultLayout(), ...options }
  const cellSize = positive(layout.cellSize, 'cellSize')
  const size = { width: columns * cellSize, height: options.rows.length * cellSize }
  const grid = expectGrid({ ...layout, ...size })
  const areas = expectAreas(options.areas ?? defaultAreas(), 'areas')
  const agents = expectUnique(expectGameAgent(areas), 1, LIMITS.agents)(options.agents ?? [defaultAgent()], 'agents')
  const links = expectUnique(expectLink(agents), 0, LIMITS.items)(options.links ?? [], 'links')
  const door = expectFields({
    id: text,
    open: optional(flag),
    shape: expectOutline,
    openedBy: optional(expectList(idIn(agents, 'agent'), 0, LIMITS.agents)),
  })
  const doors = expectUnique(
    door,
    0,
    LIMITS.items,
  )(options.doors ?? [], 'doors').map(({ id, open = true, shape, openedBy }) => {
    return { id, open, floor: 0, cover: { ...coverOfShape(grid, shape), openedBy } }
  })
  checkWorldBudget(grid, agents, grid.columns * grid.rows)

  const world = createWorld({
    grid,
    areas,
    agents,
    surfaces: [fillSurface(grid, areas, options)],
    links,
    doors,
    places: [],
  })
  for (const each of doors) setCovered(world, each, !each.open)
  return world
}
