/** The rules for the trace, the graph and the search, read literally. It shares no code with the core. */
import type { Pair } from '../base/geometry'
import type { Outline, Place } from '../level/shape-types'
import type { Agent, Level } from '../level/types'
import type { HeightImages } from '../surface/heights'
import {
  bilinear,
  inCells,
  referenceHeights,
  referencePaints,
  segmentToPolygon,
  sizeOf,
  square,
  table,
  takes,
} from './reference-cells'
import { referenceCurrent, referencePenalty } from './reference-fields'

export function referenceFloor(level: Level, floorIndex: number, agent: Agent, images: HeightImages) {
  const floor = level.floors[floorIndex]
  const { columns, rows } = sizeOf(level)
  const sea = floor.seaLevel ?? -Infinity
  const ground = referenceHeights(level, floor, images)
  const paints = referencePaints(level, floor, ground)
  const heights = agent.floats ? ground.map((line) => line.map((height) => Math.max(height, sea))) : ground
  const z = ([x, y]: Pair) => bilinear(heights, x, y)
  const impassable = table(columns, rows, (column, row) => {
    const reach = floor.heightmap?.slopeSmoothing ?? 0
    const round = table(2 * reach + 1, 2 * reach + 1, (x, y) => [column + x - reach, row + y - reach])
      .flat()
      .filter(([x, y]) => paints[y]?.[x])
    const mean = (rise: (x: number, y: number) => number) =>
      round.reduce((sum, [x, y]) => sum + rise(x, y), 0) / round.length
    const across = mean((x, y) => z([x + 1, y + 0.5]) - z([x, y + 0.5]))
    const down = mean((x, y) => z([x + 0.5, y + 1]) - z([x + 0.5, y]))
    const slope = (Math.atan(Math.hypot(across, down) / level.cellSize) * 180) / Math.PI
    const depth = sea - z([column + 0.5, row + 0.5])
    const paint = paints[row][column]
    const area = level.areas.find(({ id }) => id === paint)
    return (
      paint === 'barrier' ||
      agent.forbidden.includes(paint) ||
      (slope > agent.maxSlope && !area?.anySlope) ||
      Math.max(depth, agent.floats ? 0 : (area?.depth ?? 0)) > (agent.maxDepth ?? Infinity)
    )
  })
  const closed = level.doors.filter((door) => !door.open && (door.floor ?? level.floors[0].id) === floor.id)
  const blocked = table(columns, rows, (column, row) => {
    return impassable[row][column] || closed.some((door) => takes(level, door.shape as Outline, column, row))
  })
  const radius = Math.max(agent.radius / level.cellSize, 0.001)
  const clear = (a: Pair, b: Pair, keep = radius, cells = blocked) => {
    for (let row = Math.floor(Math.min(a[1], b[1]) - keep); row <= Math.max(a[1], b[1]) + keep; row++) {
      for (let column = Math.floor(Math.min(a[0], b[0]) - keep); column <= Math.max(a[0], b[0]) + keep; column++) {
        if ((cells[row]?.[column] ?? true) && segmentToPolygon(a, b, square(column, row)) < keep - 1e-7) return false
      }
    }
    return true
  }
  const costAt = ([x, y]: Pair) => {
    const paint = paints[Math.floor(y)][Math.floor(x)]
    return agent.costs[paint] ?? level.areas.find((area) => area.id === paint)!.cost
  }
  const penalties = table(columns, rows, (column, row) => referencePenalty(level, floor, agent, column, row))
  const currents = table(columns, rows, (column, row) => referenceCurrent(level, floor, column, row))
  /** In world units. Against one-way ground the cost is infinite. */
  const walk = (a: Pair, b: Pair) => {
    const at = (t: number): Pair => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t]
    const cuts = [0, 1]
    for (const axis of [0, 1]) {
      for (let border = Math.floor(Math.min(a[axis], b[axis])) + 1; border < Math.max(a[axis], b[axis]); border++) {
        cuts.push((border - a[axis]) / (b[axis] - a[axis]))
      }
    }
    cuts.sort((p, q) => p - q)
    const total = { cost: 0, length: 0, seconds: 0, greatestCost: 0, dip: 0 }
    cuts.slice(1).forEach((end, index) => {
      const flat = (end - cuts[index]) * Math.hypot(b[0] - a[0], b[1] - a[1]) * level.cellSize
      const rise = z(at(end)) - z(at(cuts[index]))
      const cost = costAt(at((end + cuts[index]) / 2))
      total.length += Math.hypot(flat, rise)
      const [column, row] = at((end + cuts[index]) / 2).map(Math.floor)
      const current = currents[row][column]
      const along = current ? Math.cos(Math.atan2(b[1] - a[1], b[0] - a[0]) - current.angle) : 0
      const pulled = Math.hypot(flat, rise) * (1 - (current?.strength ?? 0) * along)
      const climb = agent.climbCost * Math.max(0, rise)
      const paint = paints[row][column]
      const pace = agent.speeds?.[paint] ?? level.areas.find(({ id }) => id === paint)!.speed ?? 1 / cost
      total.cost += pulled * cost + Math.hypot(flat, rise) * penalties[row][column] + climb
      total.seconds += (pulled / pace + climb) / agent.speed
      if (current?.oneWay && along < -1e-9 && flat > 1e-7 * level.cellSize) total.cost = Infinity
      if (flat > 1e-6 * level.cellSize) total.greatestCost = Math.max(total.greatestCost, cost)
      total.dip = Math.max(total.dip, Math.abs(z(at(end)) - z(a) - (z(b) - z(a)) * end))
    })
    return total
  }
  const isOneWay = floor.currents?.some(({ oneWay }) => oneWay)
  const walks = (a: Pair, b: Pair) => clear(a, b) && (!isOneWay || walk(a, b).cost < Infinity)
  return { id: floor.id, ground, paints, penalties, impassable, blocked, z, clear, walks, walk, costAt }
}

type ReferenceFloor = ReturnType<typeof referenceFloor>

const inReadingOrder = (a: Pair, b: Pair) => a[1] - b[1] || a[0] - b[0]
const isCentre = ([x, y]: Pair) => x % 1 !== 0 && y % 1 !== 0
const stepsRound = ([x, y]: Pair, step: number) =>
  [-step, 0, step].flatMap((dy) => [-step, 0, step].flatMap((dx): Pair[] => (dx || dy ? [[x + dx, y + dy]] : [])))

/** Every place on a centre, side or corner of a cell where the agent fits, with the places that are half a step from it. */
export function halfLattice(level: Level, floor: ReferenceFloor) {
  const { columns, rows } = sizeOf(level)
  const places = table(2 * columns, 2 * rows, (u, v): Pair => [u / 2, v / 2])
    .flat()
    .filter((at) => floor.clear(at, at))
  const onward = new Map(places.map((at) => [`${at}`, stepsRound(at, 0.5).filter((to) => floor.clear(at, to))]))
  return { places, stepsFrom: (at: Pair) => onward.get(`${at}`)! }
}

/** Half a cell along or across, or with a `longest` of 1 also a knight's step. */
function isGapStep(a: Pair, b: Pair, longest: number) {
  const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])]
  return Math.max(across, down) <= longest && (across === 0.5 || down === 0.5)
}

function gapPlaces(level: Level, floor: ReferenceFloor, longestStep: number) {
  const { places, stepsFrom } = halfLattice(level, floor)
  const beside = (at: Pair) => (isCentre(at) ? at : stepsFrom(at).find(isCentre))
  const viaOf = (at: Pair) => (beside(at) ? undefined : stepsFrom(at).find(beside))
  const areJoined = (a: Pair, b: Pair) => {
    const isInBlock = (at: Pair) =>
      at.every((value, axis) => value >= Math.min(a[axis], b[axis]) - 1 && value <= Math.max(a[axis], b[axis]) + 1)
    const reached = new Map([[`${a}`, a]])
    for (const at of reached.values()) {
      if (reached.has(`${b}`)) return true
      const ways = stepsRound(at, 1).filter((to) => level.neighbours === 8 || to[0] === at[0] || to[1] === at[1])
      for (const to of ways)
        if (!reached.has(`${to}`) && isInBlock(to) && (floor.walks(at, to) || floor.walks(to, at)))
          reached.set(`${to}`, to)
    }
    return false
  }
  const isMissed = (ends: Pair[]) => {
    const [a, b] = ends.map((end) => beside(viaOf(end) ?? end))
    return !a || !b || !areJoined(a, b)
  }
  const isStep = (a: Pair, b: Pair) => isGapStep(a, b, longestStep) && floor.clear(a, b)
  const ends = places.filter((at) => places.some((to) => isStep(at, to) && isMissed([at, to])))
  const found = new Set(ends.flatMap((at) => [`${at}`, `${viaOf(at)}`]))
  return places.filter((at) => !isCentre(at) && found.has(`${at}`))
}

export function referenceGraph(level: Level, agent: Agent, images: HeightImages) {
  const { columns, rows } = sizeOf(level)
  const spacing = level.nodeSpacing
  const floors = level.floors.map((_, index) => referenceFloor(level, index, agent, images))
  const longestStep = agent.radius / level.cellSize > 2.5 + 1e-9 ? 1 : 0.5
  const floorOf = (place: Place) => floors.find(({ id }) => id === place.floor) ?? floors[0]
  const centres = table(Math.ceil(columns / spacing), Math.ceil(rows / spacing), (column, row): Pair => {
    return [(column + 0.5) * spacing, (row + 0.5) * spacing]
  }).flat()
  const nodes = floors
    .flatMap((floor) => [
      ...centres.filter((at) => floor.clear(at, at)).map((at) => ({ floor, at, isGap: false })),
      ...(spacing === 1 && agent.radius / level.cellSize > 0.5 + 1e-9 ? gapPlaces(level, floor, longestStep) : []).map(
        (at) => ({
          floor,
          at,
          isGap: true,
        }),
      ),
    ])
    .map((node, id) => ({ ...node, id }))
  const gap = (a: Pair, b: Pair) => Math.round(Math.hypot(a[0] - b[0], a[1] - b[1]) * 1e9) / 1e9

  const closest = (place: Place, isGoal = false) => {
    const floor = floorOf(place)
    const at = inCells(level, place)
    const [column, row] = at.map(Math.floor)
    const centre: Pair = [column + 0.5, row + 0.5]
    const sorted = nodes
      .filter((node) => node.floor === floor)
      .sort((a, b) => gap(a.at, at) - gap(b.at, at) || inReadingOrder(a.at, b.at))
    const within = (reach: number) => sorted.filter((node) => gap(node.at, at) <= reach + 1e-9)
    const near = within(agent.radius / level.cellSize + 3 * spacing)
    const fits = floor.clear(at, at)
    const blocked = floor.blocked[row]?.[column] ?? true
    const node = fits
      ? near.find((each) => (isGoal ? floor.walks(each.at, at) : floor.walks(at, each.at)))
      : !blocked
        ? near.find((each) => floor.clear(centre, each.at, 0.001))
        : (within(32).find((each) => floor.clear(centre, each.at, 0.001, floor.impassable)) ?? sorted[0])
    return { node, fits, blocked, at, floor, snapped: fits || !node ? 0 : gap(node.at, at) * level.cellSize }
  }

  const edges: { from: number; to: number; cost: number; link?: string }[] = []
  const longest = level.neighbours === 8 ? 1.5 * spacing : spacing
  for (const a of nodes) {
    for (const b of nodes) {
      if (
        a === b ||
        a.floor !== b.floor ||
        Math.abs(a.at[1] - b.at[1]) > spacing ||
        (a.isGap || b.isGap ? !isGapStep(a.at, b.at, longestStep) : gap(a.at, b.at) > longest)
      )
        continue
      if (a.floor.walks(a.at, b.at)) edges.push({ from: a.id, to: b.id, cost: a.floor.walk(a.at, b.at).cost })
    }
  }
  const span = (a: Place, b: Place) =>
    Math.hypot(a.x - b.x, a.y - b.y, floorOf(a).z(inCells(level, a)) - floorOf(b).z(inCells(level, b)))
  for (const link of level.links.filter((each) => each.agents?.includes(agent.id) ?? true)) {
    const ends = [link.from, link.to]
    for (const [from, to] of link.oneWay ? [ends] : [ends, ends.toReversed()]) {
      const [a, b] = [closest(from, true), closest(to)]
      if (![a, b].every((end) => end.fits && end.node)) continue
      const walks = a.floor.walk(a.node!.at, a.at).cost + b.floor.walk(b.at, b.node!.at).cost
      edges.push({
        from: a.node!.id,
        to: b.node!.id,
        cost: walks + (link.cost ?? span(link.from, link.to)),
        link: link.id,
      })
    }
  }

  /** Bellman and Ford's method: no queue and no estimate to get wrong. */
  const costsFrom = (start: number, over = edges) => {
    const costs = nodes.map(({ id }) => (id === start ? 0 : Infinity))
    for (let changed = true; changed; over = over.toReversed()) {
      changed = false
      for (const { from, to, cost } of over) {
        if (costs[from] + cost < costs[to]) [costs[to], changed] = [costs[from] + cost, true]
      }
    }
    return costs
  }
  const countIslands = () => {
    const both = edges.flatMap(({ from, to }) => [
      { from, to, cost: 0 },
      { from: to, to: from, cost: 0 },
    ])
    let count = 0
    for (let left = nodes; left.length > 0; count++) {
      const costs = costsFrom(left[0].id, both)
      left = left.filter(({ id }) => costs[id] > 0)
    }
    return count
  }
  return { speed: agent.speed, floors, floorOf, nodes, edges, closest, costsFrom, countIslands, gap, span }
}
