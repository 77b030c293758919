import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { createLevel } from '../level/create'
import type { Level } from '../level/types'
import type { Route, RouteQuery } from '../route/types'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { denseReference, summaryOf } from '../testing/dense-reference'
import { at, drawnWorld } from '../testing/drawn-level'
import { dice, randomLevel, randomPlace, randomShape, seeds, type Dice } from '../testing/random-level'
import { clutteredLevel, placeQueries } from '../testing/terrain'
import { advanceRoute, findPath, solveRoute, startRoute } from './find-path'
import { buildWorld, updateWorld } from './level-world'
import { prepareWorld } from './speed-ups'
import { walkerOf } from './world'

const smooth = 'any-angle'
const withoutWork = (route: Route) => ({ ...route, expanded: 0 })

function queriesFor(roll: Dice, level: Level, count: number): RouteQuery[] {
  return roll.some(count, count, () => {
    const from = randomPlace(roll, level)
    const to = { ...randomPlace(roll, level), ...(roll.chance(0.7) && { floor: from.floor }) }
    return { from, to, agent: roll.pick(level.agents).id, partial: roll.chance(0.3), smooth }
  })
}

const largeLevel = (seed: number) => randomLevel(seed, { size: seed % 3 === 0 ? 200 : 110, shapes: 25, shapeSize: 22 })

describe('on seeded levels of many tiles, an any-angle route', () => {
  it('is found exactly when the graph has a path, with its ends, on legs that can be walked and cost what it says', () => {
    let found = 0
    for (const seed of seeds(40)) {
      const { level, images, roll } = largeLevel(seed)
      const world = buildWorld(level, images)
      for (const query of queriesFor(roll, level, 12)) {
        const message = `seed ${seed}: ${JSON.stringify(query)}`
        const { route, smoothed } = solveRoute(world, query)
        const onNodes = findPath(world, { ...query, smooth: 'off' })
        const endsOf = ({ status, snapped, points }: Route) => [
          status,
          snapped,
          ...[points[0], points.at(-1)].map((end) => [end?.x, end?.y, end?.floor]),
        ]
        expect(endsOf(route), message).toEqual(endsOf(onNodes))
        let cost = 0
        for (const { walker, points, exit } of smoothed) {
          cost += exit?.linkCost ?? 0
          points.slice(1).forEach((to, at) => {
            const walk = measureWalk(walker, points[at], to)
            cost += walk.cost
            expect(
              canWalk(walker, points[at].x, points[at].y, to.x, to.y) && walk.dip <= walker.maxDip + 1e-6,
              message,
            ).toBe(true)
          })
        }
        expect(route.cost / level.cellSize, message).toBeCloseTo(cost, 6)
        found += +(route.status === 'found')
      }
    }
    expect(found).toBeGreaterThan(150)
  })

  it('is the same prepared or not, in slices among other searches, and after edits as from a fresh load', () => {
    for (const seed of seeds(18)) {
      const { level: first, images, roll } = largeLevel(seed)
      let level: Level = { ...first, agents: first.agents.map((agent) => ({ ...agent, smooth })) }
      const edited = buildWorld(level, images)
      if (seed % 4 !== 0) prepareWorld(edited)
      for (let round = 0; round < 4; round++) {
        for (let edit = 0; edit < 3; edit++) {
          level = produce(level, (draft) => {
            const { shapes } = roll.pick(roll.pick(draft.floors).layers)
            const kind = roll.pick(['paint', 'paint', 'remove', 'door', 'link'])
            if (kind === 'paint') shapes.push(randomShape(roll, level, undefined, 25))
            if (kind === 'remove') shapes.splice(roll.whole(0, shapes.length - 1), 1)
            if (kind === 'door' && draft.doors.length > 0) draft.doors[0].open = !draft.doors[0].open
            if (kind === 'link')
              draft.links.splice(0, roll.whole(0, 1), {
                id: `new-${round}-${edit}`,
                from: randomPlace(roll, level),
                to: randomPlace(roll, level),
                cost: 0,
              })
          })
          updateWorld(edited, level)
          findPath(edited, queriesFor(roll, level, 1)[0])
        }
        const fresh = buildWorld(level, images)
        const queries = queriesFor(roll, level, 6)
        const jobs = queries.map((query) => startRoute(edited, query))
        const routes: Route[] = []
        while (jobs.some((_, at) => !routes[at]))
          jobs.forEach((job, at) => (routes[at] ??= advanceRoute(job, 300 * at + 40)?.route as Route))
        expect(routes.map(withoutWork), `seed ${seed}`).toEqual(
          queries.map((query) => withoutWork(findPath(fresh, query))),
        )
      }
    }
  })
})

it('has the same points on flat open ground, where ties are many, with landmarks that spare most of the work', () => {
  const rows = Array.from({ length: 200 }, (_, y) =>
    Array.from({ length: 200 }, (_, x) => (x % 24 < 6 && y % 24 < 6 ? '#' : '.')).join(''),
  )
  rows[199] = `=${rows[199].slice(1)}`
  const [plain, prepared] = [0, 1].map(() => drawnWorld(rows, { agents: [{ id: 'a', smooth }] }))
  prepareWorld(prepared)
  const work = [0, 0]
  for (const query of placeQueries(walkerOf(plain, undefined, 0), 1, 60, 80, 250)) {
    const routes = [plain, prepared].map((world) => findPath(world, query))
    expect(routes[1].points).toEqual(routes[0].points)
    routes.forEach(({ expanded }, at) => (work[at] += expanded))
  }
  expect(work[1]).toBeLessThan(work[0] / 2)
})

it('is near the cheapest line of a dense reference, on small cluttered levels', () => {
  const shares = seeds(12).flatMap((seed) => {
    const { level, images } = clutteredLevel(seed)
    const world = buildWorld(level, images)
    const cheapest = denseReference(walkerOf(world, undefined, 0), 3)
    return placeQueries(walkerOf(world, undefined, 0), seed, 15, 4, 70).flatMap((query) => {
      const { status, cost } = findPath(world, query)
      return status === 'found' ? cost / cheapest(query.from, query.to) - 1 : []
    })
  })
  const { mean, p95, worst } = summaryOf(shares)
  expect([mean < 0.006, p95 < 0.025, worst < 0.08], JSON.stringify({ mean, p95, worst })).toEqual([true, true, true])
})

it('takes the right side of a box, whatever the neighbours, and a straight line where that is cheapest', () => {
  const rows = Array.from({ length: 14 }, (_, y) => (y >= 5 && y < 8 ? '.......#####........' : '.'.repeat(20)))
  const world = drawnWorld(rows, { neighbours: 4, agents: [{ id: 'a', radius: 0.4, smooth }] })
  expect(findPath(world, { from: at(12, 0), to: at(3, 8) }).cost).toBeLessThan(12.3)
  expect(findPath(world, { from: at(0, 0), to: at(19, 3) }).points).toHaveLength(2)
})

it('weighs only the links near it, and still takes a chain of them from afar', () => {
  const roll = dice(1)
  const far = () => ({ x: roll.between(200, 299), y: roll.between(1, 99) })
  const links = [
    ...roll.some(300, 300, (index) => ({ id: `far-${index}`, from: far(), to: far(), cost: 1 })),
    { id: 'out', from: at(3, 3), to: at(250, 50), cost: 0 },
    { id: 'back', from: at(251, 50), to: at(60, 90), cost: 0 },
  ]
  const world = buildWorld(createLevel({ width: 300, height: 100, links }))
  for (const mode of ['off', smooth] as const) {
    expect(findPath(world, { from: at(2, 3), to: at(61, 90), smooth: mode }).cost).toBeCloseTo(3, 6)
    expect(findPath(world, { from: at(100, 50), to: at(108, 50), smooth: mode }).expanded).toBeLessThan(30)
  }
})

it('walks straight past a link that costs a little more', () => {
  const [from, to] = [
    { x: 2.5, y: 3.5 },
    { x: 190.5, y: 110.5 },
  ]
  const straight = Math.hypot(to.x - from.x, to.y - from.y)
  const world = buildWorld(
    createLevel({ width: 200, height: 120, links: [{ id: 'ferry', from, to, cost: straight + 0.01 }] }),
  )
  const { points, cost } = findPath(world, { from, to, smooth })
  expect([points.map(({ link }) => link), cost]).toEqual([[undefined, undefined], expect.closeTo(straight, 9)])
})
