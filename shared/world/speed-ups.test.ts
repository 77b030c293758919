import { describe, expect, it } from 'vitest'
import { createLevel } from '../level/create'
import { forwardSpace } from '../route/graph-space'
import { costTo, runSearch, startSearch } from '../route/search'
import { coverOfShape } from '../surface/cover'
import { at, drawnWorld } from '../testing/drawn-level'
import { randomLevel, randomOutline, randomPlace, randomShape, seeds } from '../testing/random-level'
import { findPath } from './find-path'
import { buildWorld } from './level-world'
import { paintWorld } from './paint-world'
import { findEnd } from './plan'
import { prepareWorld } from './speed-ups'
import { graphOf, setCovered, setDoor } from './world'

describe('the speed-ups', () => {
  it.each([false, true])(
    'find the costs that plain search does, through doors, obstacles and paint (prepared: %s)',
    (prepared) => {
      for (const seed of seeds(40)) {
        const { level, images, roll } = randomLevel(seed, {
          size: 90,
          shapes: 40,
          shapeSize: 10,
          plain: seed % 3 === 0,
        })
        const world = buildWorld(level, images)
        if (prepared) prepareWorld(world)
        const obstacles = []
        for (let step = 0; step < 6; step++) {
          const graph = graphOf(world)
          const from = randomPlace(roll, level)
          const start = findEnd(world, graph, from).node
          if (start < 0) continue
          const plain = startSearch([], forwardSpace(graph), start, -1)
          runSearch(plain)
          for (const to of roll.some(10, 10, () => randomPlace(roll, level))) {
            const goal = findEnd(world, graph, to, 'reaches').node
            const route = findPath(world, { from, to, smooth: 'off' })
            const cost = route.status === 'found' ? route.graphCost / level.cellSize : Infinity
            expect(cost, `seed ${seed}, step ${step}`).toBeCloseTo(goal < 0 ? Infinity : costTo(plain, goal), 7)
          }
          const floor = roll.whole(0, level.floors.length - 1)
          for (const door of world.doors) setDoor(world, door.id, roll.chance(0.5))
          obstacles.push({ floor, cover: coverOfShape(world.grid, randomOutline(roll, level, 15)) })
          for (const obstacle of obstacles) setCovered(world, obstacle, roll.chance(0.6))
          if (step >= 3) paintWorld(world, floor, randomShape(roll, level, ['road', 'ground', 'barrier']))
        }
      }
    },
  )

  const wall = { type: 'rect', paint: 'barrier', x: 100, y: 0, width: 2, height: 190 }
  const query = { from: at(90, 5), to: at(110, 5) }
  const worldOf = (shapes, fields = {}) =>
    buildWorld(
      createLevel({ width: 200, height: 200, floors: [{ id: 'a', layers: [{ id: 'a', shapes }] }], ...fields }),
    )

  it('keep jumping in a level with a pond and a ladder', () => {
    const pond = { type: 'ellipse', paint: 'water', x: 20, y: 150, width: 10, height: 10 }
    const world = worldOf([wall, pond], { links: [{ id: 'ladder', from: at(5, 5), to: at(9, 5), cost: 3 }] })
    // Plain A* would expand nearly all of the 20,000 nodes on this side of the wall.
    expect(findPath(world, query).expanded).toBeLessThan(500)
  })

  it('keep what prepare gained when an obstacle comes and a closed door opens', () => {
    const doors = [{ id: 'gate', open: false, shape: { ...wall, y: 195, height: 5 } }]
    // On a slope there are no jump points, so all the gain is from the landmarks.
    const rows = Array.from({ length: 200 }, (_, row) => '.'.repeat(100) + (row < 190 ? '##' : '..') + '.'.repeat(98))
    const world = drawnWorld(rows, { neighbours: 4, doors }, [0, 10])
    const before = findPath(world, query).expanded
    prepareWorld(world)
    setDoor(world, 'gate', true)
    setCovered(
      world,
      { floor: 0, cover: coverOfShape(world.grid, { type: 'rect', x: 20, y: 20, width: 5, height: 5 }) },
      true,
    )
    expect(findPath(world, query).expanded).toBeLessThan(before / 10)
  })
})
