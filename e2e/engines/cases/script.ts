/** What is asked and changed in a recorded case. */
import { SMOOTH_MODES } from '../../../shared/level/defaults'
import type { Place } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import type { PathMap } from '../../../shared/runtime'
import { randomOutline, randomPlace, type Dice } from '../../../shared/testing/random-level'
import type { Step } from './steps'

/** An engine's vectors hold 32 bits, so every number that goes in fits in them. */
const rounded = (step: Step): Step =>
  JSON.parse(JSON.stringify(step, (_, value) => (typeof value === 'number' ? Math.fround(value) : value)))

/** Every saved route in every mode. */
export function savedRouteSteps({ routes }: Level, map: PathMap): Step[] {
  const located = (end: Place | { place: string }) =>
    'place' in end ? map.places.find(({ id }) => id === end.place)!.at : end
  return routes.flatMap(({ from, to, agent }, index) =>
    (index === 0 ? SMOOTH_MODES : [undefined]).map((smooth) =>
      rounded({ call: 'findPath', with: { from: located(from), to: [located(to)], agent, smooth } }),
    ),
  )
}

export function randomSteps(level: Level, map: PathMap, roll: Dice, count: number): Step[] {
  const { cellSize, doors } = level
  let handles = 0

  /** Floors above the first are mostly empty, so most ends are moved to where the agent fits. */
  function place(agent: string, near?: Place): Place {
    const to = { ...randomPlace(roll, level, 1), ...(near && roll.chance(0.6) && { floor: near.floor }) }
    const { x, y, floor } = (roll.chance(0.5) && map.closestPoint({ to, agent })) || to
    return { x, y, floor }
  }

  function change(): Step {
    const where = { shape: randomOutline(roll, level, 6), floor: roll.pick(level.floors).id }
    const kind = roll.whole(0, 9)
    if (kind < 2 && doors.length > 0)
      return { call: 'setDoor', with: { id: roll.pick(doors).id, open: roll.chance(0.5) } }
    if (kind > 6 && handles > 0)
      return { call: roll.pick(['removeObstacle', 'removePenalty'] as const), with: { handle: roll.whole(1, handles) } }
    handles++
    if (roll.chance(0.6)) return { call: 'addObstacle', with: where }
    const soft = { amount: roll.pick([0.5, 3, 20]), falloff: roll.pick([0, 4 * cellSize]) }
    return { call: 'addPenalty', with: { ...where, ...soft, id: roll.pick(['penalty', 'fear-1']) } }
  }

  function question(): Step {
    const agent = roll.pick(level.agents).id
    const from = place(agent)
    const by = { x: roll.between(-8, 8) * cellSize, y: roll.between(-8, 8) * cellSize }
    const ahead = [{ x: from.x + by.x, y: from.y + by.y, floor: from.floor }]
    if (roll.chance(0.3)) {
      return roll.pick<Step>([
        { call: 'connected', with: { agent, from, to: [place(agent)] } },
        { call: 'canWalk', with: { agent, from, to: ahead } },
        { call: 'raycast', with: { agent, from, to: ahead } },
        { call: 'move', with: { agent, from, by } },
        { call: 'closestPoint', with: { agent, from: randomPlace(roll, level, 1) } },
        { call: 'floorAt', with: { agent, from: { x: from.x, y: from.y, z: roll.between(0, 6) } } },
      ])
    }
    // Past 32 goals the search takes another course.
    const goals = roll.chance(0.85) ? 1 : roll.pick([2, 3, 5, 10, 34])
    const query = {
      agent,
      from,
      to: roll.some(goals, goals, () => place(agent, from)),
      smooth: roll.pick(['any-angle', 'any-angle', 'any-angle', 'taut', 'taut', 'skip', 'off']),
      partial: roll.chance(0.2),
      maxSnap: roll.chance(0.1) ? 1.3 * cellSize : undefined,
    }
    return { call: roll.chance(0.2) ? 'startSearch' : 'findPath', with: query }
  }

  return roll.some(count, count, (index) => rounded(index > 4 && roll.chance(0.25) ? change() : question()))
}
