import { joinsOf } from '../graph/joins'
import { agentOf, graphOf, type World } from './world'

/** Builds now what the first search would, for one agent or for all. */
export function prepareWorld(world: World, agentId?: string): void {
  for (const agent of agentId === undefined ? world.agents : [agentOf(world, agentId)])
    joinsOf(graphOf(world, agent.id))
}
