/** 3D scenes against Recast, and how their import grows. */
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { init } from 'recast-navigation'
import { importLevel } from '../../shared/formats/import/import-level'
import { imported } from '../../shared/formats/testing/imported'
import { writePathMap } from '../../shared/pathmap/write'
import { loadPathMap } from '../../shared/runtime'
import { objText, randomScene } from '../../shared/testing/scenes'
import { heightField } from '../../shared/testing/solids'
import { findPath } from '../../shared/world/find-path'
import { buildWorld } from '../../shared/world/level-world'
import { bakeWithRecast, compareWithRecast } from '../harness/recast-scene'
import { figure, percentile, shown, type Bench, type Row } from './section'

const SHARED = join(import.meta.dirname, '../../../shared/data/scenes')
const NAMES = ['recast/nav_test.obj', 'recast/dungeon.obj', 'recast/undulating.obj', 'three-pathfinding/level.glb']
const COMMAND = join(import.meta.dirname, '../../out/cli/navpaint.js')

function leastTime(work: () => unknown): number {
  const times = [0, 1, 2].map(() => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return Math.min(...times)
}

function race(name: string, content: string | Uint8Array) {
  const { level, source } = imported(name, { [name]: content })
  const result = compareWithRecast(
    source.scene!,
    loadPathMap(JSON.parse(writePathMap(buildWorld(level)))),
    level.cellSize,
    150,
  )
  const [from, to] = [0, -1].map((end) => result.routes[0].points.at(end))
  const ours = leastTime(() =>
    findPath(buildWorld(importLevel({ source, file: name, format: level.floors[0].source!.format }).level), {
      from,
      to,
    }),
  )
  return { ...result, ours, theirs: leastTime(() => bakeWithRecast(source.scene!, level.cellSize).navMesh.destroy()) }
}

/** Milliseconds and kilobytes of `navpaint import`, for hills with `count` squares a side. */
function importCost(folder: string, count: number, cells: number): number[] {
  const file = join(folder, 'hills.obj')
  writeFileSync(
    file,
    objText([heightField('Hills', 0, 0, 200, 200, count, (x, z) => 3 * Math.sin(x / 9) * Math.cos(z / 13))]),
  )
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
  const args = [
    '--import',
    probe,
    COMMAND,
    'import',
    file,
    '--cell-size',
    `${200 / cells}`,
    '-o',
    join(folder, 'hills.navlevel'),
  ]
  // A process inherits its parent's peak, so a small shell stands between.
  let memory = 0
  const time = leastTime(() => {
    rmSync(join(folder, 'hills.navlevel'), { force: true })
    memory = Number(
      spawnSync('sh', ['-c', '"$@"; :', 'sh', process.execPath, ...args], { encoding: 'utf8' })
        .stderr.trim()
        .split('\n')
        .at(-1),
    )
  })
  return [time, memory]
}

function growthRows(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  const bare = importCost(folder, 2, 8)
  const growth = (work: string, small: [number, number], large: [number, number]): Row => {
    const [before, after] = [small, large].map((size) =>
      importCost(folder, ...size).map((value, at) => value - bare[at]),
    )
    return shown(
      work,
      `${figure(after[0] / before[0])}× the time (${figure(after[0] / 1000)} s), ${figure(after[1] / before[1])}× the memory`,
    )
  }
  const rows = [
    growth('Scenes: import of ten times the triangles, up to 2 million', [316, 400], [1000, 400]),
    growth('Scenes: import of ten times the cells, up to 2048²', [50, 648], [50, 2048]),
  ]
  rmSync(folder, { recursive: true })
  return rows
}

export async function scenes({ progress }: Bench): Promise<Row[]> {
  await init()
  const files: [string, string | Uint8Array][] = [
    ...(existsSync(SHARED) ? NAMES : []).map((name): [string, Uint8Array] => [
      name.split('/')[1],
      readFileSync(join(SHARED, name)),
    ]),
    ...[1, 2, 3, 4].map((seed): [string, string] => [`seed-${seed}.obj`, objText(randomScene(seed))]),
  ]
  const races = files.map(([name, content]) => {
    const result = race(name, content)
    progress(`${name}: ${figure(result.ours)} ms against ${figure(result.theirs)} ms`)
    return result
  })
  const pairs = races.reduce((sum, each) => sum + each.pairs, 0)
  const ratios = races.flatMap((each) => each.ratios)
  const times = races.map(({ ours, theirs }) => ours / theirs)
  const mean = Math.exp(times.reduce((sum, time) => sum + Math.log(time), 0) / times.length)
  const above = (share: number) => `${figure(100 * (percentile(ratios, share) - 1))}%`
  return [
    shown(
      'Scenes: pairs of points that are joined, or not, as in Recast',
      `${pairs - races.flatMap(({ wrong }) => wrong).length} of ${pairs}`,
    ),
    shown('Scenes: length of routes above Recast’s: median, worst', `${above(0.5)}, ${above(1)}`),
    shown(
      'Scenes: triangles to first route, against the bake of Recast',
      `${figure(mean)}× the time (${figure(Math.min(...times))} to ${figure(Math.max(...times))})`,
    ),
    ...growthRows(),
  ]
}
