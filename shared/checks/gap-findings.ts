/** The words for a gap that an agent does not pass. */
import type { Point } from '../base/geometry'
import { nameOf } from '../level/defaults'
import type { Surface } from '../surface/surface'
import type { Walker } from '../surface/walker'
import type { World } from '../world/world'
import { groundBeside } from './blocked-cell'
import { figure, figures, spotOf, worldPointOf, type Finding } from './finding'
import type { Gap } from './gaps'

export function placeOfGap(surface: Surface, { middle, sides: [a, b] }: Gap): Pick<Finding, 'at' | 'span'> {
  return { at: spotOf(surface, middle), span: [worldPointOf(surface, a), worldPointOf(surface, b)] }
}

/** Offers the widest node spacing that `suffices`, by halves. Nothing is finer than 1, which misses no gap. */
export function offerCloserNodes(
  { grid }: Surface,
  suffices = (spacing: number): boolean => spacing > 0,
): Pick<Finding, 'fix'> {
  let nodeSpacing = grid.nodeSpacing >> 1
  while (nodeSpacing > 1 && !suffices(nodeSpacing)) nodeSpacing >>= 1
  return nodeSpacing > 0 ? { fix: { type: 'finer', layout: { cellSize: grid.cellSize, nodeSpacing } } } : {}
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

/** Ground that narrows a way may look open to the designer, so it is named. Its shape is the easiest to overlook. */
export function narrowGapFinding(world: World, walker: Walker, gap: Gap): Finding {
  const { surface, agent } = walker
  const sides = gap.sides.flatMap((side) => groundBeside(world, walker, side, 0) ?? [])
  const ground = sides.find(({ kind }) => kind === 'slope' || kind === 'headroom' || kind === 'step') ?? sides.at(0)
  const [width, needed] = figures(gap.width * surface.grid.cellSize, 2 * agent.radius)
  const message = ground
    ? `the way is ${width} wide and ${nameOf(agent)} needs ${needed}, because the ground beside it lies ${ground.where}`
    : `this gap is ${width} wide; ${nameOf(agent)} needs ${needed}`
  return { kind: 'narrow', message, ...placeOfGap(surface, gap) }
}

export function missedGapFinding({ surface, agent, radius }: Walker, gap: Gap): Finding {
  const width = figure(gap.width * surface.grid.cellSize)
  const message = `${nameOf(agent)} would fit this gap of ${width}, but ${nodesApart(surface)} miss it`
  const offer = offerCloserNodes(surface, (apart) => nodesFind(gap, radius, apart))
  return { kind: 'spacing', message, ...placeOfGap(surface, gap), ...offer }
}

export function missedPlaceFinding({ surface, agent }: Walker, point: Point): Finding {
  const message = `${nameOf(agent)} would fit here, but ${nodesApart(surface)} miss the place`
  return { kind: 'spacing', message, at: spotOf(surface, point), ...offerCloserNodes(surface) }
}
