/** The words for a gap that an agent does not pass. */
import type { Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import type { Grid } from '../level/grid'
import type { Layout } from '../level/types'
import type { Surface } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { figure, figures, spotOf, worldPointOf, type Finding } from './finding'
import type { Gap } from './gaps'

export function placeOfGap(surface: Surface, { middle, sides: [a, b] }: Gap): Pick<Finding, 'at' | 'span'> {
  return { at: spotOf(surface, middle), span: [worldPointOf(surface, a), worldPointOf(surface, b)] }
}

type Fineness = Pick<Layout, 'cellSize' | 'nodeSpacing'>

/** Each halving of the cells takes four times the memory. */
const MOST_HALVINGS = 3

/** Ever closer nodes, within the limits: first by the spacing, which leaves the cells alone. */
function finerLayouts({ cellSize, nodeSpacing, columns, rows }: Grid): Fineness[] {
  const layouts: Fineness[] = []
  for (let spacing = nodeSpacing >> 1; spacing > 0; spacing >>= 1) layouts.push({ cellSize, nodeSpacing: spacing })
  for (let parts = 2; parts <= 2 ** MOST_HALVINGS; parts *= 2) {
    if (parts * parts * columns * rows > LIMITS.cells || parts * Math.max(columns, rows) > LIMITS.side) break
    layouts.push({ cellSize: cellSize / parts, nodeSpacing: 1 })
  }
  return layouts
}

/** Offers the coarsest finer layout that `suffices`, which is told how many of today's cells lie between its nodes. */
export function offerFinerCells(
  { grid }: Surface,
  suffices = (apart: number): boolean => apart > 0,
): Pick<Finding, 'fix'> {
  const layout = finerLayouts(grid).find(({ cellSize, nodeSpacing }) =>
    suffices((cellSize * nodeSpacing) / grid.cellSize),
  )
  return layout ? { fix: { type: 'finer', layout } } : {}
}

/** For a gap along a row or a column, whether a line of nodes runs through it; for any other, whether one must. */
function nodesFind({ sides: [a, b], middle, width }: Gap, radius: number, apart: number): boolean {
  const slack = width - 2 * radius + 1e-7
  if (a.x !== b.x && a.y !== b.y) return apart <= slack
  const across = a.x === b.x ? middle.y : middle.x
  return Math.abs((Math.floor(across / apart) + 0.5) * apart - across) <= slack / 2
}

export function nodesApart({ grid }: Surface): string {
  return `nodes ${figure(grid.nodeSpacing * grid.cellSize)} apart`
}

export function narrowGapFinding({ surface, agent }: Walker, gap: Gap): Finding {
  const [width, needed] = figures(gap.width * surface.grid.cellSize, 2 * agent.radius)
  const message = `this gap is ${width} wide; ${agent.id} needs ${needed}`
  return { kind: 'narrow', message, ...placeOfGap(surface, gap) }
}

export function missedGapFinding({ surface, agent, radius }: Walker, gap: Gap): Finding {
  const width = figure(gap.width * surface.grid.cellSize)
  const message = `${agent.id} would fit this gap of ${width}, but ${nodesApart(surface)} miss it`
  const offer = offerFinerCells(surface, (apart) => nodesFind(gap, radius, apart))
  return { kind: 'spacing', message, ...placeOfGap(surface, gap), ...offer }
}

export function missedPlaceFinding({ surface, agent }: Walker, point: Point): Finding {
  const message = `${agent.id} would fit here, but ${nodesApart(surface)} miss the place`
  return { kind: 'spacing', message, at: spotOf(surface, point), ...offerFinerCells(surface) }
}
