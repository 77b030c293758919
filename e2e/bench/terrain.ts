/** Any-angle routes on hills with painted costs, against Detour, the cheapest line and the mode `taut`. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadPathMap, type PathMap, type Route, type SmoothMode } from 'navpaint/runtime'
import { openLevelFile } from '../../electron/files/open'
import type { Level } from '../../shared/level/types'
import { bakePathMap } from '../../shared/pathmap/write'
import type { HeightImages } from '../../shared/surface/heights'
import type { Walker } from '../../shared/surface/walker'
import { denseReference, summaryOf } from '../../shared/testing/dense-reference'
import { clutteredLevel, placeQueries, terrainLevel } from '../../shared/testing/terrain'
import { findPath } from '../../shared/world/find-path'
import { buildWorld } from '../../shared/world/level-world'
import { planRoute } from '../../shared/world/plan'
import { walkerOf } from '../../shared/world/world'
import type { Query } from './maps'
import { bestTime, geometricMean, mean, race, type Racer } from './race'
import { bakeGround, detourRacer, groundOf } from './racers/detour-terrain'
import { recastPolygons } from './racers/mesh-peers'
import { prepared } from './racers/navpaint'
import { figure, shown, type Bench, type Row } from './section'

const FOLDER = join(import.meta.dirname, '../../../shared/data/terrain')

export interface Terrain {
  name: string
  walker: Walker
  load(): PathMap
  /** Across the level, and of under 48 cells. */
  long: Query[]
  short: Query[]
  /** The least cost of each long query. */
  cheapest(): number[]
}

function terrainOf(name: string, level: Level, images: HeightImages): Terrain {
  const world = buildWorld(level, images)
  const walker = walkerOf(world, undefined, 0)
  const file = bakePathMap(world)
  const found = (queries: Query[]) => queries.filter((query) => planRoute(world, query).status === 'found')
  const long = found(placeQueries(walker, 1, 60, level.width / 4, level.width))
  const cheapest = () => {
    const reference = denseReference(walker, 1)
    return long.map(({ from, to }) => reference(from, to))
  }
  return {
    name,
    walker,
    load: () => loadPathMap(file),
    long,
    short: found(placeQueries(walker, 2, 200, 4, 48)),
    cheapest,
  }
}

export function generatedTerrain(seed: number, side: number): Terrain {
  const { level, images } = terrainLevel(seed, side)
  return terrainOf(`${side}² of seed ${seed}`, level, images)
}

function publishedTerrains(): Terrain[] {
  if (!existsSync(FOLDER)) return []
  const { level, heightImages } = openLevelFile(join(FOLDER, 'hills.navlevel'))
  const queries: (Query & { cheapest: number })[] = JSON.parse(readFileSync(join(FOLDER, 'hills.queries.json'), 'utf8'))
  const [long, short] = [queries.slice(0, 100), queries.slice(100)]
  return [
    { ...terrainOf('hills', level, heightImages), long, short, cheapest: () => long.map(({ cheapest }) => cheapest) },
  ]
}

function ownRacer(map: PathMap, smooth: SmoothMode): Racer<Route> {
  return {
    find: ({ from, to }) => map.findPath({ from, to, smooth }),
    judge({ points, cost }) {
      if (points.slice(1).every((to, index) => map.canWalk({ from: points[index], to }))) return cost
      throw new Error(`a route in the mode ${smooth} cannot be walked`)
    },
  }
}

const warmUpOn = (walker: Walker) => placeQueries(walker, 3, 100, 4, walker.surface.grid.columns)

function raceDetour({ name, walker, load, long }: Terrain, { progress }: Bench) {
  const mesh = bakeGround(groundOf(walker, false))
  const { own, detour } = race(
    { own: ownRacer(prepared(load()), 'any-angle'), detour: detourRacer(mesh, walker) },
    { queries: long, warmUp: warmUpOn(walker) },
  )
  const finished = detour.costs.filter(Number.isFinite).length
  progress(
    `${name}: ${figure(own.time)} ms against ${figure(detour.time)} ms; Detour has ${recastPolygons(mesh)} polygons, and finished ${finished} of ${long.length}`,
  )
  mesh.destroy()
  return { own, detour }
}

function excessText(shares: number[]): string {
  const { mean, p95, worst } = summaryOf(shares.filter(Number.isFinite))
  return [mean, p95, worst].map((share) => `${figure(100 * share)}%`).join(', ')
}

function timesText(pairs: { own: number; peer: number }[]): string {
  const ratios = pairs.map(({ own, peer }) => own / peer)
  const range = pairs.length > 1 ? `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}; ` : ''
  const [own, peer] = [mean(pairs.map((pair) => pair.own)), mean(pairs.map((pair) => pair.peer))]
  return `${figure(geometricMean(ratios))}× the time (${range}${figure(own)} ms against ${figure(peer)} ms)`
}

function clutteredExcess(count: number): number[] {
  return Array.from({ length: count }, (_, seed) => 100 + seed).flatMap((seed) => {
    const { level, images } = clutteredLevel(seed)
    const world = buildWorld(level, images)
    const walker = walkerOf(world, undefined, 0)
    const reference = denseReference(walker, 3)
    return placeQueries(walker, seed, 25, 4, 70).flatMap((query) => {
      const { status, cost } = findPath(world, query)
      return status === 'found' ? cost / reference(query.from, query.to) - 1 : []
    })
  })
}

export function terrainRaces(bench: Bench): Row[] {
  const terrains = [...publishedTerrains(), ...(bench.quick ? [1] : [1, 2]).map((seed) => generatedTerrain(seed, 512))]
  const races = terrains.map((terrain) => raceDetour(terrain, bench))
  const against = (some: typeof races) =>
    timesText(some.map(({ own, detour }) => ({ own: own.time, peer: detour.time })))
  const short = terrains.map(({ load, short: queries, walker }) => {
    const racers = { own: ownRacer(prepared(load()), 'any-angle'), taut: ownRacer(load(), 'taut') }
    const { own, taut } = race(racers, { queries, warmUp: placeQueries(walker, 3, 100, 4, 48) })
    return { own: own.time, peer: taut.time }
  })
  const preparing = terrains.map(({ load, walker }) => {
    const ground = groundOf(walker, true)
    const maps = [load(), load(), load()]
    return { own: bestTime(3, () => maps.pop()!.prepare()), peer: bestTime(3, () => bakeGround(ground).destroy()) }
  })
  const first = terrains.map(({ load, long }) => {
    const timeOf = (smooth: SmoothMode, { from, to }: Query) => {
      const maps = [load(), load()]
      return bestTime(2, () => maps.pop()!.findPath({ from, to, smooth }))
    }
    const pairs = long.slice(0, 10).map((query) => [timeOf('any-angle', query), timeOf('taut', query)])
    return { own: mean(pairs.map(([own]) => own)), peer: mean(pairs.map(([, taut]) => taut)) }
  })
  const cheapest = terrains.map((terrain) => terrain.cheapest())
  const excessOf = (racer: 'own' | 'detour') =>
    excessText(races.flatMap((each, terrain) => each[racer].costs.map((cost, at) => cost / cheapest[terrain][at] - 1)))
  return [
    shown('Terrain: a route across 512², prepared, against Detour', against(races)),
    ...(bench.quick
      ? []
      : [shown('Terrain: the same across 2048²', against([raceDetour(generatedTerrain(3, 2048), bench)]))]),
    shown('Terrain: cost above the cheapest: mean, 95th percentile, worst', excessOf('own')),
    shown('Terrain: the same for Detour', excessOf('detour')),
    shown(
      'Terrain: the same for Navpaint on small cluttered levels',
      excessText(clutteredExcess(bench.quick ? 8 : 40)),
    ),
    shown('Terrain: a route of under 48 cells, against `taut`', timesText(short)),
    shown('Terrain: `prepare()`, against the bake of Recast with heights', timesText(preparing)),
    shown('Terrain: the first route without `prepare()`, against `taut`', timesText(first)),
  ]
}
