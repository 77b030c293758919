/** Kinds of agent to start from. Sizes and speeds are multiples of the first agent's, since units differ between levels. */
import { LIMITS } from '../../base/limits'
import { defaultAgent } from '../defaults'
import type { Agent, Area, Level, Named } from '../types'
import { checkRoom, newThing } from './ids'
import { tidy } from './tidy'

const WATERY = /water|river|stream|lake|sea\b|ocean|canal|pond|ford|shallow|deep|rapids|harbo|moat/i
const PAVED = /road|path|street|bridge|track|trail|pave/i
const ROUGH = /mud|swamp|marsh|bog|forest|wood|sand|snow|rock|scrub/i

export const isWatery = ({ id }: Named): boolean => WATERY.test(id)

/** A boat: it must keep off any land that is added later, too. */
export const keepsToWater = ({ floats, forbidden }: Agent, areas: readonly Area[]): boolean =>
  floats === true && areas.some((area) => !isWatery(area) && forbidden.includes(area.id))

interface Preset {
  label: string
  size: number
  speed: number
  traits(areas: readonly Area[]): Partial<Agent>
}

const costsTimes = (areas: readonly Area[], factorOf: (area: Area) => number): Agent['costs'] =>
  Object.fromEntries(
    areas.flatMap((area) => (factorOf(area) === 1 ? [] : [[area.id, tidy(area.cost * factorOf(area))]])),
  )

const idsOf = (areas: readonly Area[]): string[] => areas.map(({ id }) => id)
const isDeep = (area: Area): boolean => isWatery(area) && !/ford|shallow/i.test(area.id)

export const AGENT_PRESETS = {
  infantry: { label: 'Infantry', size: 1, speed: 1, traits: () => ({ maxSlope: 45, climbCost: 2 }) },
  cavalry: {
    label: 'Cavalry',
    size: 1.5,
    speed: 2.5,
    traits: (areas) => ({
      maxSlope: 30,
      climbCost: 4,
      costs: costsTimes(areas, ({ id }) => (ROUGH.test(id) ? 2 : 1)),
      forbidden: idsOf(areas.filter(isDeep)),
    }),
  },
  cart: {
    label: 'Cart',
    size: 2,
    speed: 1,
    traits: (areas) => ({
      maxSlope: 20,
      climbCost: 8,
      costs: costsTimes(areas, ({ id }) => (PAVED.test(id) ? 1 : 2)),
      forbidden: idsOf(areas.filter(isDeep)),
    }),
  },
  boat: {
    label: 'Boat',
    size: 2,
    speed: 1.5,
    traits: (areas) => ({
      floats: true,
      costs: Object.fromEntries(areas.filter(isWatery).map(({ id }) => [id, 1])),
      speeds: Object.fromEntries(areas.filter(isWatery).map(({ id }) => [id, 1])),
      forbidden: idsOf(areas.filter((area) => !isWatery(area))),
    }),
  },
} satisfies Record<string, Preset>

export type PresetId = keyof typeof AGENT_PRESETS

/** It has the preset's own name if that is free. */
export function addPresetAgent(level: Level, id: PresetId): string {
  checkRoom(level.agents, LIMITS.agents, 'agents')
  const { size, speed, traits }: Preset = AGENT_PRESETS[id]
  const [first] = level.agents
  const named = level.agents.some((agent) => agent.id === id)
    ? newThing(
        id,
        level.agents.filter((agent) => agent.id.startsWith(id)),
      )
    : { id }
  const radius = tidy(size * (first.radius || 0.4 * level.cellSize))
  level.agents.push({
    ...defaultAgent(),
    ...named,
    radius,
    speed: tidy(speed * first.speed),
    smooth: first.smooth,
    ...traits(level.areas),
  })
  return named.id
}
