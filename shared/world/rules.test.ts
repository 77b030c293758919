import { describe, expect, it } from 'vitest'
import { SMOOTH_MODES } from '../level/defaults'
import type { Agent, Level } from '../level/types'
import { navgraphChunks } from '../pathmap/navgraph'
import type { Route, RouteQuery } from '../route/types'
import { cellAt, paintOfCell } from '../surface/surface'
import { canWalk } from '../surface/trace'
import { randomLevel, randomPlace, seeds, slantingGapLevel } from '../testing/random-level'
import { inCells, sizeOf, table } from '../testing/reference-cells'
import { referenceFloor, referenceGraph } from '../testing/reference-graph'
import { findPath } from './find-path'
import { describeWorld } from './info'
import { buildWorld } from './level-world'
import { previewRoute } from './preview'
import { walkerOf } from './world'

type Reference = ReturnType<typeof referenceGraph>

function expectNear(actual: number, expected: number, message: string) {
  if (!(Math.abs(actual - expected) <= 1e-6 * Math.max(1, expected))) expect(actual, message).toBe(expected)
}

function referenceAnswer(reference: Reference, query: RouteQuery) {
  const [from, to] = [reference.closest(query.from), reference.closest(query.to, true)]
  const isOn = (end: typeof from) => end.node && end.snapped <= (query.maxSnap ?? Infinity)
  if (!isOn(from)) return { status: 'unreachable' }
  const costs = reference.costsFrom(from.node!.id)
  const found = isOn(to) && costs[to.node!.id] < Infinity
  if (found && !(query.partial && to.blocked)) {
    return { status: 'found', graphCost: costs[to.node!.id], snapped: { from: from.snapped, to: to.snapped } }
  }
  if (!query.partial) return { status: 'unreachable' }
  const [nearest] = reference.nodes
    .filter(({ id }) => costs[id] < Infinity)
    .sort(
      (a, b) =>
        Number(b.floor === to.floor) - Number(a.floor === to.floor) ||
        reference.gap(a.at, to.at) - reference.gap(b.at, to.at) ||
        costs[a.id] - costs[b.id],
    )
  return { status: 'partial', graphCost: costs[nearest.id] }
}

/** Walks the points by the reference's rules. */
function measure(level: Level, reference: Reference, points: Route['points']) {
  return points.slice(1).map((end, index) => {
    const start = points[index]
    const key = JSON.stringify(
      [start, end].map(({ x, y }) => inCells(level, { x, y }).map((value) => value.toFixed(6))),
    )
    if (start.link) {
      const length = reference.span(start, end)
      const cost = level.links.find(({ id }) => id === start.link)!.cost ?? length
      return {
        cost,
        seconds: cost / reference.speed,
        length,
        greatestCost: 0,
        dip: 0,
        key,
      }
    }
    const floor = reference.floorOf(start)
    expect(end.floor).toBe(start.floor)
    expect(floor.walks(inCells(level, start), inCells(level, end)), `walks ${key}`).toBe(true)
    return { ...floor.walk(inCells(level, start), inCells(level, end)), key }
  })
}

const maxDipOf = (level: Level, agent: Agent) => agent.maxDip ?? (level.nodeSpacing * level.cellSize) / 2

function checkRoute(level: Level, reference: Reference, route: Route, unsmoothed: Route) {
  const legs = measure(level, reference, route.points)
  const sum = (key: 'cost' | 'length' | 'seconds') => legs.reduce((total, leg) => total + leg[key], 0)
  expectNear(route.cost, sum('cost'), 'cost')
  expectNear(route.length, sum('length'), 'length')
  expectNear(route.seconds, sum('seconds'), 'seconds')
  const ends = ({ points }: Route) => [points[0], points.at(-1)!].map((point) => ({ ...point, link: undefined }))
  expect(ends(route)).toEqual(ends(unsmoothed))
  for (const point of route.points) expectNear(point.z, reference.floorOf(point).z(inCells(level, point)), 'z')
}

/** For a mode that smooths the path along the nodes. */
function checkShortcuts(level: Level, agent: Agent, reference: Reference, route: Route, unsmoothed: Route) {
  const rawLegs = measure(level, reference, unsmoothed.points)
  expect(route.cost).toBeLessThanOrEqual(unsmoothed.cost * (1 + 1e-9))
  expect(route.points.filter(({ link }) => link)).toEqual(unsmoothed.points.filter(({ link }) => link))
  for (const leg of measure(level, reference, route.points).filter(
    ({ key }) => !rawLegs.some((raw) => raw.key === key),
  )) {
    expect(leg.dip).toBeLessThanOrEqual(maxDipOf(level, agent) + 1e-6)
    expect(leg.greatestCost).toBeLessThanOrEqual(Math.max(...rawLegs.map(({ greatestCost }) => greatestCost)))
  }
}

describe('on seeded random levels, a literal reading of the rules agrees with', () => {
  it('the cells, the heights and the trace', () => {
    for (const seed of seeds(90)) {
      const { level, images, roll } = randomLevel(seed)
      const world = buildWorld(level, images)
      const { columns, rows } = sizeOf(level)
      world.surfaces.forEach((surface, index) => {
        const reference = referenceFloor(level, index, level.agents[0], images)
        const paints = table(columns, rows, (column, row) => paintOfCell(level.areas, cellAt(surface, column, row)))
        expect(paints, `seed ${seed}`).toEqual(reference.paints)
        if (surface.heights) expect([...surface.heights], `seed ${seed}`).toEqual(reference.ground.flat())
        for (let trial = 0; trial < 60; trial++) {
          const a = inCells(level, randomPlace(roll, level, 1))
          const b: typeof a = [
            a[0] + roll.whole(-8, 8) / 2,
            a[1] + roll.pick([0, roll.between(-4, 4), roll.whole(-4, 4)]),
          ]
          expect(canWalk(walkerOf(world, undefined, index), ...a, ...b), `seed ${seed}: ${a} ${b}`).toBe(
            reference.walks(a, b),
          )
        }
      })
    }
  })

  it('the nodes, the edges, their costs and the islands', () => {
    for (const seed of seeds(56)) {
      const { level, images } = seed < 6 ? slantingGapLevel(seed) : randomLevel(seed - 6)
      const world = buildWorld(level, images)
      const reference = referenceGraph(level, level.agents[0], images)
      const { nodes, edges } = JSON.parse([...navgraphChunks(world)].join(''))
      expect(
        nodes.map((node) => [node.id, node.floor, inCells(level, node), node.modifier]),
        `seed ${seed}`,
      ).toEqual(reference.nodes.map(({ id, floor, at }) => [id, floor.id, at, floor.costAt(at)]))
      const name = ({ from, to, link = '' }) => `${from}>${to} ${link}`
      expect(edges.map(name).sort(), `seed ${seed}`).toEqual(reference.edges.map(name).sort())
      const costs = new Map(reference.edges.map((edge) => [name(edge), edge.cost]))
      for (const edge of edges.filter(({ from, to }) => from !== to))
        expectNear(edge.cost, costs.get(name(edge))!, `seed ${seed}`)
      const counts = { nodes: nodes.length, edges: edges.length, islands: reference.countIslands() }
      expect(describeWorld(world).agents[0], `seed ${seed}`).toMatchObject(counts)
    }
  })

  it('every route, in every mode of smoothing, and its spline', () => {
    const statuses = new Set()
    for (const seed of seeds(56)) {
      const { level, images, roll } = seed < 4 ? slantingGapLevel(seed) : randomLevel(996 + seed)
      const world = buildWorld(level, images)
      const agent = roll.pick(level.agents)
      const reference = referenceGraph(level, agent, images)
      for (let trial = 0; trial < 8; trial++) {
        const ends = { from: randomPlace(roll, level, 1), to: randomPlace(roll, level, 1) }
        const maxSnap = roll.pick([undefined, undefined, 1.234 * level.cellSize])
        const query = { ...ends, agent: agent.id, partial: roll.chance(0.4), maxSnap }
        const answer = referenceAnswer(reference, query)
        const routes = SMOOTH_MODES.map((smooth) => findPath(world, { ...query, smooth }))
        // A short step down one-way ground joins ends whose nodes do not join.
        if (routes[0].status === 'found' && routes[0].nodeCount === 0) {
          expect(answer.status).not.toBe('found')
          for (const route of routes) checkRoute(level, reference, route, routes[0])
          continue
        }
        statuses.add(answer.status)
        for (const route of routes) {
          const message = `seed ${seed}: ${JSON.stringify(query)}`
          expect(route.status, message).toBe(answer.status)
          if (answer.graphCost === undefined) continue
          const isAnyAngle = route === routes[SMOOTH_MODES.indexOf('any-angle')]
          if (isAnyAngle) expect(route.cost, message).toBeLessThanOrEqual(route.graphCost * (1 + 1e-7))
          else expectNear(route.graphCost, answer.graphCost, message)
          if (answer.snapped)
            for (const end of ['from', 'to']) expectNear(route.snapped[end], answer.snapped[end], message)
          checkRoute(level, reference, route, routes[0])
          if (!isAnyAngle) checkShortcuts(level, agent, reference, route, routes[0])
          else
            for (const { dip } of measure(level, reference, route.points))
              expect(dip, message).toBeLessThanOrEqual(maxDipOf(level, agent) + 1e-6)
        }
        const preview = previewRoute(world, query)
        measure(level, reference, preview.curve)
        expectNear(
          preview.costByArea.reduce((sum, { cost }) => sum + cost, preview.linkCost + preview.penaltyCost),
          preview.route.cost,
          'shares',
        )
      }
    }
    expect(statuses).toEqual(new Set(['found', 'partial', 'unreachable']))
  })
})
