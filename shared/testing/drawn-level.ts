import { createLevel } from '../level/create'
import type { Level } from '../level/types'
import { buildWorld } from '../world/level-world'

const LEGEND = { '#': 'barrier', '~': 'water', '=': 'road', m: 'mud' }

/** A level drawn as text, one character to a cell. */
export function drawnLevel(rows: string[], fields: Partial<Record<keyof Level, unknown>> = {}, floor: object = {}) {
  const shapes = [{ type: 'tiles', x: 0, y: 0, tileSize: 1, legend: LEGEND, rows }]
  const floors = [{ id: 'terrain', layers: [{ id: 'paint', shapes }], ...floor }]
  return createLevel({ floors, ...fields, width: rows[0].length, height: rows.length })
}

/** With `heights`, one for each corner from left to right, the ground has that profile in every row. */
export function drawnWorld(rows: string[], fields: Partial<Record<keyof Level, unknown>> = {}, heights?: number[]) {
  if (!heights) return buildWorld(drawnLevel(rows, fields))
  const image = { columns: heights.length, rows: 1, samples: Uint8Array.from(heights), white: 255 }
  const level = drawnLevel(rows, fields, { heightmap: { file: 'profile', min: 0, max: 255 } })
  return buildWorld(level, new Map([['profile', image]]))
}

/** The centre of a cell. */
export const at = (column: number, row: number) => ({ x: column + 0.5, y: row + 0.5 })
