/** Chooses one actor's step among its neighbours. Whatever it chooses, the trace has allowed. */
import { distance, type Point } from '../base/geometry'
import { sineAndCosine } from '../base/trigonometry'
import { currentFactor } from '../surface/cost'
import { cellIndex } from '../surface/surface'
import { canWalk } from '../surface/trace'
import { timeWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import type { LiveActor } from './types'

/** Bodies give by this share of the smaller radius, which is a fifth of its width. */
const GIVE = 0.4
/** How far ahead an actor begins to step aside, in the distances at which two bodies touch. */
export const FORESIGHT = 3.5
/** How much an overlap counts against a step, where a full stride forward counts 1 for it. */
const GIVING_WAY = 3
const SHOULDERING = 0.15
const EFFORT = 0.25

const TURNS = Array.from({ length: 16 }, (_, index) => sineAndCosine(22.5 * index))
/** Walls run along the axes, so these slide along them. */
const AXES = TURNS.filter((_, index) => index % 4 === 0)
const STRIDES = [1, 0.4]

/** A disc that an actor should keep out of. */
export interface Claim extends Point {
  radius: number
}

export interface Surroundings {
  walker: Walker
  near: readonly LiveActor[]
  /** Where others wait to come off a link. */
  landings: readonly Claim[]
  step: number
}

interface Option extends Point {
  score: number
}

export function leastApart(a: LiveActor, b: LiveActor): number {
  return a.radius + b.radius - GIVE * Math.min(a.radius, b.radius)
}

export function longestStride({ leastDelay, surface }: Walker, { pace }: LiveActor): number {
  return pace / (leastDelay * (1 - (surface.currents?.strongest ?? 0)))
}

/** How far the actor gets in a step from where it stands, the way that it wants to go. */
export function strideOf({ surface, delays }: Walker, { x, y, pace, desired }: LiveActor): number {
  const cell = cellIndex(surface, Math.floor(x), Math.floor(y))
  const current = currentFactor(surface, cell, desired.x, desired.y)
  return pace / (delays[surface.cells[cell]] * (current < Infinity ? current : 1))
}

/** The step to a point, cut short where it would take the actor longer than a step. None if a wall is in the way. */
function stepToward(walker: Walker, actor: LiveActor, point: Point): Point | undefined {
  let end: Point = point
  if (!canWalk(walker, actor.x, actor.y, end.x, end.y)) return undefined
  for (let tries = 0; tries < 4; tries++) {
    const share = actor.pace / timeWalk(walker, actor, end)
    if (share > 1 - 1e-9) break
    end = { x: actor.x + (end.x - actor.x) * share, y: actor.y + (end.y - actor.y) * share }
  }
  return end
}

/** How far to lean to the right, or to the left if negative, to pass those ahead. Head on, both keep right. */
function lean(actor: LiveActor, near: readonly LiveActor[]): number {
  const { desired } = actor
  let sum = 0
  for (const other of near) {
    const touch = actor.radius + other.radius
    const ahead = (other.x - actor.x) * desired.x + (other.y - actor.y) * desired.y
    const right = (other.y - actor.y) * desired.x - (other.x - actor.x) * desired.y
    const alike = other.desired.distance > 0 ? other.desired.x * desired.x + other.desired.y * desired.y : 0
    const isLeading = alike > 0.5 && other.pace >= actor.pace
    const foresight = Math.min(FORESIGHT * touch, desired.distance + touch / 2)
    if (isLeading || ahead <= 0 || ahead >= foresight || Math.abs(right) >= 1.1 * touch) continue
    const urgency = Math.min(1, 1.4 - (1.4 * ahead) / foresight) * (1.2 - Math.abs(right) / touch)
    sum += right > (alike < 0 ? 0.3 * touch : 0) ? -urgency : urgency
  }
  return Math.max(-1, Math.min(1, sum))
}

function optionsAround(actor: LiveActor, stride: number, leaning: number): Option[] {
  const { x, y, desired } = actor
  const scale = desired.distance > 0 ? 1 / Math.sqrt(1 + leaning * leaning) : 0
  const wantX = (desired.x - desired.y * leaning) * scale
  const wantY = (desired.y + desired.x * leaning) * scale
  const options: Option[] = [{ x, y, score: 0 }]
  const add = (dx: number, dy: number, share: number): void => {
    const score = EFFORT * share * share - (dx * wantX + dy * wantY) * share
    options.push({ x: x + dx * share * stride, y: y + dy * share * stride, score })
  }
  // A last short step lands on its point exactly, which a gap just as wide as the actor needs.
  if (desired.distance > 0 && desired.distance <= stride) {
    options.push({ x: x + desired.x * desired.distance, y: y + desired.y * desired.distance, score: -1 })
  } else if (desired.distance > 0) add(wantX, wantY, 1)
  for (const share of STRIDES) {
    for (const [sine, cosine] of TURNS)
      add(desired.x * cosine - desired.y * sine, desired.x * sine + desired.y * cosine, share)
    for (const [sine, cosine] of AXES) add(cosine, sine, share)
  }
  return options
}

function chargeOverlap(options: Option[], centre: Point, touch: number, weight: number): void {
  const { x, y } = centre
  for (const option of options) {
    const squared = (option.x - x) * (option.x - x) + (option.y - y) * (option.y - y)
    if (squared < touch * touch) option.score += weight * (touch - Math.sqrt(squared))
  }
}

function takeBest(options: Option[]): Option {
  let best = 0
  for (let index = 1; index < options.length; index++) if (options[index].score < options[best].score) best = index
  return options.splice(best, 1)[0]
}

/**
 * The step that the actor takes, and the one that it would take if those who have yet to move made room. It gives
 * way to the claims of those who have moved, and never presses further into anyone than bodies give.
 */
export function steer(actor: LiveActor, { walker, near, landings, step }: Surroundings): [taken: Point, meant: Point] {
  const { x, y, desired, radius } = actor
  const stride = strideOf(walker, actor)
  const leaning = desired.distance > 0 ? lean(actor, near) : 0
  const close = near.filter((other) => {
    const reach = radius + other.radius + stride
    return distance(actor, other) < reach || (other.movedAt === step && distance(actor, other.claim) < reach)
  })
  if (close.length === 0 && landings.length === 0 && leaning === 0) {
    const length = Math.min(stride, desired.distance)
    const straight = length > 0 && stepToward(walker, actor, { x: x + desired.x * length, y: y + desired.y * length })
    return [straight || { x, y }, straight || { x, y }]
  }

  const options = optionsAround(actor, stride, leaning)
  for (const other of close) {
    const touch = radius + other.radius
    const unit = Math.min(stride, touch / 2)
    if (other.movedAt === step) chargeOverlap(options, other.claim, touch, GIVING_WAY / unit)
    else chargeOverlap(options, other, touch, (desired.distance > 0 ? SHOULDERING : 2 * EFFORT) / unit)
  }
  for (const landing of landings) chargeOverlap(options, landing, radius + landing.radius, GIVING_WAY / stride)

  let meant: Point | undefined
  for (;;) {
    const option = takeBest(options)
    const end = option.x === x && option.y === y ? option : stepToward(walker, actor, option)
    if (!end) continue
    const pressed = close.filter(
      (other) => distance(end, other) < Math.min(leastApart(actor, other), distance(actor, other)),
    )
    if (pressed.every((other) => other.movedAt !== step)) meant ??= end
    if (pressed.length === 0) return [end, meant ?? end]
  }
}
