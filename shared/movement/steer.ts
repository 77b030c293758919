/** Chooses one body's step among its neighbours. Whatever it chooses, the trace has allowed. */
import { distance, type Point } from '../base/geometry'
import { sineAndCosine } from '../base/trigonometry'
import { currentFactor } from '../surface/cost'
import { cellIndex } from '../surface/surface'
import { canWalk } from '../surface/trace'
import { timeWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import { gapTo } from './spots'
import type { Body } from './types'

/** Bodies give by this share of the smaller radius, which is a fifth of its width. */
const GIVE = 0.4
/** How far ahead a body begins to step aside, in the distances at which two bodies touch. */
export const FORESIGHT = 3.5
/** How much an overlap counts against a step, where a full stride forward counts 1 for it. */
const GIVING_WAY = 3
const SHOULDERING = 0.15
const EFFORT = 0.25

const TURNS = Array.from({ length: 16 }, (_, index) => sineAndCosine(22.5 * index))
/** Walls run along the axes, so these slide along them. */
const AXES = TURNS.filter((_, index) => index % 4 === 0)
const STRIDES = [1, 0.4]

/** A disc that a body should keep out of. */
export interface Claim extends Point {
  radius: number
}

export interface Surroundings {
  walker: Walker
  near: readonly Body[]
  /** Where others wait to come off a link. */
  landings: readonly Claim[]
  step: number
  /** How far the body gets in this step, and the cost that it covers. */
  stride: number
  pace: number
}

/** The steps that a body chooses among. They are held in arrays, since there are forty for each body in each step. */
const MOST_OPTIONS = 42
const createOptions = (): Options => {
  const [xs, ys, scores] = [0, 0, 0].map(() => new Float64Array(MOST_OPTIONS))
  return { count: 0, xs, ys, scores }
}

interface Options {
  count: number
  xs: Float64Array
  ys: Float64Array
  scores: Float64Array
}

const options = /* @__PURE__ */ createOptions()

function addOption(x: number, y: number, score: number): void {
  options.xs[options.count] = x
  options.ys[options.count] = y
  options.scores[options.count++] = score
}

export function leastApart(a: Body, b: Body): number {
  return a.radius + b.radius - GIVE * Math.min(a.radius, b.radius)
}

export function longestStride({ leastDelay, surface }: Walker, { pace }: Body): number {
  return pace / (leastDelay * (1 - (surface.currents?.strongest ?? 0)))
}

/** How far the body gets in a whole step from where it stands, the way that it wants to go. */
export function strideOf({ surface, delays }: Walker, { x, y, pace, desired }: Body): number {
  const cell = cellIndex(surface, Math.floor(x), Math.floor(y))
  const current = currentFactor(surface, cell, desired.x, desired.y)
  return pace / (delays[surface.cells[cell]] * (current < Infinity ? current : 1))
}

/** A step that can be walked, cut short where it would take the body longer than it has. */
function withinPace({ walker, pace }: Surroundings, body: Body, point: Point): Point {
  const from = { x: body.x, y: body.y }
  let end = point
  for (let tries = 0; tries < 4; tries++) {
    const share = pace / timeWalk(walker, from, end)
    if (share > 1 - 1e-9) break
    const isInOneCell = Math.floor(from.x) === Math.floor(end.x) && Math.floor(from.y) === Math.floor(end.y)
    end = { x: from.x + (end.x - from.x) * share, y: from.y + (end.y - from.y) * share }
    if (isInOneCell) break
  }
  return end
}

/** None if a wall is in the way. */
function stepToward(surroundings: Surroundings, body: Body, point: Point): Point | undefined {
  return canWalk(surroundings.walker, body.x, body.y, point.x, point.y)
    ? withinPace(surroundings, body, point)
    : undefined
}

/** How far to lean to the right, or to the left if negative, to pass those ahead. Head on, both keep right. */
function lean(body: Body, near: readonly Body[]): number {
  const { desired } = body
  let sum = 0
  for (const other of near) {
    const touch = body.radius + other.radius
    const ahead = (other.x - body.x) * desired.x + (other.y - body.y) * desired.y
    const right = (other.y - body.y) * desired.x - (other.x - body.x) * desired.y
    const alike = other.desired.distance > 0 ? other.desired.x * desired.x + other.desired.y * desired.y : 0
    const isLeading = alike > 0.5 && other.pace >= body.pace
    const foresight = Math.min(FORESIGHT * touch, desired.distance + touch / 2)
    if (isLeading || ahead <= 0 || ahead >= foresight || Math.abs(right) >= 1.1 * touch) continue
    const urgency = Math.min(1, 1.4 - (1.4 * ahead) / foresight) * (1.2 - Math.abs(right) / touch)
    sum += right > (alike < 0 ? 0.3 * touch : 0) ? -urgency : urgency
  }
  return Math.max(-1, Math.min(1, sum))
}

function listOptions(body: Body, stride: number, wantX: number, wantY: number): void {
  const { x, y, desired } = body
  const add = (dx: number, dy: number, share: number): void =>
    addOption(
      x + dx * share * stride,
      y + dy * share * stride,
      EFFORT * share * share - (dx * wantX + dy * wantY) * share,
    )
  options.count = 0
  addOption(x, y, 0)
  // A last short step lands on its point exactly, which a gap just as wide as the body needs.
  if (desired.distance > 0 && desired.distance <= stride) {
    addOption(x + desired.x * desired.distance, y + desired.y * desired.distance, -1)
  } else if (desired.distance > 0) add(wantX, wantY, 1)
  for (const share of STRIDES) {
    for (const turn of TURNS)
      add(desired.x * turn[1] - desired.y * turn[0], desired.x * turn[0] + desired.y * turn[1], share)
    for (const axis of AXES) add(axis[1], axis[0], share)
  }
}

function chargeOverlap({ x, y }: Point, touch: number, weight: number): void {
  const { count, xs, ys, scores } = options
  for (let at = 0; at < count; at++) {
    const squared = (xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y)
    if (squared < touch * touch) scores[at] += weight * (touch - Math.sqrt(squared))
  }
}

function takeBest(): Point {
  const { count, xs, ys, scores } = options
  let best = 0
  for (let at = 1; at < count; at++) if (scores[at] < scores[best]) best = at
  scores[best] = Infinity
  return { x: xs[best], y: ys[best] }
}

/** Bodies that were placed right on top of each other may move any way. */
function presses(body: Body, end: Point, other: Body): boolean {
  const [least, gap] = [leastApart(body, other), gapTo(body, other)]
  return gap > least / 2 && distance(end, other) < Math.min(least, gap)
}

/**
 * The step that the body takes, and the one that it would take if those who have yet to move made room. It gives
 * way to the claims of those who have moved, and never presses further into anyone than bodies give.
 */
export function steer(body: Body, surroundings: Surroundings): { taken: Point; meant: Point } {
  const { x, y, desired, radius } = body
  const { near, landings, step, stride } = surroundings
  const leaning = desired.distance > 0 ? lean(body, near) : 0
  const close =
    near.length === 0
      ? near
      : near.filter((other) => {
          const reach = radius + other.radius + stride
          return gapTo(body, other) < reach || (other.movedAt === step && gapTo(body, other.claim) < reach)
        })
  const scale = desired.distance > 0 ? 1 / Math.sqrt(1 + leaning * leaning) : 0
  const wantX = (desired.x - desired.y * leaning) * scale
  const wantY = (desired.y + desired.x * leaning) * scale
  if (close.length === 0 && landings.length === 0 && (leaning === 0 || desired.distance > stride)) {
    const length = Math.min(stride, desired.distance)
    const take = body.coast > stride && leaning === 0 ? withinPace : stepToward
    const straight = length > 0 && take(surroundings, body, { x: x + wantX * length, y: y + wantY * length })
    if (straight || leaning === 0) return { taken: straight || { x, y }, meant: straight || { x, y } }
  }

  listOptions(body, stride, wantX, wantY)
  for (const other of close) {
    const touch = radius + other.radius
    const unit = Math.min(stride, touch / 2)
    if (other.movedAt === step) chargeOverlap(other.claim, touch, GIVING_WAY / unit)
    else chargeOverlap(other, touch, (desired.distance > 0 ? SHOULDERING : 2 * EFFORT) / unit)
  }
  for (const landing of landings) chargeOverlap(landing, radius + landing.radius, GIVING_WAY / stride)

  let meant: Point | undefined
  for (;;) {
    const option = takeBest()
    const end = option.x === x && option.y === y ? option : stepToward(surroundings, body, option)
    if (!end) continue
    const pressed = close.filter((other) => presses(body, end, other))
    if (pressed.every((other) => other.movedAt !== step)) meant ??= end
    if (pressed.length === 0) return { taken: end, meant: meant ?? end }
  }
}
