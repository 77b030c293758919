// All that a game needs of the runtime: find a route, then follow its points.

/** Stands the agent near the middle of the first floor on which it fits, if there is one. */
export function spawn(map, file, agent) {
  const middle = { x: file.origin.x + file.width / 2, y: file.origin.y + file.height / 2 }
  for (const floor of map.floors) {
    const at = map.closestPoint({ to: { ...middle, floor }, agent })
    if (at) return { agent: file.agents.find(({ id }) => id === agent), at, goal: undefined, path: [] }
  }
  return undefined
}

/** Heads for the goal, or as near to it as the character can get. */
export function sendTo(map, character, goal) {
  const route = map.findPath({ from: character.at, to: goal, agent: character.agent.id, partial: true })
  character.goal = goal
  character.path = [...route.points]
  return route
}

/** Moves along the path, more slowly where the ground costs more. */
export function walk(map, file, character, seconds) {
  const { agent, path } = character
  const { area } = map.groundAt(character.at)
  const cost = agent.costs[file.areas.findIndex(({ id }) => id === area)]
  let stride = (agent.speed * seconds) / (cost > 0 ? cost : 1)
  while (path.length > 0) {
    const { at } = character
    const [next] = path
    // A link is where a game plays its jump or climb. This one steps straight to the far end.
    const gap = at.link ? 0 : Math.hypot(next.x - at.x, next.y - at.y)
    if (gap > stride) {
      const share = stride / gap
      character.at = { x: at.x + (next.x - at.x) * share, y: at.y + (next.y - at.y) * share, floor: at.floor }
      return
    }
    stride -= gap
    character.at = path.shift()
  }
}
