import { describe, expect, it } from 'vitest'
import { InputError } from './input-error'
import { packGrid, toBase64, unpackGrid } from './packing'
import { seededRandom } from './random'

describe('a packed grid', () => {
  it('comes back as it was, also with the greatest differences', () => {
    const random = seededRandom(1)
    for (const [columns, rows] of [
      [0, 0],
      [1, 1],
      [1, 9],
      [9, 1],
      [70, 40],
    ]) {
      for (const share of [0.001, 0.3, 1]) {
        const anyValue = () => [-(2 ** 31), 2 ** 31 - 1, -1, 300 * random()][Math.floor(4 * random())]
        const values = Int32Array.from({ length: columns * rows }, () => (random() < share ? anyValue() : 0))
        expect(unpackGrid(packGrid(values, columns), columns, rows)).toEqual(values)
      }
    }
  })

  it('holds a plane in its first row and column', () => {
    const plane = Int32Array.from({ length: 100 * 100 }, (_, at) => 3 * (at % 100) - 2 * Math.floor(at / 100))
    expect(packGrid(plane, 100).length).toBeLessThan(600)
  })

  it.each([
    ['is not base64', '!!!!'],
    ['runs past the grid', toBase64(Uint8Array.of(6, 2))],
    ['ends after a run', toBase64(Uint8Array.of(1, 2, 1))],
    ['ends inside a number', toBase64(Uint8Array.of(1, 130))],
    ['has a number of more than 32 bits', toBase64(Uint8Array.of(1, 255, 255, 255, 255, 255, 1))],
  ])('is refused if it %s', (_, text) => {
    expect(() => unpackGrid(text, 3, 2)).toThrow(InputError)
  })
})
