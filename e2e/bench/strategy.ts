/** A strategy game's frames on the 512² terrain, against DetourCrowd on the still map. */
import { createCrowd, type PathMap } from 'navpaint/runtime'
import * as rc from 'recast-navigation'
import { seededRandom } from '../../shared/base/random'
import { placeQueries } from '../../shared/testing/terrain'
import type { Query } from './maps'
import { bestTime } from './race'
import { bakeGround, groundOf } from './racers/detour-terrain'
import { figure, percentile, shown, type Section } from './section'
import { generatedTerrain, type Terrain } from './terrain'

const FRAME = 1 / 60
const FRAMES = 1800

const sleep = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

/** Frames come 60 a second, as a game's do. Back to back they would share their cores with the engine's compiler. */
const frameTimes = (count: number, frame: (index: number) => unknown, isPaced = true) =>
  Array.from({ length: count }, (_, index) => {
    const time = bestTime(1, () => frame(index))
    if (isPaced) sleep(1000 * FRAME - time)
    return time
  })

function prepared({ load }: Terrain) {
  const map = load()
  map.prepare()
  return map
}

function crowdOn(map: PathMap, orders: Query[]) {
  const crowd = createCrowd(map)
  for (const { from, to } of orders) crowd.add({ at: from }).moveTo(to)
  return crowd
}

/** Places a building each second, and moves a threat twice a second. */
function editsOn(map: PathMap) {
  const random = seededRandom(7)
  const box = (side: number) => ({ x: 20 + 470 * random(), y: 20 + 470 * random(), width: side, height: side })
  let threat = 0
  return (frame: number) => {
    if (frame % 60 === 10) map.addObstacle({ shape: { type: 'rect', ...box(6) } })
    if (frame % 30 !== 0) return
    map.removePenalty(threat)
    threat = map.addPenalty({ shape: { type: 'ellipse', ...box(8) }, amount: 4, falloff: 12 })
  }
}

function detourCrowd({ walker }: Terrain, orders: Query[]) {
  const mesh = bakeGround(groundOf(walker, false))
  const crowd = new rc.Crowd(mesh, { maxAgents: orders.length, maxAgentRadius: walker.radius })
  walker.costs.forEach((cost, area) => cost < Infinity && crowd.getFilter(0).setAreaCost(area, cost / walker.leastCost))
  for (const { from, to } of orders) {
    const traits = { radius: walker.radius, height: 2, maxSpeed: walker.agent.speed, maxAcceleration: 20 }
    crowd.addAgent({ x: from.x, y: 0, z: from.y }, traits).requestMoveTarget({ x: to.x, y: 0, z: to.y })
  }
  return crowd
}

function detourFrames(terrain: Terrain, orders: Query[]) {
  const crowd = detourCrowd(terrain, orders)
  const times = frameTimes(FRAMES, () => crowd.update(FRAME))
  const moving = crowd.getAgents().filter((agent) => Math.hypot(agent.velocity().x, agent.velocity().z) > 0.1).length
  if (moving < 0.9 * orders.length) throw new Error(`only ${moving} of Detour's agents are moving`)
  return times
}

function ownFrames(map: PathMap, orders: Query[]) {
  const [crowd, edit] = [crowdOn(map, orders), editsOn(map)]
  return frameTimes(FRAMES, (frame) => (edit(frame), crowd.update(FRAME, { ms: 1 })))
}

function framesUntilRouted(map: PathMap, orders: Query[]) {
  const crowd = crowdOn(map, orders)
  let frames = 0
  for (; crowd.units.some(({ route, state }) => state === 'moving' && route.length === 0); frames++)
    frameTimes(1, () => crowd.update(FRAME, { ms: 2 }))
  return frames
}

function coldUpdates({ load }: Terrain, orders: Query[]) {
  const map = load()
  const edit = editsOn(map)
  for (const order of orders) map.request(order)
  return Array.from({ length: 600 }, (_, frame) => {
    edit(frame)
    map.request(orders[frame % orders.length])
    return frameTimes(1, () => map.update({ ms: 2 }))[0]
  })
}

function flowFrames(map: PathMap, orders: Query[]) {
  const [field, edit] = [map.flowField({ to: orders[0].to }), editsOn(map)]
  const ask = () => orders.slice(0, 50).forEach(({ from }) => field.next(from))
  while (map.update({ ms: 2 }));
  return frameTimes(600, (frame) => (edit(frame), map.update({ ms: 2 }), ask()))
}

/** Once all have their routes. */
function movingTime(map: PathMap, orders: Query[]) {
  const crowd = crowdOn(map, orders)
  while (map.update({ ms: 100 }));
  return steadyTime(() => crowd.update(FRAME))
}

const steadyTime = (frame: () => unknown) => percentile(frameTimes(300, frame, false), 0.5)

export const strategy: Section = () => {
  const terrain = generatedTerrain(1, 512)
  const many = placeQueries(terrain.walker, 3, 2000, 200, 512)
  const orders = many.slice(0, 300)
  const cold = coldUpdates(terrain, orders)
  const routed = framesUntilRouted(prepared(terrain), orders)
  const [own, detour] = [ownFrames(prepared(terrain), orders), detourFrames(terrain, orders)]
  const against = (share: number) => {
    const [ours, theirs] = [own, detour].map((times) => percentile(times, share))
    return `${figure(ours / theirs)}× (${figure(ours)} ms against ${figure(theirs)} ms)`
  }
  const [few, all] = [200, 2000].map((count) => movingTime(prepared(terrain), many.slice(0, count)))
  const [fewOfDetour, allOfDetour] = [200, 2000].map((count) => {
    const crowd = detourCrowd(terrain, many.slice(0, count))
    return steadyTime(() => crowd.update(FRAME))
  })
  const flow = flowFrames(prepared(terrain), orders)
  return [
    shown('Game: a frame of 300 units on a changing 512² terrain, against DetourCrowd, median', against(0.5)),
    shown('Game: the same, 99th percentile', against(0.99)),
    shown('Game: 300 orders at once with `ms: 2`, prepared, until all have routes', `${routed} frames`),
    shown(
      'Game: `update({ ms: 2 })` over 3 ms, from a cold load on',
      `${figure((100 * cold.filter((time) => time > 3).length) / cold.length)}% of frames (worst ${figure(Math.max(...cold))} ms)`,
    ),
    shown('Game: 2,000 units against 200', `${figure(all / few)}× (${figure(all)} ms, ${figure(few)} ms)`),
    shown(
      'Game: the same in DetourCrowd',
      `${figure(allOfDetour / fewOfDetour)}× (${figure(allOfDetour)} ms, ${figure(fewOfDetour)} ms)`,
    ),
    shown(
      'Game: a frame of 50 units on one flow field, with the same edits: 99th percentile, worst',
      `${figure(percentile(flow, 0.99))} ms, ${figure(Math.max(...flow))} ms`,
    ),
  ]
}
