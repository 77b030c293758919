import type { Level } from '../types'
import { renameItem } from './ids'

export function renameActor(level: Level, from: string, name: string): string {
  const to = renameItem(level.actors, from, name)
  for (const { goal } of level.actors) if (goal?.type === 'follow' && goal.target === from) goal.target = to
  return to
}

/** After actors are removed, those that followed them are left without a goal. */
export function releaseFollowers(level: Level): void {
  const ids = new Set(level.actors.map(({ id }) => id))
  level.actors.forEach(({ goal, ...rest }, index) => {
    if (goal?.type === 'follow' && goal.target !== undefined && !ids.has(goal.target)) level.actors[index] = rest
  })
}
