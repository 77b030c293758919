/** 3D scenes for tests, with y up. */
import { seededRandom } from '../base/random'
import { box, heightField, objText, ramp, spiralStair, stairs, type Solid } from './solids'

export { objText }

export const flatGround = (width: number, depth: number): Solid => heightField('Ground', 0, 0, width, depth, 1, () => 0)

/** Two storeys, with a door in the west wall and stairs along the north one. The upper floor is at `y` + 3. */
export function house(x: number, z: number, y = 0): Solid[] {
  return [
    box('Plinth', [x, y - 3, z], [x + 9, y, z + 7]),
    box('Wall', [x, y, z], [x + 9, y + 6, z + 0.3]),
    box('Wall', [x, y, z + 6.7], [x + 9, y + 6, z + 7]),
    box('Wall', [x + 8.7, y, z], [x + 9, y + 6, z + 7]),
    box('Wall', [x, y, z], [x + 0.3, y + 6, z + 3]),
    box('Wall', [x, y, z + 4.6], [x + 0.3, y + 6, z + 7]),
    box('Wall', [x, y + 2.3, z + 3], [x + 0.3, y + 6, z + 4.6]),
    box('Storey', [x, y + 2.8, z + 2], [x + 9, y + 3, z + 7]),
    box('Storey', [x + 6.8, y + 2.8, z], [x + 9, y + 3, z + 2]),
    ...stairs('Stairs', [x + 2, y, z + 0.3], [x + 6.8, y + 3, z + 2], 15),
    box('Roof', [x, y + 6, z], [x + 9, y + 6.2, z + 7]),
  ]
}

/** It runs east for 26, and its deck, from 8 to 18, is at `y` + 3. */
export function overpass(x: number, z: number, y = 0, width = 3): Solid[] {
  return [
    ramp('Ramp', x, x + 8, z, z + width, y, y + 3),
    box('Deck', [x + 8, y + 2.8, z], [x + 18, y + 3, z + width]),
    ramp('Ramp', x + 18, x + 26, z, z + width, y + 3, y),
  ]
}

/** Each turn rises by 3.2. */
export function stairTower(x: number, z: number, turns: number, y = 0): Solid[] {
  return [
    box('Newel', [x - 0.4, y - 1, z - 0.4], [x + 0.4, y + 3.2 * turns + 1, z + 0.4]),
    ...spiralStair('Steps', [x, y, z], 2.8, 3.2, 20 * turns),
  ]
}

/** Hills with houses, overpasses, towers, crates and low roofs on them. */
export function randomScene(seed: number, side = 60): Solid[] {
  const random = seededRandom(seed)
  const [a, b] = [random() * 6, random() * 6]
  const hill = (x: number, z: number) => 0.7 * Math.sin(x / 7 + a) * Math.cos(z / 9 + b)
  const solids = [heightField('Ground', 0, 0, side, side, side / 2, hill)]
  for (let x = 0; x + 30 <= side; x += 30) {
    for (let z = 0; z + 15 <= side; z += 15) {
      const [atX, atZ, kind] = [x + 1 + 2 * random(), z + 3 + 3 * random(), Math.floor(4 * random())]
      if (kind === 0) solids.push(...house(atX + 5, atZ, hill(atX + 5, atZ + 3.8) + 0.1))
      if (kind === 1) solids.push(...overpass(atX, atZ, hill(atX, atZ) - 0.2, 1.5 + 3 * random()))
      if (kind === 2)
        solids.push(...stairTower(atX + 8, atZ + 2, 1 + Math.floor(3 * random()), hill(atX + 10, atZ + 2)))
      for (let count = kind === 3 ? 10 : 2; count > 0; count--) {
        const [left, top, width, depth] = [
          x + 26 * random(),
          z + 11 * random(),
          0.5 + 3.5 * random(),
          0.5 + 3.5 * random(),
        ]
        const bottom = hill(left, top) + (random() < 0.3 ? 0.8 + 2 * random() : -1)
        solids.push(box('Crate', [left, bottom, top], [left + width, bottom + 1.1 + 2 * random() ** 2, top + depth]))
      }
    }
  }
  return solids
}
