/** Routes with smoothing off, against the peers that search cells. */
import { seededRandom } from '../../shared/base/random'
import { sampleQueries, withCostRegions, type GridMap } from './maps'
import { mean, race, requireSameCosts, type Course } from './race'
import { easystarRacer, l1Racer, ngraphRacer, pathfindingRacer } from './racers/grid-peers'
import { bake, navpaintRacer, prepared } from './racers/navpaint'
import { figure, shown, type Bench, type Row } from './section'
import { collectSpeeds } from './speeds'

const OBSTACLES = 200

export function courseFor(map: GridMap, { quick }: Bench): Course {
  const pathMap = bake(map)
  const count = quick ? 20 : 60
  const all = sampleQueries(
    map,
    count + 100,
    (query) => pathMap.findPath({ ...query, smooth: 'off' }).status === 'found',
  )
  const queries = all.slice(0, count)
  const timed = new Set(queries.map((query) => JSON.stringify(query)))
  return { queries, warmUp: all.filter((query) => !timed.has(JSON.stringify(query))) }
}

/** Two path maps, one of them prepared, and then the obstacles: as run-time ones for Navpaint, as walls for a peer. */
function setUp(plain: GridMap, obstacles: number) {
  const map = { ...plain, cells: plain.cells.slice() }
  const pathMaps = [bake(map), prepared(bake(map))]
  const random = seededRandom(obstacles)
  const largest = map.cells.length > 200 * 200 ? 3 : 1
  for (let added = 0; added < obstacles;) {
    const size = 1 + Math.floor(random() * largest)
    const [x, y] = [map.width, map.height].map((side) => Math.floor(random() * (side - size)))
    if (map.cells[y * map.width + x] === 0) continue
    for (let row = y; row < y + size; row++) map.cells.fill(0, row * map.width + x, row * map.width + x + size)
    for (const pathMap of pathMaps) pathMap.addObstacle({ shape: { type: 'rect', x, y, width: size, height: size } })
    added++
  }
  const [own, ownPrepared] = pathMaps.map((pathMap) => navpaintRacer(map, pathMap, 'off'))
  return { map, own, ownPrepared }
}

export function uniformRaces(bench: Bench): Row[] {
  const speeds = collectSpeeds(bench)
  for (const plain of bench.maps) {
    for (const obstacles of bench.quick ? [0] : [0, OBSTACLES]) {
      const { map, ...racers } = setUp(plain, obstacles)
      const peers = { aStar: pathfindingRacer(map, 'AStarFinder'), jumps: pathfindingRacer(map, 'JumpPointFinder') }
      const { own, ownPrepared, aStar, jumps } = race({ ...racers, ...peers }, courseFor(map, bench))
      for (const { costs } of [own, ownPrepared, jumps]) requireSameCosts(map.name, costs, aStar.costs)
      const peer = Math.min(aStar.time, jumps.time)
      const work = obstacles ? `Uniform cost, ${obstacles} obstacles added` : 'Uniform cost'
      speeds.add(map.name, `${work}, against \`pathfinding\``, peer, own.time)
      speeds.add(map.name, `${work}, prepared, against \`pathfinding\``, peer, ownPrepared.time)
    }
  }
  return speeds.rows()
}

export function costRaces(bench: Bench): Row[] {
  const speeds = collectSpeeds(bench)
  const excess: number[] = []
  for (const plain of bench.maps) {
    for (const obstacles of bench.quick ? [0] : [0, OBSTACLES]) {
      const { map, ...racers } = setUp(withCostRegions(plain), obstacles)
      const peers = { ngraph: ngraphRacer(map), ...(!obstacles && { easystar: easystarRacer(map) }) }
      const { own, ownPrepared, ngraph, easystar } = race({ ...racers, ...peers }, courseFor(map, bench))
      for (const { costs } of [own, ownPrepared]) requireSameCosts(map.name, costs, ngraph.costs)
      const work = obstacles ? `Cost regions, ${obstacles} obstacles added` : 'Cost regions'
      speeds.add(map.name, `${work}, against \`ngraph.path\``, ngraph.time, own.time)
      speeds.add(map.name, `${work}, prepared, against \`ngraph.path\``, ngraph.time, ownPrepared.time)
      if (!easystar) continue
      speeds.add(map.name, `${work}, against \`easystarjs\``, easystar.time, own.time)
      excess.push(mean(easystar.costs.map((cost, index) => cost / own.costs[index] - 1)))
    }
  }
  return [...speeds.rows(), shown('Cost of `easystarjs` routes above the cheapest', `${figure(100 * mean(excess))}%`)]
}

export function fourNeighbourRaces(bench: Bench): Row[] {
  const speeds = collectSpeeds(bench)
  for (const map of bench.maps) {
    const [own, ownPrepared] = [bake(map, 4), prepared(bake(map, 4))].map((each) => navpaintRacer(map, each, 'off'))
    const results = race({ own, ownPrepared, peer: l1Racer(map) }, courseFor(map, bench))
    for (const { costs } of [results.own, results.ownPrepared]) requireSameCosts(map.name, costs, results.peer.costs)
    speeds.add(map.name, 'Four neighbours, against `l1-path-finder`', results.peer.time, results.own.time)
    speeds.add(
      map.name,
      'Four neighbours, prepared, against `l1-path-finder`',
      results.peer.time,
      results.ownPrepared.time,
    )
  }
  return speeds.rows()
}
