/** The box round what is selected. */
import type { Box, Point } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround, boxOf, uniteBoxes } from '../../shared/level/edits/hit'
import { centreOf, turnPoint } from '../../shared/level/edits/transform'
import type { Level } from '../../shared/level/types'
import { figureOf, pairOf, standingAt } from './edits/items'
import { isStanding, type Item } from './item'

/** A box that is turned about its centre. */
export interface Frame extends Box {
  rotation: number
}

export function frameOf(level: Level, items: readonly Item[], floor: string): Frame | undefined {
  const only = items.length === 1 ? figureOf(level, items[0]) : undefined
  if (only?.type === 'rect' || only?.type === 'ellipse') {
    return { x: only.x, y: only.y, width: only.width, height: only.height, rotation: only.rotation ?? 0 }
  }
  const boxes = items.flatMap((item) => {
    if (item.kind === 'routes' || item.kind === 'links') {
      const { from, to } = pairOf(level, item.kind, item.id)
      return [from, to].filter((end) => floorIdOf(level, end) === floor).map((end) => boxAround(end, 0))
    }
    if (isStanding(item)) return boxAround(standingAt(level, item).at, 0)
    const figure = figureOf(level, item)
    return figure ? boxOf(figure) : []
  })
  if (boxes.length === 0) return undefined
  const { x, y, width, height } = boxes.reduce(uniteBoxes)
  return { x, y, width, height, rotation: 0 }
}

export function pointOnFrame(frame: Frame, side: Point, beyond = 0): Point {
  const centre = centreOf(frame)
  const x = centre.x + side.x * (frame.width / 2 + beyond)
  const y = centre.y + side.y * (frame.height / 2 + beyond)
  return turnPoint({ x, y }, centre, frame.rotation)
}

/** Tiles are upright squares: they neither turn nor stretch. */
export function holdsTiles(level: Level, items: readonly Item[]): boolean {
  return items.some((item) => figureOf(level, item)?.type === 'tiles')
}
