import type { Actor } from '../../../shared/level/actor-types'
import type { ActorState } from '../../../shared/playtest/types'

export const STATE_COLOURS: Record<ActorState, string> = {
  idle: '#aab2bf',
  moving: '#ffffff',
  chasing: '#ffb347',
  attacking: '#ff6b61',
  defending: '#6cd4ff',
  fleeing: '#ffe95c',
  interacting: '#63d297',
  stuck: '#ff7ae0',
  dead: '#7b8290',
}

const PLAYER_COLOUR = '#000000'
const TEAMLESS = '#e8dcc0'
const NAMED_TEAMS = new Map([
  ['blue', '#3f86f5'],
  ['red', '#e5484d'],
  ['green', '#35b56a'],
  ['yellow', '#f0c93a'],
  ['purple', '#a66df0'],
  ['orange', '#f58a33'],
])

/** A team that is named after a colour gets it, and the others share out the rest. */
export function actorColours(actors: readonly Actor[]): (actor: Actor) => string {
  const teams = [...new Set(actors.flatMap(({ team }) => team ?? []))]
  const free = [...NAMED_TEAMS].filter(([name]) => !teams.includes(name)).map(([, colour]) => colour)
  const colours = new Map(teams.map((team) => [team, NAMED_TEAMS.get(team) ?? free.shift() ?? TEAMLESS]))
  return ({ player, team }) => (player ? PLAYER_COLOUR : ((team && colours.get(team)) ?? TEAMLESS))
}
