/** Finds room for labels on the canvas, in CSS pixels. */
import { distance, type Box, type Point } from '../../shared/base/geometry'

type Size = Pick<Box, 'width' | 'height'>

export interface LabelSpace {
  /** Labels keep off this where they can. */
  avoidLine(points: readonly Point[]): void
  /** Labels never cover this, unless they must be shown. */
  reserve(box: Box): void
  isFree(box: Box): boolean
  /** The place beside an anchor that covers least; the earlier anchors are preferred. */
  bestPlace(anchors: readonly Point[], size: Size): Box
}

/** The canvas is kept as squares of this side, so that a place costs the same to judge however much is drawn. */
const SQUARE = 6
const GAP = 13
const EDGE = 4
/** What counts against a place: each square of a line, being beside a later anchor, and each reserved square. */
const LINE = 1
const LATER_ANCHOR = 8
const RESERVED = 1000

/** The shares of the way from `from` to `to` between which it is from 0 to `length`. */
function sharesWithin(from: number, to: number, length: number): number[] {
  if (from === to) return from >= 0 && from <= length ? [0, 1] : [1, 0]
  return [-from / (to - from), (length - from) / (to - from)].sort((a, b) => a - b)
}

function placesBeside({ x, y }: Point, { width, height }: Size): Point[] {
  const [left, middle, right] = [x - GAP - width, x - width / 2, x + GAP]
  const [above, level, below] = [y - GAP - height, y - height / 2, y + GAP]
  return [
    ...[right, left].map((across) => ({ x: across, y: level })),
    ...[right, left, middle].flatMap((across) => [above, below].map((down) => ({ x: across, y: down }))),
  ]
}

export function createLabelSpace(canvas: Size): LabelSpace {
  const [columns, rows] = [canvas.width, canvas.height].map((side) => Math.floor(side / SQUARE) + 1)
  const weights = new Uint16Array(columns * rows)
  const squareOf = (pixel: number): number => Math.max(0, Math.floor(pixel / SQUARE))

  function visit({ x, y, width, height }: Box, each: (index: number) => void): void {
    for (let row = squareOf(y); row < rows && row * SQUARE <= y + height; row++)
      for (let column = squareOf(x); column < columns && column * SQUARE <= x + width; column++)
        each(row * columns + column)
  }

  function weightOf(box: Box): number {
    let weight = 0
    visit(box, (index) => (weight += weights[index]))
    return weight
  }

  function avoidSegment(from: Point, to: Point): void {
    const [across, down] = [sharesWithin(from.x, to.x, canvas.width), sharesWithin(from.y, to.y, canvas.height)]
    const step = SQUARE / distance(from, to)
    for (let share = Math.max(0, across[0], down[0]); share <= Math.min(1, across[1], down[1]); share += step) {
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share]
      weights[squareOf(y) * columns + squareOf(x)] ||= LINE
    }
  }

  return {
    avoidLine: (points) => points.slice(1).forEach((to, index) => avoidSegment(points[index], to)),
    reserve: (box) => visit(box, (index) => (weights[index] = RESERVED)),
    isFree: (box) => weightOf(box) < RESERVED,
    bestPlace(anchors, size) {
      const inside = (value: number, most: number): number => Math.max(EDGE, Math.min(most - EDGE, value))
      const judged = anchors
        .flatMap((anchor, rank) => placesBeside(anchor, size).map((place) => ({ ...place, rank })))
        .map(({ x, y, rank }) => {
          const box = { ...size, x: inside(x, canvas.width - size.width), y: inside(y, canvas.height - size.height) }
          return { box, weight: weightOf(box) + rank * LATER_ANCHOR }
        })
      return judged.reduce((best, each) => (each.weight < best.weight ? each : best)).box
    },
  }
}
