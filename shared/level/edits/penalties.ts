import type { Floor, Level, Penalty } from '../types'
import { renameItem, setEntry, setList, setOptional, withId, withKeyReplaced } from './ids'

/** Each penalty of the level once, as the first floor that has it holds it. */
export function penaltiesOf({ floors }: Pick<Level, 'floors'>): Penalty[] {
  const all = floors.flatMap(({ penalties = [] }) => penalties)
  return all.filter((penalty, index) => all.findIndex(({ id }) => id === penalty.id) === index)
}

/** The floor's own part of a penalty, made if it has none yet. */
export function ensurePenalty(floor: Floor, { id, name, color }: Omit<Penalty, 'shapes'>): Penalty {
  const penalties = (floor.penalties ??= [])
  if (!penalties.some((each) => each.id === id))
    penalties.push({ id, ...(name && { name }), ...(color && { color }), shapes: [] })
  return withId(penalties, id)
}

const partsOf = ({ floors }: Level, id: string): Penalty[] =>
  floors.flatMap(({ penalties = [] }) => penalties.filter((each) => each.id === id))

export function recolourPenalty(level: Level, id: string, color: string): void {
  for (const part of partsOf(level, id)) part.color = color
}

export function renamePenalty(level: Level, from: string, name: string): string {
  const parts = partsOf(level, from)
  const to = renameItem(penaltiesOf(level), from, name)
  for (const part of parts) {
    part.id = to
    setOptional(part, 'name', parts[0].name)
  }
  for (const agent of level.agents) if (agent.penalties) agent.penalties = withKeyReplaced(agent.penalties, from, to)
  return to
}

export function removePenalty(level: Level, id: string): void {
  for (const floor of level.floors) {
    if (floor.penalties?.some((each) => each.id === id))
      setList(
        floor,
        'penalties',
        floor.penalties.filter((each) => each.id !== id),
      )
  }
  for (const agent of level.agents) setEntry(agent, 'penalties', id, undefined)
}
