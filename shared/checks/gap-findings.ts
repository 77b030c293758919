/** The words for a gap that an agent does not pass. */
import { LIMITS } from '../level/limits'
import type { Point } from '../level/types'
import type { Surface } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { figure, figures, spotOf, worldPointOf, type Finding } from './finding'
import type { Gap } from './gaps'

export function placeOfGap(surface: Surface, { middle, sides: [a, b] }: Gap): Pick<Finding, 'at' | 'span'> {
  return { at: spotOf(surface, middle), span: [worldPointOf(surface, a), worldPointOf(surface, b)] }
}

/** Nodes half as far apart: first by the spacing, which leaves the cells alone. No offer past the limits. */
export function offerFinerCells({ grid }: Surface): Pick<Finding, 'fix'> {
  const { cellSize, nodeSpacing, columns, rows } = grid
  if (nodeSpacing > 1) return { fix: { type: 'finer', layout: { cellSize, nodeSpacing: nodeSpacing >> 1 } } }
  const isPastLimits = 4 * columns * rows > LIMITS.cells || 2 * Math.max(columns, rows) > LIMITS.side
  return isPastLimits ? {} : { fix: { type: 'finer', layout: { cellSize: cellSize / 2, nodeSpacing } } }
}

export function nodesApart({ grid }: Surface): string {
  return `nodes ${figure(grid.nodeSpacing * grid.cellSize)} apart`
}

export function narrowGapFinding({ surface, agent }: Walker, gap: Gap): Finding {
  const [width, needed] = figures(gap.width * surface.grid.cellSize, 2 * agent.radius)
  const message = `this gap is ${width} wide; ${agent.id} needs ${needed}`
  return { kind: 'narrow', message, ...placeOfGap(surface, gap) }
}

export function missedGapFinding({ surface, agent }: Walker, gap: Gap): Finding {
  const width = figure(gap.width * surface.grid.cellSize)
  const message = `${agent.id} would fit this gap of ${width}, but ${nodesApart(surface)} miss it`
  return { kind: 'spacing', message, ...placeOfGap(surface, gap), ...offerFinerCells(surface) }
}

export function missedPlaceFinding({ surface, agent }: Walker, point: Point): Finding {
  const message = `${agent.id} would fit here, but ${nodesApart(surface)} miss the place`
  return { kind: 'spacing', message, at: spotOf(surface, point), ...offerFinerCells(surface) }
}
