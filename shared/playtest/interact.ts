/** Interact: with the world's doors, switches and pickups, with allies, and with the player. */
import { distance } from '../base/geometry'
import { isCurrent, versionOf } from '../graph/graph'
import type { Place } from '../level/shape-types'
import { ARM, HANDLING_STEPS } from '../movement/doors'
import { goTo, hasFailed, travelState } from '../movement/seek'
import { apart, toPlace, toSpot, toSteps } from '../movement/spots'
import type { Spot } from '../movement/types'
import { planRoute } from '../world/plan'
import { graphFor, setDoor } from '../world/world'
import { isHurt, takeOn } from './combat'
import { logEvent } from './events'
import { canSee } from './sight'
import type { ActorState, LiveActor, Playtest } from './types'

const CALL_STEPS = toSteps(0.3)
const STEPS_BETWEEN_CALLS = toSteps(8)

function canTouch({ world }: Playtest, actor: LiveActor, spot: Spot): boolean {
  return canSee(world, actor, spot, actor.radius + Math.max(ARM * world.grid.nodeSpacing, actor.arriveDistance))
}

function canGetTo(playtest: Playtest, actor: LiveActor, to: Place): boolean {
  const { world } = playtest
  const plan = planRoute(world, { from: toPlace(world, actor), to, agent: actor.agent.id, opensDoors: true })
  return plan.status === 'found'
}

function closedDoors({ world }: Playtest): Playtest['world']['level']['doors'] {
  return world.level.doors.filter((_, index) => !world.doors[index].open)
}

export function finishAction(playtest: Playtest, actor: LiveActor): void {
  const { action } = actor
  if (!action || playtest.step < action.until) return
  actor.action = undefined
  if (action.type === 'pause') return
  if (action.type === 'pickup') {
    actor.health = Math.min(actor.traits.health, actor.health + action.pickup.health)
    return logEvent(playtest, actor, 'pickup', action.pickup.id)
  }
  const doors = closedDoors(playtest)
  const door = doors.find(({ id }) => id === action.door)
  if (!door) return
  const lever = door.switch && toSpot(playtest.world, door.switch)
  for (const { id, switch: other } of doors) {
    // Doors whose switches lie in one place share that switch.
    if (id !== door.id && !(lever && other && apart(lever, toSpot(playtest.world, other)) === 0)) continue
    setDoor(playtest.world, id, true)
    logEvent(playtest, actor, action.type, id)
  }
}

/** An actor whose way is shut tries the nearest switch that it can get to. The player works one that it stops at. */
function lookForSwitch(playtest: Playtest, actor: LiveActor): void {
  const { world } = playtest
  const { journey } = actor
  const isPlayer = actor === playtest.player
  const isShutOut =
    journey?.reaches === false && !journey.cancel && !isCurrent(actor.triedSwitches, graphFor(world, actor.agent))
  if (isPlayer ? !journey?.atEnd : !isShutOut || actor.foe) return
  actor.triedSwitches = versionOf(graphFor(world, actor.agent))
  actor.errand = closedDoors(playtest)
    .flatMap((door) => (door.switch ? { door: door.id, at: toSpot(world, door.switch) } : []))
    .sort((a, b) => distance(actor, a.at) - distance(actor, b.at))
    .find(({ at }) => (isPlayer ? canTouch(playtest, actor, at) : canGetTo(playtest, actor, toPlace(world, at))))
}

/** A wounded actor goes for a pickup in sight, once it is out of the fight. The player takes one in passing. */
function lookForPickup(playtest: Playtest, actor: LiveActor): void {
  const { world, takenPickups } = playtest
  const isPlayer = actor === playtest.player
  if (!isPlayer && (actor.health === actor.traits.health || (actor.foe && !isHurt(actor)))) return
  actor.errand = world.level.pickups
    .filter(({ id }) => !takenPickups.has(id))
    .map((pickup) => ({ pickup, at: toSpot(world, pickup.at) }))
    .filter(({ at }) => (isPlayer ? canTouch(playtest, actor, at) : canSee(world, actor, at)))
    .sort((a, b) => distance(actor, a.at) - distance(actor, b.at))
    .find(({ pickup }) => canGetTo(playtest, actor, pickup.at))
}

export function lookForErrand(playtest: Playtest, actor: LiveActor): void {
  if (!actor.errand) lookForPickup(playtest, actor)
  if (!actor.errand) lookForSwitch(playtest, actor)
}

/** Ends the errand if it is in reach, or if another has been quicker. */
export function finishErrand(playtest: Playtest, actor: LiveActor): void {
  const { errand } = actor
  if (!errand) return
  const { at, pickup, door } = errand
  const isOpen = playtest.world.doors.some(({ id, open }) => id === door && open)
  if (isOpen || (pickup && playtest.takenPickups.has(pickup.id))) actor.errand = undefined
  if (!actor.errand || !canTouch(playtest, actor, at)) return
  const until = playtest.step + (actor === playtest.player && pickup ? 1 : HANDLING_STEPS)
  if (pickup) {
    playtest.takenPickups.add(pickup.id)
    actor.action = { type: 'pickup', pickup, until }
  } else if (door !== undefined) actor.action = { type: 'switch', door, until }
  actor.errand = undefined
}

export function runErrand(playtest: Playtest, actor: LiveActor): ActorState | undefined {
  if (!actor.errand) return undefined
  const journey = goTo(playtest, actor, actor.errand.at)
  if (!hasFailed(journey)) return travelState(actor, journey) === 'stuck' ? 'stuck' : 'moving'
  actor.errand = undefined
  return undefined
}

/** An actor that was struck calls its team. A call carries as far as sight, and through walls. */
export function callForHelp(playtest: Playtest, actor: LiveActor, near: readonly LiveActor[]): void {
  const { foe, placed } = actor
  const { step, player } = playtest
  const isDue = actor.hitAt > actor.calledAt + STEPS_BETWEEN_CALLS && step - actor.hitAt < STEPS_BETWEEN_CALLS
  if (!foe || foe.state === 'dead' || !isDue || placed.team === undefined) return
  const isFree = (ally: LiveActor): boolean =>
    !ally.foe && ally.traits.damage > 0 && ally.state !== 'dead' && !isHurt(ally)
  const allies = near.filter((other) => other.placed.team === placed.team && other !== player && isFree(other))
  if (allies.length === 0) return
  for (const ally of allies) takeOn(playtest, ally, foe)
  actor.calledAt = step
  if (actor !== player) actor.action ??= { type: 'pause', until: step + CALL_STEPS }
  logEvent(playtest, actor, 'help', foe.id)
}

/** An actor with a reaction to the player stops for a moment when the player first comes into sight. */
export function noticePlayer(playtest: Playtest, actor: LiveActor): void {
  const { player, world, step } = playtest
  if (!player || player === actor || actor.noticedPlayer || !actor.placed.onPlayer) return
  if (player.state === 'dead' || !canSee(world, actor, player)) return
  actor.noticedPlayer = true
  actor.action ??= { type: 'pause', until: step + HANDLING_STEPS }
  logEvent(playtest, actor, 'noticed', player.id)
}
