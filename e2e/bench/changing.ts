/** Any-angle routes on terrain that changes, the memory that they hold, and what distant links cost. */
import { createPathMap, type PathMap } from 'navpaint/runtime'
import { seededRandom } from '../../shared/base/random'
import { heldMegabytes } from './endurance'
import type { Query } from './maps'
import { bestTime, mean } from './race'
import { prepared } from './racers/navpaint'
import { figure, rowOf, shown, type Bench, type Row } from './section'
import { generatedTerrain, type Terrain } from './terrain'

/** Paints mud or drops a crate in the middle of each query in turn, and then finds its route. In milliseconds. */
function timeOfChanges(map: PathMap, queries: Query[]): number {
  const times = queries.map(({ from, to }, index) => {
    const box = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: 3, height: 3 }
    map.findPath({ from, to })
    return bestTime(1, () => {
      if (index % 2 === 0) map.addObstacle({ shape: { type: 'rect', ...box } })
      else map.paint({ shape: { type: 'ellipse', paint: 'mud', ...box } })
      map.findPath({ from, to })
    })
  })
  return mean(times.slice(queries.length / 4))
}

function memoryRows({ load, long, walker }: Terrain): Row[] {
  const map = load()
  map.closestPoint({ to: long[0].from })
  const before = heldMegabytes()
  map.prepare()
  for (const query of long) map.findPath(query)
  const afterRoutes = heldMegabytes()
  const pending = long.map((query) => map.startSearch(query))
  for (const search of pending) search.step(50)
  const each = (1000 * (heldMegabytes() - afterRoutes)) / pending.length
  return [
    rowOf(
      'Terrain: memory for portals and landmarks, for each cell',
      (1e6 * (afterRoutes - before)) / walker.surface.cells.length,
      ' bytes',
    ),
    rowOf('Terrain: memory of a pending search, after 50 portals', each, ' KB'),
  ]
}

function linkRow(smooth: 'taut' | 'any-angle'): Row {
  const random = seededRandom(1)
  const far = () => ({ x: 256 + 255 * random(), y: 1 + 510 * random() })
  const [none, many] = [0, 10_000].map((count) => {
    const links = Array.from({ length: count }, (_, index) => ({
      id: `link-${index}`,
      from: far(),
      to: far(),
      cost: 1,
    }))
    const rows = Array.from({ length: 512 }, (_, row) => (row === 22 ? '~' : '.').repeat(512))
    const map = createPathMap({ rows, legend: { '~': 'water' }, links })
    return bestTime(2000, () => map.findPath({ from: { x: 20.5, y: 20.5 }, to: { x: 27.5, y: 24.5 }, smooth }))
  })
  return shown(
    `A route of 8 cells among 10,000 distant links against none, \`${smooth}\``,
    `${figure(many / none)}× the time (${figure(many)} ms)`,
  )
}

export function changingTerrain({ progress }: Bench): Row[] {
  const small = generatedTerrain(1, 512)
  const memory = memoryRows(small)
  timeOfChanges(small.load(), small.short)
  const still = prepared(small.load())
  const onStill = bestTime(5, () => small.long.forEach((query) => still.findPath(query))) / small.long.length
  const onChanging = timeOfChanges(still, small.long)
  progress('4096²')
  const [near, large] = [small, generatedTerrain(1, 4096)].map(({ load, short }) => timeOfChanges(load(), short))
  return [
    shown(
      'Terrain: a change and a short route over it, at 4096² against 512²',
      `${figure(large / near)}× the time (${figure(large)} ms against ${figure(near)} ms)`,
    ),
    shown(
      'Terrain: a change and a route across 512², prepared',
      `${figure(onChanging)} ms (${figure(onStill)} ms with no change)`,
    ),
    ...memory,
    linkRow('taut'),
    linkRow('any-angle'),
  ]
}
