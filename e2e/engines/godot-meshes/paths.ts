/** Exports levels, and asks Godot 4's own navigation for paths on the files. */
import { appendFileSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exported } from '../../../shared/formats/testing/exported'
import { engineFrame, type Vector } from '../../../shared/level/axes'
import type { LevelWorld } from '../../../shared/world/level-world'
import { runGodot4, writeProject } from '../godot4'

export interface Trial {
  /** Its level names its axes. */
  world: LevelWorld
  extension?: string
  /** Of the project. */
  settings?: Record<string, number>
  /** In the level's coordinates. Doors stay as a query sets them. */
  queries: { from: Vector; to: Vector; doors?: Record<string, boolean>; maxPolygons?: number }[]
}

export interface Outcome {
  notes: string
  paths: { points: Vector[]; arrives: boolean }[]
}

/** So that a change is in force a few frames later, however busy the machine is. */
const IN_STEP = '[navigation]\nworld/map_use_async_iterations=false\nworld/region_use_async_iterations=false\n'

/** All in one run, since Godot takes seconds to start. */
export async function tryInGodot(trials: Record<string, Trial>): Promise<Record<string, Outcome>> {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  try {
    writeProject(folder, 'paths.gd')
    appendFileSync(join(folder, 'project.godot'), IN_STEP)
    copyFileSync(join(import.meta.dirname, 'paths.gd'), join(folder, 'paths.gd'))
    const cases = []
    for (const { world, extension = 'tscn', settings = {}, queries } of Object.values(trials)) {
      const file = `level-${cases.length}.${extension}`
      const { text, notes } = await exported(world, 'godot4', { path: file })
      writeFileSync(join(folder, file), text)
      const { toEngine, vertical } = engineFrame(world.level.axes)
      const placed = queries.map((query) => ({ ...query, from: toEngine(query.from), to: toEngine(query.to) }))
      cases.push({ file, notes: notes.join('\n'), settings, isFlat: vertical === 'z', queries: placed })
    }
    writeFileSync(join(folder, 'cases.json'), JSON.stringify(cases))
    const { stdout, stderr } = runGodot4(folder)
    if (/^ERROR/m.test(stderr)) throw new Error(stderr.slice(0, 3000))
    const results: Vector[][][] = JSON.parse(/^RESULTS (.*)$/m.exec(stdout)![1])
    const outcomes = Object.entries(trials).map(([name, { world, queries }], at) => {
      const paths = results[at].map((path, each) => {
        const points = path.map(engineFrame(world.level.axes).toLevel)
        const [end, { to }] = [points.at(-1), queries[each]]
        const gap = end ? Math.hypot(end.x - to.x, end.y - to.y, (end.z - to.z) / 4) : Infinity
        return { points, arrives: gap < 0.3 * world.grid.cellSize }
      })
      return [name, { notes: cases[at].notes, paths }]
    })
    return Object.fromEntries(outcomes)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
