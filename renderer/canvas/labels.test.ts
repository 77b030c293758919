import { expect, it } from 'vitest'
import type { Box } from '../../shared/base/geometry'
import { seededRandom } from '../../shared/base/random'
import { layOut, RANKS, type Label } from './labels'

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

it('crowded labels and signs never cover each other, and the chosen one keeps its place', () => {
  const random = seededRandom(5)
  const labels = Array.from({ length: 80 }, (_, index): Label => ({
    anchors: [{ x: 200 + 200 * random(), y: 150 + 100 * random() }],
    rank: index === 79 ? RANKS.chosen : index % 3 ? RANKS.route : RANKS.sign,
    content: index % 3 ? { lines: [`Route ${index}`] } : { sign: () => undefined },
  }))
  const placed = layOut({ width: 600, height: 400 }, [{ labels }], () => ({ width: 70, height: 18 }))
  expect(placed.length).toBeGreaterThan(20)
  expect(placed[0][0]).toBe(labels[79])
  expect(placed.filter(([, box], at) => placed.slice(0, at).some(([, other]) => overlap(box, other)))).toEqual([])
})
