/** The GDScript loader on the 512² terrain, against the released loader in the same engine. */
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { bakePathMap } from '../../shared/pathmap/write'
import { placeQueries, terrainLevel } from '../../shared/testing/terrain'
import { buildWorld } from '../../shared/world/level-world'
import { planRoute } from '../../shared/world/plan'
import { walkerOf } from '../../shared/world/world'
import { GODOTS, type Files, type Godot } from '../engines/godot/engines'
import { figure, shown, type Bench, type Row } from './section'

const RELEASE = 'a3282cf'
const TOWERS = 20

const sum = (times: number[]) => times.reduce((total, time) => total + time, 0)
const ms = (time: number) => `${figure(time)} ms`

function rowsOf(godot: Godot, files: Files): Row[] {
  const path = `${RELEASE}:resources/godot${godot.version}/path_map.gd`
  const printed = godot.run({ ...files, 'released.gd': execFileSync('git', ['show', path], { encoding: 'utf8' }) })
  const times = (what: string) =>
    [...printed.matchAll(new RegExp(`^TIME ${what} (.*)`, 'gm'))].map((line) => Number(line[1]))
  if (times('failed').length > 0) throw new Error(`${godot.name} found no route where there is one`)
  const [routes, released] = [times('route'), times('released')]
  const [own, old] = [sum(routes.slice(0, released.length)) / released.length, sum(released) / released.length]
  const sliced = (what: string, count: number) =>
    `${ms(sum(times(what)) / count)} in slices of 2 ms, of which the longest took ${ms(Math.max(...times(what)))}`
  return [
    shown(`${godot.name}: an any-angle route across 512²`, ms(sum(routes) / routes.length)),
    shown(
      `${godot.name}: the first ${released.length} of those routes, against the released loader`,
      `${figure(old / own)}× as fast (${ms(own)} against ${ms(old)})`,
    ),
    shown(`${godot.name}: loading, and \`prepare\``, `${ms(sum(times('load')))}, and ${sliced('prepare', 1)}`),
    shown(
      `${godot.name}: placing a 4 × 4 obstacle, and \`prepare\``,
      `${ms(sum(times('place')) / TOWERS)}, and ${sliced('repair', TOWERS)}`,
    ),
  ]
}

export function godotLoader({ quick, progress }: Bench): Row[] {
  const { level, images } = terrainLevel(1, 512)
  const world = buildWorld(level, images)
  const file = bakePathMap(world)
  const queries = placeQueries(walkerOf(world, undefined, 0), 1, 60, 128, 512).filter(
    (query) => planRoute(world, query).status === 'found',
  )
  const files = {
    'main.gd': readFileSync('e2e/bench/godot-loader.gd', 'utf8'),
    'map.json': JSON.stringify(file),
    // The released loader reads no later version, and has only `taut` for such a route.
    'version-1.json': JSON.stringify({ ...file, version: 1 }),
    'plan.json': JSON.stringify({ queries, raced: quick ? 2 : 8, towers: TOWERS }),
  }
  return GODOTS.filter((godot) => godot.isInstalled()).flatMap((godot) => {
    progress(`the loader in ${godot.name}`)
    return rowsOf(godot, files)
  })
}
