/** Noise and distances, from which the samples' ground and art are made. */
import type { Box, Pair } from '../../../shared/base/geometry'
import { seededRandom } from '../../../shared/base/random'

export type Field = (x: number, y: number) => number

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share

/** 0 at `from`, 1 at `to`, and eased between them. */
export function ramp(from: number, to: number, value: number): number {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1)
  return share * share * (3 - 2 * share)
}

/** Smooth noise from -1 to 1, whose largest features are `size` across. */
export function noiseField(seed: number, size: number, octaves = 3): Field {
  const lattice = Float64Array.from({ length: 256 * 256 }, seededRandom(seed))
  const at = (column: number, row: number): number => lattice[((row & 255) << 8) | (column & 255)]
  const octave: Field = (x, y) => {
    const column = Math.floor(x)
    const row = Math.floor(y)
    const across = ramp(0, 1, x - column)
    const upper = lerp(at(column, row), at(column + 1, row), across)
    return 2 * lerp(upper, lerp(at(column, row + 1), at(column + 1, row + 1), across), ramp(0, 1, y - row)) - 1
  }
  return (x, y) => {
    let sum = 0
    // Each octave is turned, so that the lattice does not show.
    for (let index = 0, u = x / size, v = y / size; index < octaves; index++) {
      sum += octave(0.8 * u + 0.6 * v, 0.8 * v - 0.6 * u) / 2 ** index
      ;[u, v] = [1.6 * u + 1.2 * v + 17, 1.6 * v - 1.2 * u + 5]
    }
    return sum / (2 - 2 ** (1 - octaves))
  }
}

const tenths = (value: number): number => Math.round(value * 10) / 10

/** Rounds a line by cutting its corners twice. Its ends stay. */
export function rounded(points: Pair[]): Pair[] {
  const toward = (from: Pair, to: Pair): Pair => [lerp(from[0], to[0], 0.25), lerp(from[1], to[1], 0.25)]
  const cut = (line: Pair[]): Pair[] =>
    line.flatMap((point, index) =>
      index === 0 || index === line.length - 1
        ? [point]
        : [toward(point, line[index - 1]), toward(point, line[index + 1])],
    )
  return cut(cut(points)).map(([x, y]) => [tenths(x), tenths(y)])
}

/** Points from text such as `1,2 3,4`. */
export function line(text: string): Pair[] {
  return text.split(' ').map((pair) => pair.split(',').map(Number) as Pair)
}

export function distanceToLine(points: readonly Pair[], x: number, y: number): number {
  let least = Infinity
  for (let index = 1; index < points.length; index++) {
    const [ax, ay] = points[index - 1]
    const dx = points[index][0] - ax
    const dy = points[index][1] - ay
    const share = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0), 1)
    least = Math.min(least, (x - ax - share * dx) ** 2 + (y - ay - share * dy) ** 2)
  }
  return Math.sqrt(least)
}

/** Roughly how far a point lies outside the ellipse in a box; negative inside. */
export function outsideEllipse({ x: left, y: top, width, height }: Box, x: number, y: number): number {
  const across = Math.hypot((2 * (x - left)) / width - 1, (2 * (y - top)) / height - 1)
  return ((across - 1) * Math.min(width, height)) / 2
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height })
