import { LIMITS } from '../../base/limits'
import type { Agent, Level } from '../types'
import { checkNotLast, checkRoom, newThing, removeItem, renameItem, setList } from './ids'

/** The new agent starts as a copy, since a sensible radius and speed depend on the level's units. */
export function addAgent(level: Level, like: Agent): string {
  checkRoom(level.agents, LIMITS.agents, 'agents')
  const agent = {
    ...like,
    costs: { ...like.costs },
    forbidden: [...like.forbidden],
    ...newThing('agent', level.agents),
  }
  delete agent.color
  level.agents.push(agent)
  return agent.id
}

export function renameAgent(level: Level, from: string, name: string): void {
  const to = renameItem(level.agents, from, name)
  for (const user of [...level.routes, ...level.actors, ...(level.dismissed ?? [])])
    if (user.agent === from) user.agent = to
  for (const door of level.doors) {
    if (door.openedBy?.includes(from)) door.openedBy = door.openedBy.map((id) => (id === from ? to : id))
  }
  for (const link of level.links) {
    if (link.agents?.includes(from)) link.agents = link.agents.map((id) => (id === from ? to : id))
  }
}

/** Its routes and actors pass to the first agent. A link that was for it alone is left for nobody, not opened to all. */
export function removeAgent(level: Level, id: string): void {
  checkNotLast(level.agents, 'agent')
  removeItem(level.agents, id)
  if (level.dismissed)
    setList(
      level,
      'dismissed',
      level.dismissed.filter(({ agent }) => agent !== id),
    )
  for (const user of [...level.routes, ...level.actors]) if (user.agent === id) delete user.agent
  for (const door of level.doors) {
    if (door.openedBy?.includes(id)) door.openedBy = door.openedBy.filter((each) => each !== id)
  }
  for (const link of level.links) if (link.agents?.includes(id)) link.agents = link.agents.filter((each) => each !== id)
}
