import { expect, it } from 'vitest'
import { isBlocked } from '../surface/mask'
import { randomLevel, seeds } from '../testing/random-level'
import { buildWorld } from '../world/level-world'
import { walkerOf } from '../world/world'
import { clearanceAt } from './clearance'

it('measures the distance to the nearest blocked cell as brute force does', () => {
  for (const seed of seeds(25)) {
    const { level, images, roll } = randomLevel(seed, { size: 90 })
    const world = buildWorld(level, images)
    const { blocked } = walkerOf(world, undefined, level.floors.length - 1)
    const { columns, rows } = world.grid
    for (let count = 0; count < 40; count++) {
      const [x, y, most] = [roll.whole(0, 4 * columns) / 4, roll.whole(0, 4 * rows) / 4, roll.between(0.1, 50)]
      let least = most
      for (let row = -1; row <= rows; row++) {
        for (let column = -1; column <= columns; column++) {
          if (!isBlocked(blocked, column, row)) continue
          least = Math.min(
            least,
            Math.hypot(Math.max(column - x, x - column - 1, 0), Math.max(row - y, y - row - 1, 0)),
          )
        }
      }
      expect(clearanceAt(blocked, x, y, most), `seed ${seed}`).toBeCloseTo(least, 9)
    }
  }
})
