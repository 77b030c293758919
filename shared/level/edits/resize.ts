import type { Box, Point } from '../../base/geometry'
import { gridOf } from '../grid'
import type { Layout, Level } from '../types'
import { tidy } from './tidy'

export function levelBox({ origin, width, height }: Layout): Box {
  return { x: origin.x, y: origin.y, width, height }
}

/** The level's box, out to the far sides of its last cells. */
export function cellsBox(layout: Layout): Box {
  const { origin, columns, rows, cellSize } = gridOf(layout)
  return { x: origin.x, y: origin.y, width: tidy(columns * cellSize), height: tidy(rows * cellSize) }
}

/** An image with no box of its own stretches with the level, so it gets the one that it covers now. */
function pinImages(level: Level): void {
  for (const { background, heightmap } of level.floors) {
    if (background) background.box ??= levelBox(level)
    if (heightmap) heightmap.box ??= cellsBox(level)
  }
}

/**
 * `anchor` says what stays put, from 0 (left or top) to 1. The origin moves by whole cells, so that every shape keeps
 * its cells as well as its place in the world.
 */
export function resizeLevel(level: Level, width: number, height: number, anchor: Point): void {
  if (width === level.width && height === level.height) return
  pinImages(level)
  const shift = (change: number): number => Math.round(change / level.cellSize) * level.cellSize
  level.origin.x = tidy(level.origin.x - shift((width - level.width) * anchor.x))
  level.origin.y = tidy(level.origin.y - shift((height - level.height) * anchor.y))
  level.width = width
  level.height = height
}

export function setCellSize(level: Level, cellSize: number): void {
  const before = cellsBox(level)
  level.cellSize = cellSize
  const after = cellsBox(level)
  if (before.width === after.width && before.height === after.height) return
  for (const { heightmap } of level.floors) if (heightmap) heightmap.box ??= { ...before }
}
