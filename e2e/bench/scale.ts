/** How time and memory grow with a level. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { seededRandom } from '../../shared/base/random'
import { writeLevel } from '../../shared/level/write'
import { findPath } from '../../shared/world/find-path'
import { buildWorld, updateWorld } from '../../shared/world/level-world'
import { prepareWorld } from '../../shared/world/speed-ups'
import { graphOf } from '../../shared/world/world'
import { bestTime } from './race'
import { dabAt, scaleLevel, withShapes } from './scale-level'
import type { Probe } from './scale-probe'
import { figure, rowOf, shown, type Bench, type Row } from './section'

const MB = 1e6
const COMMAND = join(import.meta.dirname, '../../out/cli/navpaint.js')

function probe(job: string, side: number, folder: string): Probe {
  const run = (): Probe =>
    JSON.parse(
      execFileSync(process.execPath, [join(import.meta.dirname, 'scale-probe.js'), job, `${side}`, folder], {
        encoding: 'utf8',
      }),
    )
  return [run(), run()].sort((a, b) => a.time - b.time)[0]
}

function growthRows(folder: string, { progress }: Bench): Row[] {
  const jobs = [
    ['bake', 'Bake', 4096],
    ['load', 'Load', 4096],
    ['export', 'Navgraph export', 1024],
  ] as const
  return jobs.map(([job, name, side]) => {
    const [small, large] = [Math.round(side / Math.sqrt(10)), side].map((each) => probe(job, each, folder))
    const [time, memory] = [large.time / small.time, large.added / small.added]
    progress(
      `${job} at ${side}: ${figure(large.time)} ms, ${figure(large.added / MB)} MB, a file of ${figure(large.fileSize / MB)} MB`,
    )
    const measured = `${figure(time)}× the time (${figure(large.time / 1000)} s), ${figure(memory)}× the memory`
    return {
      work: `${name} of ten times the cells, up to ${side}²`,
      measured,
    }
  })
}

function largeLevelRows(folder: string): Row[] {
  const { peak, added, fileSize } = probe('route', 4096, folder)
  const nodes = graphOf(buildWorld(scaleLevel(4096).level)).floors[0].areas.reduce(
    (sum, area) => sum + Math.sign(area),
    0,
  )
  return [
    rowOf('Peak memory to bake 4096² and route from corner to corner', peak / MB, ' MB'),
    rowOf('Memory of that, for each node', added / nodes, ' bytes'),
    shown('Path map of that level', `${figure(fileSize / MB)} MB`),
  ]
}

function prepareRow(hilly: boolean): Row {
  const { level, images } = scaleLevel(1070, hilly)
  const world = buildWorld(level, images)
  const nodes = graphOf(world).floors[0].areas.reduce((sum, area) => sum + Math.sign(area), 0)
  const seconds = (bestTime(2, () => prepareWorld(world)) / 1000) * (1e6 / nodes)
  return rowOf(`\`prepare()\` for a million nodes, with cost regions${hilly ? ' and hills' : ''}`, seconds, ' s')
}

/** The median of many dabs, each laid and lifted. */
function repairTime(side: number): number {
  const { level } = scaleLevel(side)
  const world = buildWorld(withShapes(level, []))
  findPath(world, { from: { x: 2, y: 2 }, to: { x: 12, y: 12 } })
  const random = seededRandom(1)
  const times = Array.from({ length: 400 }, () => {
    const dabbed = withShapes(level, [dabAt(random() * side, random() * side)])
    const time = bestTime(1, () => updateWorld(world, dabbed))
    updateWorld(world, withShapes(level, []))
    return time
  })
  return times.sort((a, b) => a - b)[times.length / 2]
}

function allCoresRow(folder: string): Row {
  const files = Array.from({ length: 16 }, (_, index) => join(folder, `level-${index}.navlevel`))
  for (const file of files) writeFileSync(file, writeLevel(scaleLevel(1024).level))
  const command = [process.execPath, COMMAND, 'check', ...files]
  const [one, all] = [['taskset', '-c', '0', ...command], command].map(([program, ...rest]) =>
    bestTime(2, () => execFileSync(program, rest, { stdio: 'ignore' })),
  )
  return shown(
    `\`check\` of 16 levels on ${availableParallelism()} cores, against one core`,
    `${figure(one / all)} times the speed`,
  )
}

export function scale(bench: Bench): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-bench-'))
  try {
    const [, small, large] = [512, 512, 4096].map(repairTime)
    bench.progress(`repair after a dab: ${figure(small)} ms at 512, ${figure(large)} ms at 4096`)
    return [
      rowOf('Graph repair after a dab, at 4096² against 512²', large / small, '×'),
      ...[false, true].map(prepareRow),
      ...growthRows(folder, bench),
      ...largeLevelRows(folder),
      ...(process.platform === 'linux' ? [allCoresRow(folder)] : []),
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
