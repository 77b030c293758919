/** The C# loader on .NET against the JavaScript runtime: the same work on the 512² terrain, in turns. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { loadPathMap } from 'navpaint/runtime'
import { writePathMap } from '../../shared/pathmap/write'
import { placeQueries, terrainLevel } from '../../shared/testing/terrain'
import { buildWorld } from '../../shared/world/level-world'
import { walkerOf } from '../../shared/world/world'
import { buildOnDotnet, DOTNET_ENV, hasDotnet, writeLoader } from '../engines/csharp/toolchains'
import type { Query } from './maps'
import { bestTime, requireSameCosts } from './race'
import { figure, shown, type Bench, type Row } from './section'

const WORK = {
  prepared: 'an `any-angle` route across the 512² terrain, prepared',
  unprepared: 'the same without preparing, while it builds tiles',
  built: 'the same without preparing, once those are built',
  load: 'parsing and loading that map',
  first: 'the first route, with its graph',
  prepare: 'preparing, with its graph',
  obstacle: 'an obstacle and the next route, prepared',
}

/** Milliseconds, and the sum of all routes' costs. */
type Round = Record<keyof typeof WORK | 'cost', number>

/** CSharpLoader.cs does the same. */
function javaScriptRound(text: string, queries: Query[]): Round {
  let map = loadPathMap(JSON.parse(text))
  let cost = 0
  const find = (query: Query) => (cost += map.findPath(query).cost)
  const time = (work: () => unknown) => bestTime(1, work)
  const timeEach = (work: (query: Query) => unknown) => time(() => queries.forEach(work)) / queries.length
  const first = time(() => find(queries[0]))
  const [unprepared, built] = [timeEach(find), timeEach(find)]
  const load = time(() => (map = loadPathMap(JSON.parse(text))))
  const prepare = time(() => map.prepare())
  const prepared = timeEach(find)
  const obstacle = timeEach(({ from, to }) => {
    map.addObstacle({ shape: { type: 'rect', x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: 3, height: 3 } })
    find({ from, to })
  })
  return { cost, load, first, unprepared, built, prepare, prepared, obstacle }
}

async function takeTurns(folder: string, count: number, own: () => Round): Promise<[csharp: Round, js: Round][]> {
  writeLoader(folder, 'csharp')
  const [program, ...args] = buildOnDotnet(folder, [resolve('e2e/bench/CSharpLoader.cs')])
  const child = spawn(program, args, { cwd: folder, env: DOTNET_ENV, stdio: ['pipe', 'pipe', 'inherit'] })
  const closed = once(child, 'close')
  const rounds: [Round, Round][] = []
  child.stdin.write('\n')
  for await (const line of createInterface(child.stdout)) {
    if (rounds.push([JSON.parse(line), own()]) < count) child.stdin.write('\n')
    else child.stdin.end()
  }
  await closed
  if (rounds.length < count) throw new Error('The C# program ended early.')
  return rounds
}

/** Each figure is the best of its rounds, by when both have compiled their hot code. */
export async function csharpLoader({ quick }: Bench): Promise<Row[]> {
  if (!hasDotnet()) return [shown('C# on .NET', 'not measured: `dotnet` is not on the path')]
  const { level, images } = terrainLevel(1, 512)
  const world = buildWorld(level, images)
  const text = writePathMap(world)
  const map = loadPathMap(JSON.parse(text))
  const queries = placeQueries(walkerOf(world, undefined, 0), 1, 60, 128, 512).filter((query) => map.connected(query))
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  try {
    writeFileSync(join(folder, 'level.pathmap.json'), text)
    const ends = queries.map(({ from, to }) => [from.x, from.y, to.x, to.y])
    writeFileSync(join(folder, 'queries.json'), JSON.stringify(ends))
    const rounds = await takeTurns(folder, quick ? 5 : 10, () => javaScriptRound(text, queries))
    for (const [csharp, js] of rounds) requireSameCosts('C#', [csharp.cost], [js.cost])
    return Object.entries(WORK).map(([key, work]) => {
      const [csharp, js] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side][key as keyof Round])))
      const times = `${figure(csharp)} ms against ${figure(js)} ms`
      return shown(`C# on .NET against JavaScript: ${work}`, `${figure(csharp / js)}× the time (${times})`)
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
