/** Manager: runs a playtest on a fixed step. The same level, seed and orders give the same run in every engine. */
import { seededRandom } from '../base/random'
import type { Place } from '../level/shape-types'
import { updateWorld, type LevelWorld } from '../world/level-world'
import { updateCast } from './cast'
import { fight, lookForFoe } from './combat'
import { moveCrowd } from './crowd'
import { updateOpenWorlds } from './doors'
import { logOnce } from './events'
import { pursueGoal } from './goals'
import {
  callForHelp,
  finishAction,
  finishErrand,
  lookForErrand,
  noticePlayer,
  openDoorAhead,
  runErrand,
} from './interact'
import { actorsNear, createNeighbourhood } from './neighbours'
import { runSearches } from './searches'
import { followRoute, goTo } from './seek'
import { toSpot } from './spots'
import { createTraffic } from './traffic'
import type { ActorState, LiveActor, Playtest } from './types'

/** Actors take turns to look round, each once in so many steps. */
const STEPS_BETWEEN_LOOKS = 5

/** The playtest takes the world over: it opens its doors. */
export function startPlaytest(world: LevelWorld, seed: number): Playtest {
  const playtest: Playtest = {
    world,
    openWorlds: new Map(),
    random: seededRandom(seed),
    step: 0,
    editedAt: -Infinity,
    actors: [],
    actorsById: new Map(),
    player: undefined,
    precedence: [],
    waiting: new Set(),
    search: undefined,
    takenPickups: new Set(),
    traffic: createTraffic(world.grid),
    events: [],
  }
  updateCast(playtest)
  updateOpenWorlds(playtest)
  return playtest
}

/** Plays on in an edited level. After a change to its grid, or to its lists of areas or floors, all start again. */
export function editPlaytest(
  playtest: Playtest,
  level: LevelWorld['level'],
  images?: LevelWorld['heightImages'],
): void {
  const { world } = playtest
  const { grid } = world
  updateWorld(world, level, images)
  playtest.editedAt = playtest.step
  if (world.grid !== grid) {
    const { step, events, random } = playtest
    Object.assign(playtest, startPlaytest(world, 0), { step, events, random })
  }
  updateCast(playtest)
  updateOpenWorlds(playtest)
}

/** The player turns at once, wherever it was going. */
export function sendPlayer(playtest: Playtest, to: Place): void {
  const { player, world } = playtest
  if (!player || player.state === 'dead') return
  player.sentTo = toSpot(world, to)
  player.action = player.errand = undefined
  player.arrived = false
  goTo(playtest, player, player.sentTo)
  followRoute(playtest, player)
}

function lookRound(playtest: Playtest): void {
  const { actors, step } = playtest
  const sides = new Set(actors.map(({ placed }) => placed.team).filter((team) => team !== undefined))
  const mayFight = sides.size > 1 || actors.some(({ placed }) => placed.onPlayer === 'attack')
  const sight = actors.reduce((most, { traits }) => Math.max(most, traits.sight), 1)
  const neighbourhood = mayFight ? createNeighbourhood(actors, sight) : undefined
  actors.forEach((actor, index) => {
    const isDue = (step + index) % STEPS_BETWEEN_LOOKS === 0 || actor === playtest.player
    if (!isDue || actor.state === 'dead' || !actor.canStand) return
    noticePlayer(playtest, actor)
    if (!actor.action) lookForErrand(playtest, actor)
    if (!neighbourhood) return
    const near = actorsNear(neighbourhood, actor, actor.traits.sight)
    lookForFoe(playtest, actor, near)
    callForHelp(playtest, actor, near)
  })
}

function decide(playtest: Playtest, actor: LiveActor): ActorState {
  if (!actor.canStand) return 'stuck'
  finishAction(playtest, actor)
  if (!actor.action) finishErrand(playtest, actor)
  if (actor.action) return 'interacting'
  return fight(playtest, actor) ?? runErrand(playtest, actor) ?? pursueGoal(playtest, actor)
}

export function stepPlaytest(playtest: Playtest): void {
  playtest.step++
  lookRound(playtest)
  for (const actor of playtest.actors) {
    if (actor.state === 'dead') continue
    actor.state = decide(playtest, actor)
    if (actor.state === 'stuck') logOnce(playtest, actor, 'stuck')
  }
  runSearches(playtest)
  for (const actor of playtest.actors) {
    followRoute(playtest, actor)
    openDoorAhead(playtest, actor)
  }
  moveCrowd(playtest)
}
