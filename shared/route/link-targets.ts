/** A link may be cheaper than the distance that it spans, so a heuristic has to weigh the ways through such links. */
import type { Point } from '../base/geometry'
import { addToList } from '../base/lists'
import { coarsenRegion } from '../base/region'
import { connectivityOf } from '../graph/connectivity'
import { nodePoint, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'

/** A place to head for, in cells, and the least that the rest of the way from it can cost. */
interface Target extends Point {
  rest: number
}

export interface LinkTargets {
  /** The goal, and then the entries of the most promising links. */
  targets: Target[]
  /** No way through any other link costs less, so an estimate that is never above this stays a lower bound. */
  cap: number
}

interface Shortcut {
  entry: Point
  exit: Point
  cost: number
}

/** Each target costs time at every node. */
const MOST_TARGETS = 12
/** With more links than this, only those near a target are looked at. */
const FEW_LINKS = 64
/** In cells. */
const BUCKET = 32

const bucketKey = (column: number, row: number): number => row * 2 ** 16 + column

const indexes = new WeakMap<readonly LinkEdge[], { all: Shortcut[]; byExit: Map<number, Shortcut[]> }>()

/** At least those whose exit lies within `reach` cells of a point, on any floor. */
function linksNear(graph: Graph, { x, y }: Point, reach: number): Shortcut[] {
  const { linkEdges } = connectivityOf(graph)
  let index = indexes.get(linkEdges)
  if (!index) {
    const all = linkEdges.map(({ entry, exit, cost }) => ({
      entry: nodePoint(graph, entry.node),
      exit: nodePoint(graph, exit.node),
      cost,
    }))
    indexes.set(linkEdges, (index = { all, byExit: new Map() }))
    for (const link of all)
      addToList(index.byExit, bucketKey(Math.floor(link.exit.x / BUCKET), Math.floor(link.exit.y / BUCKET)), link)
  }
  const { left, top, right, bottom } = coarsenRegion(
    { left: x - reach, top: y - reach, right: x + reach + 1, bottom: y + reach + 1 },
    BUCKET,
  )
  if ((right - left) * (bottom - top) > index.all.length) return index.all
  const near: Shortcut[] = []
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) near.push(...(index.byExit.get(bucketKey(column, row)) ?? []))
  }
  return near
}

/**
 * Dijkstra's method backwards from the goal over the links, stopped after a few. `boundOf` is the least that a walk can
 * cost, and is at least `rate` for each cell of distance.
 */
export function findLinkTargets(
  graph: Graph,
  start: Point,
  goal: Point,
  rate: number,
  boundOf: (from: Point, to: Point) => number,
): LinkTargets {
  const targets = [{ x: goal.x, y: goal.y, rest: 0 }]
  const count = connectivityOf(graph).linkEdges.length
  if (count === 0) return { targets, cap: Infinity }
  // Few searches go much further from the goal than their start is.
  const horizon = count <= FEW_LINKS ? Infinity : 2 * boundOf(start, goal) + BUCKET * rate
  const seen = new Set<Shortcut>()
  /** What the way from a link's entry costs at least: through the link, and straight to a target. */
  const waiting: { link: Shortcut; through: number; past: number }[] = []
  for (;;) {
    const last = targets[targets.length - 1]
    for (const link of seen.size < count ? linksNear(graph, last, (horizon - last.rest) / rate) : []) {
      if (seen.has(link)) continue
      seen.add(link)
      if (link.cost >= boundOf(link.entry, link.exit)) continue
      waiting.push({
        link,
        through: Infinity,
        past: Math.min(...targets.map((each) => boundOf(link.entry, each) + each.rest)),
      })
    }
    let next: Target | undefined
    for (const each of waiting) {
      const { entry, exit, cost } = each.link
      each.through = Math.min(each.through, cost + boundOf(exit, last) + last.rest)
      each.past = Math.min(each.past, boundOf(entry, last) + last.rest)
      if (each.through < Math.min(each.past, next?.rest ?? horizon))
        next = { x: entry.x, y: entry.y, rest: each.through }
    }
    if (!next || targets.length > MOST_TARGETS) return { targets, cap: next?.rest ?? horizon }
    targets.push(next)
  }
}
