import { expect, test } from 'vitest'
import { boxAround, boxesTouch } from '../../shared/level/edits/hit'
import { createLabelSpace } from './label-space'

const canvas = { width: 800, height: 600 }
const size = { width: 180, height: 21 }
const goal = { x: 400, y: 300 }

test('a label keeps off a line that leaves its anchor in any direction, however long', () => {
  for (let angle = 0; angle < 360; angle += 5) {
    const along = (far: number) => ({
      x: goal.x + far * Math.cos((angle * Math.PI) / 180),
      y: goal.y + far * Math.sin((angle * Math.PI) / 180),
    })
    const space = createLabelSpace(canvas)
    space.avoidLine([along(1e9), goal, goal])
    const box = space.bestPlace([goal], size)
    const covered = Array.from({ length: 300 }, (_, far) => along(far)).filter((at) =>
      boxesTouch(box, boxAround(at, 0)),
    )
    expect(covered, `at ${angle}°`).toEqual([])
  }
})

test('a label goes to the next anchor when the first is crowded, and says when all are', () => {
  const space = createLabelSpace(canvas)
  space.reserve(boxAround(goal, 60))
  const corner = { x: 795, y: 5 }
  space.reserve(boxAround(corner, 7))
  const box = space.bestPlace([goal, corner], size)
  expect(space.isFree(box)).toBe(true)
  expect(box).toMatchObject({ y: 4, x: 602 })
  expect(space.isFree(space.bestPlace([goal], size))).toBe(false)
})
