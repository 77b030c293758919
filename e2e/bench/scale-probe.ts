/** One job in a process of its own, so that its peak memory is known: `JOB SIDE FOLDER`. Prints a `Probe`. */
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadPathMap } from 'navpaint/runtime'
import { writeFileAtomic } from '../../electron/files/write'
import { navgraphChunks } from '../../shared/pathmap/navgraph'
import { writePathMap } from '../../shared/pathmap/write'
import { findPath } from '../../shared/world/find-path'
import { buildWorld } from '../../shared/world/level-world'
import { cornerToCorner, scaleLevel } from './scale-level'

export interface Probe {
  time: number
  /** The process at its largest, and how much of that the job added. */
  peak: number
  added: number
  fileSize: number
}

const [job, sideText, folder] = process.argv.slice(2)
const side = Number(sideText)
const file = join(folder, `${side}.${job === 'export' ? 'navgraph' : 'pathmap'}.json`)
const { level } = scaleLevel(side)
const near = { from: { x: 2, y: 2 }, to: { x: 12, y: 12 } }
const JOBS: Record<string, () => unknown> = {
  bake: () => writeFileSync(file, writePathMap(buildWorld(level))),
  load: () => loadPathMap(JSON.parse(readFileSync(file, 'utf8'))).findPath(near),
  export: () => writeFileAtomic(file, navgraphChunks(buildWorld(level))),
  route() {
    const world = buildWorld(level)
    writeFileSync(file, writePathMap(world))
    if (findPath(world, cornerToCorner(side)).status !== 'found') throw new Error('The corners are not joined.')
  },
}

/** On Linux `maxRSS` starts from the parent's size. */
function peakKilobytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS
  return Number(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)![1])
}

const before = process.memoryUsage.rss()
const start = performance.now()
await JOBS[job]()
const peak = 1024 * peakKilobytes()
const probe: Probe = { time: performance.now() - start, peak, added: peak - before, fileSize: statSync(file).size }
console.log(JSON.stringify(probe))
