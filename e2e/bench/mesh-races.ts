/** Taut routes and bakes, against the peers that use a navmesh. */
import { buildNavMesh } from '../../shared/navmesh/build'
import { gridWorld } from '../../shared/runtime/grid-world'
import { courseFor } from './grid-races'
import { PAINTS, rowsOf } from './maps'
import { bestTime, mean, race, type Result } from './race'
import { geometryOf, navcatRacer, recastBaker, recastPolygons, recastRacer } from './racers/mesh-peers'
import { bake, navpaintRacer, prepared } from './racers/navpaint'
import { figure, rowOf, shown, type Bench, type Row } from './section'
import { collectSpeeds } from './speeds'

/** Over the queries that the peer finished. */
function lengthRatio(own: Result, peer: Result): number {
  return mean(own.costs.map((cost, index) => cost / peer.costs[index]).filter(Number.isFinite))
}

export function meshRaces(bench: Bench): Row[] {
  const speeds = collectSpeeds(bench)
  const lengths: number[] = []
  const againstTaut: number[] = []
  const polygons: number[] = []
  for (const map of bench.maps) {
    const course = courseFor(map, bench)
    const { queries } = course
    const geometry = geometryOf(map)
    const runs = bench.quick ? 1 : 3
    const bakeRecast = recastBaker(geometry)
    const mesh = bakeRecast()
    const recastBake = bestTime(runs, () => bakeRecast().destroy())
    const firstRoute = bestTime(runs, () => bake(map).findPath(queries[0]))
    const bakeMesh = () => buildNavMesh(gridWorld({ rows: rowsOf(map), legend: { ...PAINTS } }))
    polygons.push(bakeMesh().polygons.length / recastPolygons(mesh))
    const meshBake = bestTime(runs, bakeMesh)
    const racers = {
      own: navpaintRacer(map, prepared(bake(map)), 'taut'),
      recast: recastRacer(mesh),
      anyAngle: navpaintRacer(map, prepared(bake(map)), 'any-angle'),
    }
    const { own, recast, navcat, anyAngle } = race(
      { ...racers, ...(!bench.quick && { navcat: navcatRacer(geometry) }) },
      course,
    )
    mesh.destroy()
    if ([...own.costs, ...anyAngle.costs].some(Number.isNaN)) throw new Error(`${map.name}: a route cannot be walked`)
    bench.progress(`${map.name}: Recast finished ${recast.costs.filter(Number.isFinite).length} of ${queries.length}`)
    lengths.push(lengthRatio(own, recast))
    speeds.add(map.name, 'Taut routes, prepared, against `recast-navigation`', recast.time, own.time)
    speeds.add(map.name, 'Any-angle routes, prepared, against `recast-navigation`', recast.time, anyAngle.time)
    againstTaut.push(lengthRatio(anyAngle, own))
    if (navcat) speeds.add(map.name, 'Taut routes, prepared, against `navcat`', navcat.time, own.time)
    speeds.add(map.name, 'Level to first route, against the bake of `recast-navigation`', recastBake, firstRoute)
    speeds.add(map.name, 'Level to navmesh, against the bake of `recast-navigation`', recastBake, meshBake)
  }
  const saved = 100 * (1 - mean(lengths))
  const measured = `${figure(Math.abs(saved))}% ${saved > 0 ? 'shorter' : 'longer'}`
  const work = 'Length of taut routes, against `recast-navigation`'
  return [
    ...speeds.rows(),
    { work, measured },
    shown('Length of any-angle routes, against taut ones', `${(100 * mean(againstTaut)).toFixed(2)}%`),
    rowOf('Polygons against `recast-navigation`, on the worst map', Math.max(...polygons), '×'),
  ]
}
