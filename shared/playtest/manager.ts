/** Manager: runs a playtest on a fixed step. The same level, seed and orders give the same run in every engine. */
import { seededRandom } from '../base/random'
import type { Place } from '../level/shape-types'
import { emptyCrowd } from '../movement/bodies'
import { bodiesWithin, createNeighbourhood } from '../movement/neighbours'
import { requestRoute } from '../movement/searches'
import { followRoute, goTo } from '../movement/seek'
import { toSpot } from '../movement/spots'
import { beginStep, endStep } from '../movement/step'
import type { MoveEvent } from '../movement/types'
import { updateWorld, type LevelWorld } from '../world/level-world'
import { runQueue } from '../world/work-queue'
import { setDoor, type World } from '../world/world'
import { updateCast } from './cast'
import { fight, lookForFoe } from './combat'
import { logEvent, logOnce } from './events'
import { pursueGoal } from './goals'
import { callForHelp, finishAction, finishErrand, lookForErrand, noticePlayer, runErrand } from './interact'
import { rangeTo } from './sight'
import { countTraffic, createTraffic } from './traffic'
import type { ActorState, LiveActor, Playtest } from './types'

/** Actors take turns to look round, each once in so many steps. */
const STEPS_BETWEEN_LOOKS = 5
/** The share of searching in each step. It is counted in nodes, never in time. */
const WORK_PER_STEP = 12_000
/** While the designer paints, the next dab is likely to spoil the work, so it is done only once in so many steps. */
const STEPS_AFTER_EDIT = 5

/** The playtest takes the world over: it opens its doors. */
export function startPlaytest(world: LevelWorld, seed: number): Playtest {
  const playtest: Playtest = {
    ...emptyCrowd(world, (body, event, subject) => noteMove(playtest, body as LiveActor, event, subject)),
    ...newRun(world),
    world,
    random: seededRandom(seed),
    editedAt: -Infinity,
    events: [],
    count: (body, kind) => countTraffic(playtest.traffic, body.floor, body, kind),
  }
  updateCast(playtest)
  return playtest
}

function newRun({
  grid,
}: World): Pick<Playtest, 'bodies' | 'actors' | 'actorsById' | 'player' | 'takenPickups' | 'traffic'> {
  return {
    bodies: [],
    actors: [],
    actorsById: new Map(),
    player: undefined,
    takenPickups: new Set(),
    traffic: createTraffic(grid),
  }
}

function noteMove(playtest: Playtest, actor: LiveActor, event: MoveEvent, subject?: string): void {
  if (event === 'displaced') logOnce(playtest, actor, event)
  else if (event !== 'entered') logEvent(playtest, actor, event, subject)
}

/** Shuts a door that an actor has opened. The level never knew it open. */
export function shutDoor(playtest: Playtest, id: string): void {
  setDoor(playtest.world, id, false)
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
  if (world.grid !== grid) Object.assign(playtest, newRun(world))
  updateCast(playtest)
  // The designer wants to see a new road taken, though no route is cut.
  for (const actor of playtest.actors) if (actor.journey) requestRoute(playtest, actor, actor.journey)
}

/** The player turns at once, wherever it was going. */
export function sendPlayer(playtest: Playtest, to: Place): void {
  const { player, world } = playtest
  if (!player || player.state === 'dead') return
  player.sentTo = toSpot(world, to)
  player.action = player.errand = undefined
  player.arrived = false
  player.isHeld = false
  player.opening = player.detour = undefined
  goTo(playtest, player, player.sentTo)
  if (player.footing) followRoute(playtest, player)
}

function lookRound(playtest: Playtest): void {
  const { actors, step } = playtest
  const sides = new Set(actors.map(({ placed }) => placed.team).filter((team) => team !== undefined))
  const mayFight = sides.size > 1 || actors.some(({ placed }) => placed.onPlayer === 'attack')
  const sight = actors.reduce((most, { traits }) => Math.max(most, traits.sight), 1)
  const neighbourhood = mayFight ? createNeighbourhood(playtest, sight) : undefined
  actors.forEach((actor, index) => {
    const isDue = (step + index) % STEPS_BETWEEN_LOOKS === 0 || actor === playtest.player
    if (!isDue || actor.state === 'dead' || !actor.canStand) return
    noticePlayer(playtest, actor)
    if (!actor.action) lookForErrand(playtest, actor)
    if (!neighbourhood) return
    const near = bodiesWithin(neighbourhood, actor, actor.traits.sight, true).filter(
      (other) => rangeTo(playtest.world, actor, other) <= actor.traits.sight,
    ) as LiveActor[]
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
  beginStep(playtest, 1)
  lookRound(playtest)
  for (const actor of playtest.actors) {
    if (actor.state === 'dead') continue
    const state = decide(playtest, actor)
    actor.state = actor.opening ? 'interacting' : state
    actor.isHeld = actor.action !== undefined
    actor.holdsGround = state === 'attacking' || state === 'defending'
    if (actor.state === 'stuck') logOnce(playtest, actor, 'stuck')
  }
  const isEditing = playtest.step <= playtest.editedAt + STEPS_AFTER_EDIT
  if (!isEditing || playtest.step % STEPS_AFTER_EDIT === 0)
    runQueue(playtest.world, { work: isEditing ? WORK_PER_STEP / 4 : WORK_PER_STEP })
  endStep(playtest)
}
