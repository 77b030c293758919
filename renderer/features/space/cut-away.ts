import { toCells } from '../../../shared/level/grid'
import { GROUND, OPEN_SKY } from '../../../shared/surface/scene-ground'
import { cellIndex, type Surface } from '../../../shared/surface/surface'

/** The heights above which a scene is hidden, so that a floor's rooms lie open. All lengths are in cells. */
export interface Cut {
  /** Cells to a sample. The samples start at the level's corner. */
  step: number
  columns: number
  rows: number
  heights: Float32Array
}

const MOST_SAMPLES = 512
export const UNCUT = 2 ** 100
/** Of an agent's height: how high the walls are left, and how far beyond a room the cut goes on. */
const [KEPT, REACH] = [0.6, 2]

/** It spreads from the floor's rooms through walls and stairwells, as far as its open ground. None unless the floor is from a scene. */
export function cutHeights(surface: Surface): Cut | undefined {
  const { scene, grid, extent } = surface
  if (!scene) return undefined
  const step = Math.ceil(Math.max(grid.columns, grid.rows) / MOST_SAMPLES)
  const [columns, rows] = [Math.ceil(grid.columns / step), Math.ceil(grid.rows / step)]
  const heights = new Float32Array(columns * rows).fill(UNCUT)
  /** The floor's own ground is never cut. */
  const least = new Float32Array(heights.length).fill(-UNCUT)
  const isRoofed = new Uint8Array(heights.length)
  let front = new Set<number>()
  for (let row = extent.top; row < extent.bottom; row++) {
    for (let column = extent.left, cell = cellIndex(surface, column, row); column < extent.right; column++, cell++) {
      if (scene.kinds[cell] !== GROUND.own) continue
      const at = Math.floor(row / step) * columns + Math.floor(column / step)
      least[at] = Math.max(least[at], toCells(grid, scene.tops[cell] * scene.unit + KEPT * scene.height))
      isRoofed[at] ||= +(scene.headrooms[cell] !== OPEN_SKY)
      if (scene.headrooms[cell] * scene.unit >= scene.height) front.add(at)
    }
  }
  for (const at of front) heights[at] = least[at]
  for (let left = toCells(grid, REACH * scene.height) / step; left > 0; left--) {
    const next = new Set<number>()
    for (const from of front) {
      const column = from % columns
      for (const to of [
        from - columns,
        from + columns,
        column > 0 ? from - 1 : -1,
        column < columns - 1 ? from + 1 : -1,
      ]) {
        if (heights[to] !== UNCUT) continue
        heights[to] = Math.max(heights[from], least[to])
        if (least[to] === -UNCUT || isRoofed[to]) next.add(to)
      }
    }
    front = next
  }
  return { step, columns, rows, heights }
}

export function isCutAway(cut: Cut | undefined, x: number, y: number, height: number): boolean {
  if (!cut) return false
  const [column, row] = [Math.floor(x / cut.step), Math.floor(y / cut.step)]
  return column >= 0 && column < cut.columns && height > cut.heights[row * cut.columns + column]
}
