import { seededRandom } from '../../shared/base/random'
import { createLevel } from '../../shared/level/create'
import type { Shape } from '../../shared/level/shape-types'
import type { Level } from '../../shared/level/types'
import type { HeightImages } from '../../shared/surface/heights'

/** Buildings, ponds, mires and roads, as thick on the ground at any size. */
export function scaleLevel(side: number, hilly = false): { level: Level; images: HeightImages } {
  const random = seededRandom(side)
  const shapes = Array.from({ length: Math.round(side ** 2 / 2000) }, (_, index) => {
    const paint = ['barrier', 'water', 'barrier', 'mud', 'barrier', 'road'][index % 6]
    const [x, y] = [20 + random() * (side - 80), 20 + random() * (side - 80)]
    return {
      type: paint === 'barrier' ? 'rect' : 'ellipse',
      paint,
      x,
      y,
      width: 4 + random() * 30,
      height: 4 + random() * 30,
    }
  })
  const heightmap = hilly ? { file: 'hills', min: 0, max: 6 } : undefined
  const floors = [{ id: 'terrain', heightmap, layers: [{ id: 'paint', shapes }] }]
  const level = createLevel({
    width: side,
    height: side,
    agents: [{ id: 'walker', radius: 0.4, climbCost: 1 }],
    floors,
  })
  const knots = Math.ceil(side / 32)
  const samples = Uint16Array.from({ length: knots * knots }, () => random() * 65535)
  return { level, images: new Map([['hills', { columns: knots, rows: knots, samples, white: 65535 }]]) }
}

export const cornerToCorner = (side: number) => ({ from: { x: 2, y: 2 }, to: { x: side - 2, y: side - 2 } })

/** An edit as the window makes it: all that it does not touch keeps its identity. */
export function withShapes(level: Level, shapes: Shape[]): Level {
  const [floor] = level.floors
  return { ...level, floors: [{ ...floor, layers: [floor.layers[0], { id: 'brush', shapes }] }] }
}

export const dabAt = (x: number, y: number): Shape => ({ type: 'stroke', paint: 'barrier', width: 4, points: [[x, y]] })
