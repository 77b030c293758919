import type { Level } from '../../level/types'
import { drawnLevel } from '../../testing/drawn-level'
import { buildWorld, type LevelWorld } from '../../world/level-world'
import type { ExportRequest } from '../export/format'
import { exportFormat } from '../export/registry'

export async function exported(world: LevelWorld, format: string, request: Partial<ExportRequest> = {}) {
  const { notes, ...file } = exportFormat(format).write({ level: world.level, world, ...request })
  const content = await file.content
  const bytes = Buffer.from(content instanceof Uint8Array ? content : [...content].join(''))
  return { bytes, text: bytes.toString(), notes, companion: file.companion }
}

export const AWKWARD = '=1+"a"\\\n[b]:/é\u2028'

/** Two rooms with awkward names throughout: an open door between them at the top, a closed one below, and a link. */
export function roomsWorld(fields: Partial<Record<keyof Level, unknown>> = {}) {
  const door = (id: string, y: number, open: boolean) => ({
    id,
    open,
    shape: { type: 'rect', x: 5, y, width: 1, height: 2 },
  })
  const rows = ['...........', '...........', '.....#.....', '~~...#.....', '~~...#.....', '...........', '...........']
  const areas = [{ id: AWKWARD }, { id: 'water', cost: 2 }, { id: 'road' }, { id: 'mud' }]
  const level = drawnLevel(
    rows,
    {
      areas,
      agents: [{ id: AWKWARD, radius: 0.25 }],
      doors: [door(AWKWARD, 0, true), door('gate', 5, false)],
      links: [{ id: AWKWARD, from: { x: 1, y: 1 }, to: { x: 9, y: 1 }, cost: 20, oneWay: true }],
      ...fields,
    },
    { id: AWKWARD },
  )
  return buildWorld(level)
}

/** 12 by 8, with its one summit at `SUMMIT`: no mirror or turn maps it onto itself. */
export function hillWorld(fields: Partial<Record<keyof Level, unknown>> = {}) {
  const samples = Uint8Array.from({ length: 13 * 9 }, (_, at) =>
    Math.max(0, 4 - Math.abs((at % 13) - SUMMIT.x) - Math.abs(Math.floor(at / 13) - SUMMIT.y)),
  )
  const agents = [{ id: 'goat', radius: 0.25, maxSlope: 80, maxDip: 0.05 }]
  const level = drawnLevel(
    Array(8).fill('.'.repeat(12)),
    { agents, ...fields },
    { heightmap: { file: 'hill', max: 2 } },
  )
  return buildWorld(level, new Map([['hill', { columns: 13, rows: 9, samples, white: 4 }]]))
}

export const SUMMIT = { x: 9, y: 2, z: 2 }
