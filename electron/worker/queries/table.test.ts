import { expect, test } from 'vitest'
import { createLevel } from '../../../shared/level/create'
import { buildWorld } from '../../../shared/world/level-world'
import { answerQuery } from './table'

test('a boat is not said to take a route whose ends are on land', () => {
  const shapes = [{ type: 'rect', paint: 'water', x: 0, y: 4, width: 10, height: 4 }]
  const agents = [{ id: 'walker' }, { id: 'boat', forbidden: ['ground'] }]
  const floors = [{ id: 'terrain', layers: [{ id: 'sea', shapes }] }]
  const world = buildWorld(createLevel({ width: 10, height: 8, agents, floors }))
  const previewFor = (agent: string) =>
    answerQuery(world, { name: 'preview', params: { from: { x: 1.5, y: 1.5 }, to: { x: 8.5, y: 1.5 }, agent } })
  expect(previewFor('walker')?.route.cost).toBe(7)
  expect(previewFor('boat')).toBeNull()
})

test.each(['off', 'skip', 'taut'])(
  'the curve of a route round a wall ends at its goal, with smoothing %s',
  (smooth) => {
    const shapes = [{ type: 'rect', paint: 'barrier', x: 4, y: 0, width: 2, height: 5 }]
    const floors = [{ id: 'terrain', layers: [{ id: 'walls', shapes }] }]
    const world = buildWorld(createLevel({ width: 10, height: 8, agents: [{ id: 'walker', smooth }], floors }))
    const params = { from: { x: 1.2, y: 1.5 }, to: { x: 8.5, y: 1.7 } }
    const { curve, route } = answerQuery(world, { name: 'preview', params })!
    expect(curve.at(-1)).toMatchObject(params.to)
    expect(curve.length).toBeLessThanOrEqual(10 * (route.points.length + 2))
  },
)
