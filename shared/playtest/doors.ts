/** An agent that may open a door plans as though it were open, in a world of its own. */
import type { Point } from '../base/geometry'
import type { Graph } from '../graph/graph'
import type { Cover } from '../surface/surface'
import { buildWorld, updateWorld, type LevelWorld } from '../world/level-world'
import { graphOf, setDoor } from '../world/world'
import type { LiveActor, Playtest } from './types'

export function planningWorld({ world, openWorlds }: Playtest, actor: LiveActor): LevelWorld {
  return openWorlds.get(actor.agent.id) ?? world
}

export function planningGraph(playtest: Playtest, actor: LiveActor): Graph {
  return graphOf(planningWorld(playtest, actor), actor.agent.id)
}

/** Brings those worlds up to date with the playtest's own. */
export function updateOpenWorlds(playtest: Playtest): void {
  const { world, openWorlds, actors } = playtest
  const { level, heightImages } = world
  const walking = new Set(actors.map(({ agent }) => agent.id))
  const openers = new Set(level.doors.flatMap((door) => (door.open ? [] : (door.openedBy ?? []))))
  playtest.openWorlds = new Map()
  for (const agent of openers) {
    if (!walking.has(agent)) continue
    const own = openWorlds.get(agent) ?? buildWorld(level, heightImages)
    updateWorld(own, level, heightImages)
    level.doors.forEach(({ id, openedBy }, index) => {
      if (world.doors[index].open || openedBy?.includes(agent)) setDoor(own, id, true)
    })
    playtest.openWorlds.set(agent, own)
  }
}

export function openDoor({ world, openWorlds }: Playtest, id: string): void {
  for (const each of [world, ...openWorlds.values()]) setDoor(each, id, true)
}

/** Shuts a door that an actor has opened. The level never knew it open. */
export function shutDoor(playtest: Playtest, id: string): void {
  setDoor(playtest.world, id, false)
  playtest.editedAt = playtest.step
  updateOpenWorlds(playtest)
}

export function isCoverWithin({ spans }: Cover, { x, y }: Point, reach: number): boolean {
  for (let at = 0; at < spans.length; at += 3) {
    const dx = Math.max(spans[at + 1] - x, 0, x - spans[at + 2])
    const dy = Math.max(spans[at] - y, 0, y - spans[at] - 1)
    if (dx * dx + dy * dy <= reach * reach) return true
  }
  return false
}
