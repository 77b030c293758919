import { describe, expect, it } from 'vitest'
import type { Pair } from '../base/geometry'
import { closestNode } from '../graph/closest-node'
import { componentOf } from '../graph/connectivity'
import { hasGapNodes, nodePoint } from '../graph/graph'
import { createLevel } from '../level/create'
import { SMOOTH_MODES } from '../level/defaults'
import { dice, randomLevel, seeds } from '../testing/random-level'
import { halfLattice, referenceFloor } from '../testing/reference-graph'
import { findPath } from './find-path'
import { createFlow, flowCost } from './flow-field'
import { describeWorld } from './info'
import { buildWorld } from './level-world'
import { floodFrom } from './reach'
import { graphOf } from './world'

const agentOfRadius = (radius: number) => ({ agents: [{ id: 'cart', radius }] })
const rect = (paint: string, x: number, y: number, width: number, height: number, rotation = 0) => ({
  type: 'rect',
  paint,
  x,
  y,
  width,
  height,
  rotation,
})
const worldOf = (shapes: object[], fields: object, base = 'ground') =>
  buildWorld(
    createLevel({ width: 48, height: 48, floors: [{ id: 'f', base, layers: [{ id: 'l', shapes }] }], ...fields }),
  )

describe.each([4, 8])('with %i neighbours', (neighbours) => {
  it.each([2, 3, 4, 6])(
    'a right-angled corridor of %i cells is found by an agent as wide, in every mode and query',
    (width) => {
      const shapes = [
        rect('ground', 2, 2, 10, 10),
        rect('ground', 12, 4, 20, width),
        rect('ground', 32 - width, 4, width, 30),
      ]
      const world = worldOf(shapes, { neighbours, ...agentOfRadius(width / 2) }, 'barrier')
      const [from, to] = [
        { x: 7, y: 4 + width / 2 },
        { x: 32 - width / 2, y: 30 },
      ]
      for (const smooth of SMOOTH_MODES) expect(findPath(world, { from, to, smooth }).status, smooth).toBe('found')
      expect(findPath(world, { from, to, smooth: 'any-angle' }).cost).toBeLessThanOrEqual(51 - width + 1e-6)
      expect(describeWorld(world).agents[0].islands).toBe(1)
      const { graphCost } = findPath(world, { from, to })
      expect(flowCost(createFlow(world, undefined, to), from)).toBeCloseTo(graphCost, 9)
      let furthest = 0
      floodFrom(
        world,
        undefined,
        from,
        Infinity,
        (node) => (furthest = Math.max(furthest, nodePoint(graphOf(world), node).y)),
      )
      expect(furthest).toBe(34 - width / 2)
    },
  )

  it('a slanting gap between two corners is found with a quarter of a cell to spare, and not when too narrow', () => {
    for (let across = 0; across <= 7; across++) {
      for (let down = 1; down <= 9; down++) {
        const shapes = [rect('barrier', 0, 0, 20, 20), rect('barrier', 20 + across, 20 + down, 28, 28)]
        const statusWith = (spare: number) =>
          findPath(worldOf(shapes, { neighbours, ...agentOfRadius((Math.hypot(across, down) - spare) / 2) }), {
            from: { x: 38, y: 8 },
            to: { x: 8, y: 38 },
          }).status
        expect([statusWith(0.25), statusWith(-0.01)], `${across} by ${down}`).toEqual(['found', 'unreachable'])
      }
    }
  })

  it('walls with no gap between them add no node', () => {
    for (const seed of seeds(60)) {
      const roll = dice(seed)
      const shape = {
        ...rect('barrier', 16, 16, roll.between(1, 14), roll.between(1, 14), roll.between(0, 90)),
        type: roll.pick(['rect', 'ellipse']),
      }
      const world = worldOf([shape], { neighbours, ...agentOfRadius(roll.between(0.51, 3)) })
      expect(hasGapNodes(graphOf(world)), `seed ${seed}`).toBe(false)
    }
  })
})

it('joins all that a graph with a node at every half cell joins', () => {
  let gapped = 0
  for (const seed of seeds(40)) {
    const { level: drawn, images, roll } = randomLevel(seed, { plain: true, shapes: 12, shapeSize: 4 })
    const agent = { ...drawn.agents[0], radius: roll.pick([0.6, 0.75, 1, 1.3]) * drawn.cellSize }
    const level = { ...drawn, nodeSpacing: 1, agents: [agent] }
    const graph = graphOf(buildWorld(level, images))
    const [floor] = graph.floors
    const { places, stepsFrom } = halfLattice(level, referenceFloor(level, 0, agent, images))
    const componentAt = ([x, y]: Pair) => componentOf(graph, closestNode(floor, { x, y }).index)
    for (const at of places)
      for (const to of stepsFrom(at)) expect(componentAt(to), `seed ${seed}: ${at}`).toBe(componentAt(at))
    gapped += +hasGapNodes(graph)
  }
  expect(gapped).toBeGreaterThan(10)
})
