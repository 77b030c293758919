/** In a passage too narrow for two, the one that is driven back steps into the first opening beside it. */
import { distance, type Point } from '../base/geometry'
import { canWalk } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { toSteps } from './spots'
import type { LiveActor } from './types'

const PATIENCE_STEPS = toSteps(0.5)
const LONGEST_WAIT_STEPS = toSteps(3)

/** How far ahead of a walking actor a point lies. */
function aheadOf({ x, y, desired }: LiveActor, point: Point): number {
  return (point.x - x) * desired.x + (point.y - y) * desired.y
}

function findLayBy(walker: Walker, actor: LiveActor, other: LiveActor): Point | undefined {
  const right = { x: -other.desired.y, y: other.desired.x }
  const offset = (actor.x - other.x) * right.x + (actor.y - other.y) * right.y
  const clear = 1.1 * (actor.radius + other.radius)
  return [clear - offset, -clear - offset]
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .map((aside) => ({ x: actor.x + right.x * aside, y: actor.y + right.y * aside }))
    .find(({ x, y }) => canWalk(walker, actor.x, actor.y, x, y))
}

/** Turns the actor's desired move toward its lay-by, for as long as the other has not passed. That one stops to let it in. */
export function waitInLayBy(walker: Walker, actor: LiveActor, near: readonly LiveActor[], step: number): void {
  const { desired } = actor
  if (!actor.layBy && actor.stepsBack >= PATIENCE_STEPS) {
    const isOncoming = (other: LiveActor): boolean =>
      other.movedAt === step &&
      other.desired.distance > 0 &&
      other.desired.x * desired.x + other.desired.y * desired.y < -0.8
    const other = near.find((each) => isOncoming(each) && aheadOf(each, actor) > 0)
    const at = other && findLayBy(walker, actor, other)
    if (other && at) actor.layBy = { at, other, since: step }
  }
  const isSteppingAside = (other: LiveActor): boolean =>
    other.layBy?.other === actor &&
    step < other.layBy.since + PATIENCE_STEPS &&
    distance(other, other.layBy.at) > other.radius
  if (near.some(isSteppingAside)) desired.distance = 0
  if (!actor.layBy) return
  const { at, other, since } = actor.layBy
  if (step > since + LONGEST_WAIT_STEPS || aheadOf(other, actor) < -actor.radius) {
    actor.layBy = undefined
    return
  }
  const away = distance(actor, at)
  desired.distance = away > 1e-9 ? away : 0
  if (desired.distance === 0) return
  desired.x = (at.x - actor.x) / away
  desired.y = (at.y - actor.y) / away
}
