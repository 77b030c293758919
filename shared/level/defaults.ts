import type { Agent, Area, Floor, Layout, Named } from './types'

export const LEVEL_FORMAT = 'navpaint-level'
export const LEVEL_VERSION = 1

export const BARRIER = 'barrier'
export const ERASE = 'erase'
/** The area that a floor's sea level paints. */
export const WATER = 'water'
export const DEFAULT_FLOOR = 'terrain'

export const SMOOTH_MODES = ['off', 'skip', 'taut', 'any-angle'] as const

export function defaultLayout(): Omit<Layout, 'width' | 'height'> {
  return { origin: { x: 0, y: 0 }, cellSize: 1, nodeSpacing: 1, neighbours: 8 }
}

export function defaultAreas(): Area[] {
  return [
    { id: 'ground', cost: 1 },
    { id: WATER, cost: 1.7 },
    { id: 'road', cost: 0.6 },
    { id: 'mud', cost: 3 },
  ]
}

/** What new levels and imports name. A file that names no mode keeps `taut`. */
export const NEW_SMOOTH_MODE = 'any-angle'

export function defaultAgent(id = 'default'): Agent {
  return { id, radius: 0, speed: 3, maxSlope: 45, climbCost: 0, smooth: 'taut', costs: {}, forbidden: [] }
}

export const nameOf = ({ id, name }: Named): string => name || id

/** An id such as `constructor` is also a key of every object's prototype. */
export function valueFor<Value>(id: string, values: Record<string, Value> = {}): Value | undefined {
  return Object.hasOwn(values, id) ? values[id] : undefined
}

/** What the agent pays for a unit of distance in the area. */
export function agentCost(agent: Agent, area: Area): number {
  return valueFor(area.id, agent.costs) ?? area.cost
}

/** The share of its speed at which the agent moves in the area, if that does not follow from the cost. */
export const statedPace = (agent: Agent, area: Area): number | undefined =>
  valueFor(area.id, agent.speeds) ?? area.speed

export const penaltyWeight = (agent: Agent, penalty: string): number => valueFor(penalty, agent.penalties) ?? 1

export const isTooDeepFor = ({ floats, maxDepth = Infinity }: Agent, { depth = 0 }: Area): boolean =>
  !floats && depth > maxDepth

export const mayEnter = (agent: Agent, area: Area): boolean =>
  !agent.forbidden.includes(area.id) && !isTooDeepFor(agent, area)

/** What a floor's terrain image is held under: floors from one scene each have their own. */
export function backgroundKey({ id, background }: Pick<Floor, 'id' | 'background'>): string | undefined {
  if (background?.worldDepth) return `${background.file}#${background.worldDepth}`
  return background?.fromScene ? `${background.file}#${id}` : background?.file
}
