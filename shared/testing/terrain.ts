/** Seeded outdoor levels: hills, forests, ponds, roads and walls. */
import type { Point } from '../base/geometry'
import { createLevel } from '../level/create'
import { fits } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { dice, type Dice } from './random-level'

const AREAS = Object.entries({ ground: 1, water: 1.7, road: 0.6, mud: 3, forest: 2 }).map(([id, cost]) => ({
  id,
  cost,
}))
const SOLDIER = { id: 'soldier', radius: 0.4, climbCost: 1, maxSlope: 40, smooth: 'any-angle' }

/** Waves of every direction, from `longest` cells down to an eighth of that, with a slope of about 1 in 4. */
function hills(roll: Dice, width: number, height: number, longest: number) {
  const waves = roll.some(12, 12, (index) => {
    const [length, angle] = [longest / 2 ** (index / 4), roll.between(0, 2 * Math.PI)]
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => (2 * Math.PI * part) / length)
    return { x, y, phase: roll.between(0, 7), rise: length / 60 }
  })
  const most = waves.reduce((sum, { rise }) => sum + rise, 0)
  const samples = new Uint16Array((width + 1) * (height + 1)).map((_, at) => {
    const [column, row] = [at % (width + 1), Math.floor(at / (width + 1))]
    const z = waves.reduce((sum, { x, y, phase, rise }) => sum + rise * Math.sin(x * column + y * row + phase), 0)
    return 32767 * (1 + z / most)
  })
  const image = { columns: width + 1, rows: height + 1, samples, white: 65535 }
  return { heightmap: { file: 'hills.png', min: 0, max: 2 * most }, images: new Map([['hills.png', image]]) }
}

function outdoors(roll: Dice, width: number, height: number) {
  const place = () => ({ x: roll.between(-4, width), y: roll.between(-4, height) })
  const patches = (count: number, type: string, paint: string, least: number, most: number) =>
    roll.some(count, count, () => ({
      type,
      paint,
      ...place(),
      width: roll.between(least, most),
      height: roll.between(least, most),
      rotation: roll.between(0, 180),
    }))
  const lines = (count: number, paint: string, thickness: number, turns: number, stride: number) =>
    roll.some(count, count, () => {
      let { x, y } = place()
      let heading = roll.between(0, 2 * Math.PI)
      const points = roll.some(turns + 2, turns + 2, () => {
        heading += roll.between(-0.7, 0.7)
        return [(x += stride * Math.cos(heading)), (y += stride * Math.sin(heading))]
      })
      return { type: 'stroke', paint, width: thickness, points }
    })
  const finish = (shapes: object[], ground?: ReturnType<typeof hills>) => {
    const floors = [{ id: 'terrain', heightmap: ground?.heightmap, layers: [{ id: 'paint', shapes }] }]
    return {
      level: createLevel({ width, height, areas: AREAS, agents: [SOLDIER], floors }),
      images: ground?.images ?? new Map(),
    }
  }
  return { patches, lines, finish }
}

/** As much on each 512² of it, whatever its side. */
export function terrainLevel(seed: number, side: number) {
  const roll = dice(seed)
  const { patches, lines, finish } = outdoors(roll, side, side)
  const many = (count: number) => Math.ceil(count * (side / 512) ** 2)
  const shapes = [
    ...patches(many(30), 'ellipse', 'forest', 25, 85),
    ...patches(many(16), 'ellipse', 'water', 15, 60),
    ...patches(many(16), 'ellipse', 'mud', 10, 40),
    ...lines(many(8), 'road', 4, 8, 45),
    ...patches(many(100), 'rect', 'barrier', 4, 14),
    ...lines(many(12), 'barrier', 1, 2, 20),
  ]
  return finish(shapes, hills(roll, side, side, 200))
}

/** 64 by 48, and every other one has hills. */
export function clutteredLevel(seed: number) {
  const roll = dice(seed)
  const { patches, lines, finish } = outdoors(roll, 64, 48)
  const shapes = [
    ...patches(4, 'ellipse', 'water', 5, 16),
    ...patches(3, 'ellipse', 'mud', 3, 10),
    ...lines(2, 'road', 2, 3, 12),
    ...patches(10, 'rect', 'barrier', 1, 6),
    ...lines(4, 'barrier', 0.5, 1, 7),
  ]
  return finish(shapes, seed % 2 === 1 ? hills(roll, 64, 48, 50) : undefined)
}

/** Pairs of points where the agent fits, between `least` and `most` cells apart. */
export function placeQueries(walker: Walker, seed: number, count: number, least: number, most: number) {
  const roll = dice(seed)
  const { columns, rows } = walker.surface.grid
  const queries: { from: Point; to: Point }[] = []
  while (queries.length < count) {
    const from = { x: roll.between(0, columns), y: roll.between(0, rows) }
    const [length, angle] = [roll.between(least, most), roll.between(0, 2 * Math.PI)]
    const to = { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) }
    if (fits(walker, from.x, from.y) && fits(walker, to.x, to.y)) queries.push({ from, to })
  }
  return queries
}
