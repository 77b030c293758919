import { expect, it } from 'vitest'
import type { Pair } from '../../base/geometry'
import { heightAt } from '../../surface/heights'
import { cellAt } from '../../surface/surface'
import { dice, randomLevel, seeds } from '../../testing/random-level'
import { pointToSegment } from '../../testing/reference-cells'
import { buildWorld } from '../../world/level-world'
import { createLevel } from '../create'
import { readLevel } from '../read'
import { writeLevel } from '../write'
import { removeAgent, renameAgent } from './agents'
import { removeArea, renameArea } from './areas'
import { removeFloor, renameFloor } from './floors'
import { resizeLevel } from './resize'
import { simplifyPath } from './simplify'

it.each(seeds(20))('resizing keeps each cell and height where it is in the world (seed %i)', (seed) => {
  const { level, images } = randomLevel(seed)
  const [before] = buildWorld(level, images).surfaces
  const resized = readLevel(writeLevel(level))
  resizeLevel(resized, level.width + 4 * level.cellSize, level.height + 6 * level.cellSize, { x: 1, y: 0.5 })
  const [after] = buildWorld(resized, images).surfaces
  for (let row = before.extent.top; row < before.extent.bottom; row++) {
    for (let column = before.extent.left; column < before.extent.right; column++) {
      expect(cellAt(after, column + 4, row + 3)).toBe(cellAt(before, column, row))
      expect(heightAt(after, column + 4, row + 3)).toBeCloseTo(heightAt(before, column, row), 3)
    }
  }
})

it.each(seeds(20))('a rename changes the name wherever it stands, and nothing else (seed %i)', (seed) => {
  const text = writeLevel(randomLevel(seed).level)
  const level = readLevel(text)
  const [agent, floor] = [level.agents.at(-1)!.id, level.floors.at(-1)!.id]
  renameArea(level, 'mud', 'bog')
  renameAgent(level, agent, 'ox')
  renameFloor(level, floor, 'attic')
  const replaced = text
    .replaceAll('"mud"', '"bog"')
    .replaceAll(`"${agent}"`, '"ox"')
    .replace(new RegExp(`(?<!"file": )"${floor}"`, 'g'), '"attic"')
  expect(level).toEqual(readLevel(replaced))
})

const ladder = { id: 'ladder', from: { x: 1, y: 1 }, to: { x: 1, y: 1, floor: 'loft' } }
const house = () =>
  createLevel({
    width: 8,
    height: 8,
    agents: [{ id: 'cat', costs: { mud: 9 }, forbidden: ['mud'] }, { id: 'dog' }],
    floors: [{ id: 'yard', base: 'mud' }, { id: 'loft' }],
    links: [{ ...ladder, agents: ['cat'] }],
    routes: [{ ...ladder, agent: 'cat', expect: { avoid: ['mud'] } }],
  })

it('a deleted area hands its paint on, and its costs and rules go with it', () => {
  const level = house()
  removeArea(level, 'mud', 'road')
  expect(level.floors[0].base).toBe('road')
  expect(writeLevel(level)).not.toContain('mud')
  expect(level.agents[0].forbidden).toEqual([])
})

it('a link for a deleted agent is not opened to all', () => {
  const level = house()
  removeAgent(level, 'cat')
  expect([level.links[0].agents, level.routes[0].agent]).toEqual([[], undefined])
})

it.each(['yard', 'loft'])('deleting the %s takes the links and routes that end there', (floor) => {
  const level = house()
  removeFloor(level, floor)
  expect([level.links, level.routes]).toEqual([[], []])
})

it.each(seeds(20))('a simplified stroke stays within its tolerance (seed %i)', (seed) => {
  const roll = dice(seed)
  const points = roll.some(50, 200, (step): Pair => [step, 10 * Math.sin(step / 9) + roll.between(0, 0.4)])
  const kept = simplifyPath(points, 0.5)
  expect(kept.length).toBeLessThan(points.length / 3)
  for (const point of points) {
    expect(Math.min(...kept.slice(1).map((to, index) => pointToSegment(point, kept[index], to)))).toBeLessThanOrEqual(
      0.5,
    )
  }
})
