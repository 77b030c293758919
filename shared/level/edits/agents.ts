import { LIMITS } from '../limits'
import type { Agent, Level } from '../types'
import { checkNotLast, checkRoom, newId, removeItem, renameItem } from './ids'

/** The new agent starts as a copy, since a sensible radius and speed depend on the level's units. */
export function addAgent(level: Level, like: Agent): string {
  checkRoom(level.agents, LIMITS.agents, 'agents')
  const id = newId('agent', level.agents)
  level.agents.push({ ...like, id, costs: { ...like.costs }, forbidden: [...like.forbidden] })
  return id
}

export function renameAgent(level: Level, from: string, to: string): void {
  renameItem(level.agents, from, to)
  for (const route of level.routes) if (route.agent === from) route.agent = to
  for (const link of level.links) {
    if (link.agents?.includes(from)) link.agents = link.agents.map((id) => (id === from ? to : id))
  }
}

/** Its routes pass to the first agent. A link that was for it alone is left for nobody, not opened to all. */
export function removeAgent(level: Level, id: string): void {
  checkNotLast(level.agents, 'agent')
  removeItem(level.agents, id)
  for (const route of level.routes) if (route.agent === id) delete route.agent
  for (const link of level.links) if (link.agents?.includes(id)) link.agents = link.agents.filter((each) => each !== id)
}
