/** Interact: with the world's doors, switches and pickups, with allies, and with the player. */
import { distance } from '../base/geometry'
import { isCurrent, versionOf } from '../graph/graph'
import type { Place } from '../level/shape-types'
import { isClear } from '../surface/trace'
import { planRoute } from '../world/plan'
import { walkerOf } from '../world/world'
import { isHurt, takeOn } from './combat'
import { isCoverWithin, openDoor, planningGraph, planningWorld } from './doors'
import { logEvent } from './events'
import { isSearching } from './searches'
import { goTo, hasFailed, travelState } from './seek'
import { canSee } from './sight'
import { apart, toPlace, toSpot, toSteps } from './spots'
import { longestStride } from './steer'
import type { ActorState, LiveActor, Playtest, Spot } from './types'

const HANDLING_STEPS = toSteps(0.5)
const CALL_STEPS = toSteps(0.3)
const STEPS_BETWEEN_CALLS = toSteps(8)
/** How far beyond its body an actor reaches. */
const ARM = 0.75

function canTouch({ world }: Playtest, actor: LiveActor, spot: Spot): boolean {
  return canSee(world, actor, spot, actor.radius + Math.max(ARM * world.grid.nodeSpacing, actor.arriveDistance))
}

function canGetTo(playtest: Playtest, actor: LiveActor, to: Place): boolean {
  const world = planningWorld(playtest, actor)
  const plan = planRoute(world, { from: toPlace(world, actor), to, agent: actor.agent.id })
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
  const lever = action.type === 'switch' && door.switch && toSpot(playtest.world, door.switch)
  for (const { id, switch: other } of doors) {
    // Doors whose switches lie in one place share that switch.
    if (id !== door.id && !(lever && other && apart(lever, toSpot(playtest.world, other)) === 0)) continue
    openDoor(playtest, id)
    logEvent(playtest, actor, action.type, id)
  }
}

/** Begins to open a closed door that is next on the actor's way, if its agent may. */
export function openDoorAhead(playtest: Playtest, actor: LiveActor): void {
  const { world } = playtest
  const { x, y, desired, agent, floor } = actor
  if (desired.distance === 0 || planningWorld(playtest, actor) === world) return
  const walker = walkerOf(world, agent.id, floor)
  const ahead = Math.min(desired.distance, ARM + longestStride(walker, actor))
  if (isClear(walker, x, y, x + desired.x * ahead, y + desired.y * ahead)) return
  const door = world.doors.find(
    (each, index) =>
      !each.open &&
      each.floor === floor &&
      world.level.doors[index].openedBy?.includes(agent.id) &&
      isCoverWithin(each.cover, actor, walker.radius + ahead),
  )
  if (!door) return
  actor.action = { type: 'door', door: door.id, until: playtest.step + HANDLING_STEPS }
  actor.state = 'interacting'
  desired.distance = 0
}

/** An actor whose way is shut tries the nearest switch that it can get to. The player works one that it stops at. */
function lookForSwitch(playtest: Playtest, actor: LiveActor): void {
  const { world } = playtest
  const { journey } = actor
  const isPlayer = actor === playtest.player
  const isShutOut =
    journey?.reaches === false &&
    !isSearching(playtest, actor) &&
    !isCurrent(actor.triedSwitches, planningGraph(playtest, actor))
  if (isPlayer ? !journey?.atEnd : !isShutOut || actor.foe) return
  actor.triedSwitches = versionOf(planningGraph(playtest, actor))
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
