/** Combat: who is whose enemy, and what an actor does about the one that it has. */
import { distance } from '../base/geometry'
import { sineAndCosine } from '../base/trigonometry'
import { goalReach } from '../level/actors'
import { toCells } from '../level/grid'
import { removeBody } from '../movement/bodies'
import { goTo, hasFailed, pursue, stopJourney } from '../movement/seek'
import { spotOf, toSpot, toSteps } from '../movement/spots'
import type { Spot } from '../movement/types'
import { canWalk } from '../surface/trace'
import { walkerOf } from '../world/world'
import { logEvent } from './events'
import { canSee, rangeTo } from './sight'
import type { ActorState, LiveActor, Playtest } from './types'

/** How long an actor minds a foe that it no longer sees. */
const MEMORY_STEPS = toSteps(6)
const WARY_STEPS = toSteps(5)
const ESCAPES = Array.from({ length: 16 }, (_, index) => sineAndCosine(22.5 * index))

function isHostile({ player }: Playtest, actor: LiveActor, other: LiveActor): boolean {
  const { team, onPlayer } = actor.placed
  if (other === player && onPlayer) return onPlayer === 'attack'
  if (actor === player && other.placed.onPlayer) return other.placed.onPlayer === 'attack'
  return team !== undefined && other.placed.team !== undefined && team !== other.placed.team
}

export function isHurt({ health, traits }: LiveActor): boolean {
  return health < traits.fleeBelow * traits.health
}

function strikingDistance(actor: LiveActor, foe: LiveActor): number {
  return actor.radius + foe.radius + actor.traits.range
}

/** A guard lets be what it could not strike without leaving the ground round its post. */
function isOffLimits({ world }: Playtest, actor: LiveActor, foe: LiveActor, at: Spot): boolean {
  const { goal } = actor.placed
  if (goal?.type !== 'guard') return false
  const post = goal.at ? toSpot(world, goal.at) : actor.home
  return rangeTo(world, post, at) > toCells(world.grid, goalReach(goal, actor.agent)) + strikingDistance(actor, foe)
}

export function takeOn(playtest: Playtest, actor: LiveActor, foe: LiveActor): void {
  actor.foe = foe
  actor.lead = spotOf(foe)
  actor.leadUntil = playtest.step + MEMORY_STEPS
}

/** Takes on the nearest enemy in sight. A foe within striking distance is kept. */
export function lookForFoe(playtest: Playtest, actor: LiveActor, near: readonly LiveActor[]): void {
  const { world, step } = playtest
  if (actor.traits.damage === 0 && actor.health === actor.traits.health) return
  const canStrike = (foe: LiveActor): boolean => rangeTo(world, actor, foe) <= strikingDistance(actor, foe)
  const { foe: present } = actor
  const enemies = near
    .filter((other) => other.state !== 'dead' && isHostile(playtest, actor, other))
    .filter((other) => canStrike(other) || step >= actor.waryUntil)
    .filter((other) => isHurt(actor) || !isOffLimits(playtest, actor, other, other))
    .sort((a, b) => distance(actor, a) - distance(actor, b))
  const foe = [...(present && canStrike(present) ? [present] : []), ...enemies].find((each) =>
    canSee(world, actor, each),
  )
  if (foe) takeOn(playtest, actor, foe)
  else if (present && canSee(world, actor, present)) takeOn(playtest, actor, present)
}

function strike(playtest: Playtest, actor: LiveActor, foe: LiveActor): void {
  if (playtest.step < actor.struckAt + Math.max(1, toSteps(actor.traits.cooldown))) return
  if (actor.victim !== foe) logEvent(playtest, actor, 'attack', foe.id)
  actor.victim = foe
  actor.struckAt = foe.hitAt = playtest.step
  foe.health = Math.max(0, foe.health - actor.traits.damage)
  if (!foe.foe || rangeTo(playtest.world, foe, foe.foe) > strikingDistance(foe, foe.foe)) takeOn(playtest, foe, actor)
  if (foe.health > 0) return
  foe.state = 'dead'
  foe.foe = foe.action = undefined
  removeBody(playtest, foe)
  foe.canStand = false
  logEvent(playtest, foe, 'died', actor.id)
}

/** The place in a straight run from here that is furthest from the threat; none if the actor is cornered. */
function findRefuge({ world }: Playtest, actor: LiveActor): Spot | undefined {
  const walker = walkerOf(world, actor.agent.id, actor.floor)
  let refuge: Spot | undefined
  let furthest = distance(actor, actor.lead) + actor.arriveDistance
  for (const share of [1, 0.5, 0.25, 0.1]) {
    for (const [sine, cosine] of ESCAPES) {
      const run = share * actor.traits.sight
      const spot = { x: actor.x + cosine * run, y: actor.y + sine * run, floor: actor.floor }
      const runsAt = cosine * (actor.lead.x - actor.x) + sine * (actor.lead.y - actor.y)
      if (runsAt > 0.5 * distance(actor, actor.lead) || distance(spot, actor.lead) <= furthest) continue
      if (!canWalk(walker, actor.x, actor.y, spot.x, spot.y)) continue
      refuge = spot
      furthest = distance(spot, actor.lead)
    }
  }
  return refuge
}

/** False if there is nowhere to run. It runs to a pickup if it knows of one. */
function flee(playtest: Playtest, actor: LiveActor, foe: LiveActor): boolean {
  const { journey, errand } = actor
  const isOver = journey?.ended || actor.stalls > 0 || (journey && hasFailed(journey))
  if (!actor.refuge || isOver) actor.refuge = findRefuge(playtest, actor)
  const refuge = errand?.pickup ? errand.at : actor.refuge
  if (!refuge) return false
  if (actor.state !== 'fleeing' && actor.lastEvent !== 'flee') logEvent(playtest, actor, 'flee', foe.id)
  goTo(playtest, actor, refuge)
  return true
}

function dropFoe(actor: LiveActor): undefined {
  actor.foe = actor.refuge = actor.victim = undefined
  return undefined
}

/** The state of an actor that is busy with a foe; none if it is free for its goal. */
export function fight(playtest: Playtest, actor: LiveActor): ActorState | undefined {
  const { foe, placed, traits } = actor
  if (!foe) return undefined
  if (foe.state === 'dead' || playtest.step > actor.leadUntil) return dropFoe(actor)
  const isPlayer = actor === playtest.player
  const reach = strikingDistance(actor, foe)
  const canStrike = traits.damage > 0 && canSee(playtest.world, actor, foe, reach)
  // The player is never taken out of the designer's hands.
  if (isPlayer && (!canStrike || actor.desired.distance > 0)) return undefined
  if (!isPlayer && isHurt(actor) && flee(playtest, actor, foe)) return 'fleeing'
  if (traits.damage === 0) return undefined
  if (!isHurt(actor) && isOffLimits(playtest, actor, foe, actor.lead)) return dropFoe(actor)

  const isGuard = placed.goal?.type === 'guard'
  if (canStrike) {
    if (!isPlayer) stopJourney(actor)
    strike(playtest, actor, foe)
    return isGuard ? 'defending' : 'attacking'
  }
  if (isHurt(actor)) {
    stopJourney(actor)
    return 'fleeing'
  }
  actor.leftPost = true
  const journey = pursue(playtest, actor, actor.lead, Math.min(reach / 2, actor.radius + foe.radius + 1))
  if (!hasFailed(journey) || rangeTo(playtest.world, journey.to, actor.lead) > reach)
    return isGuard ? 'defending' : 'chasing'
  actor.waryUntil = playtest.step + WARY_STEPS
  return dropFoe(actor)
}
