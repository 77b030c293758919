import { describe, expect, it } from 'vitest'
import { createLevel } from '../level/create'
import { forwardSpace } from '../route/graph-space'
import { costTo, runSearch, startSearch } from '../route/search'
import { coverOfShape } from '../surface/cover'
import { at } from '../testing/drawn-level'
import { buildWorld } from './level-world'
import { findEnd } from './plan'
import { prepareWorld, routeSpace } from './speed-ups'
import { graphOf, setCovered, type World } from './world'

/** The most by which the estimate is above the true cost at any node. Every way must cost the same in both directions. */
function excessOf(world: World, to: { x: number; y: number }) {
  const graph = graphOf(world)
  const goal = findEnd(world, graph, to).node
  const flood = startSearch([], forwardSpace(graph), goal, -1)
  runSearch(flood)
  const nodes = Int32Array.from({ length: graph.size }, (_, node) => node).filter(
    (node) => costTo(flood, node) < Infinity,
  )
  const estimates = new Float64Array(nodes.length)
  routeSpace(world, graph, nodes[0], goal).heuristic!({ count: nodes.length, nodes, estimates })
  return Math.max(...estimates.map((estimate, index) => estimate - costTo(flood, nodes[index])))
}

describe('the heuristic is never above the true cost', () => {
  it('with more teleporters than it weighs one by one', () => {
    const links = Array.from({ length: 30 }, (_, index) => {
      return { id: `hop-${index}`, from: at(10 * index, 0), to: at(10 * index + 9, 0), cost: 0 }
    })
    expect(excessOf(buildWorld(createLevel({ width: 300, height: 2, links })), at(0, 0))).toBeCloseTo(0, 9)
  })

  it('when an obstacle has moved a link to another node since the landmarks were measured', () => {
    const links = [{ id: 'portal', from: { x: 7.9, y: 6 }, to: { x: 70, y: 6 }, cost: 0 }]
    const world = buildWorld(createLevel({ width: 80, height: 12, nodeSpacing: 4, links }))
    prepareWorld(world)
    const cover = coverOfShape(world.grid, { type: 'rect', x: 5, y: 5, width: 2, height: 2 })
    setCovered(world, { floor: 0, cover }, true)
    for (let x = 2; x < 80; x += 4) expect(excessOf(world, { x, y: 2 }), `to ${x}`).toBeCloseTo(0, 9)
  })
})
