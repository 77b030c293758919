import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { seededRandom } from '../../../shared/base/random'
import { writeYard } from '../../harness/levels'

interface Options {
  side: number
  shapes: number
  /** The largest shape, in cells. */
  shapeSize: number
  /** Cells along each axis from the route's start to its goal. It is centred on the level. */
  span: number
  hills?: boolean
}

function writeHills(folder: string, side: number) {
  const data = Uint16Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)]
    return 32768 + 20000 * Math.sin(x / 130) * Math.cos(y / 170) + 6000 * Math.sin((x + 2 * y) / 47)
  })
  writeFileSync(join(folder, 'hills.png'), encode({ width: side, height: side, data, depth: 16, channels: 1 }))
  return { file: 'hills.png', min: 0, max: 80 }
}

/** Water, mud, roads and buildings strewn over a square level, with one route whose ends are in the open. */
export function writeCountry(folder: string, { side, shapes, shapeSize, span, hills }: Options): string {
  const random = seededRandom(11)
  const ends = [-1, 1].map((sign) => ({ x: (side + sign * span) / 2, y: (side + sign * span) / 2 }))
  const strew = (paints: string[], type: string) =>
    Array.from({ length: shapes / 2 }, (_, index) => {
      const [x, y, width, height] = [side, side, shapeSize, shapeSize].map((most) => Math.ceil(random() * most))
      return { type, paint: paints[index % paints.length], x, y, width, height }
    })
  const clearings = ends.map(({ x, y }) => ({ type: 'stroke', paint: 'erase', width: shapeSize, points: [[x, y]] }))
  const layers = [
    { id: 'regions', shapes: strew(['water', 'mud', 'road'], 'ellipse') },
    { id: 'barriers', shapes: [...strew(['barrier'], 'rect'), ...clearings] },
  ]
  const agents = [0.4, 1, 2].map((radius) => ({ id: `radius-${radius}`, radius, smooth: 'any-angle' }))
  const level = {
    width: side,
    height: side,
    agents: agents.slice(0, hills ? 3 : 1),
    floors: [{ id: 'terrain', layers, heightmap: hills ? writeHills(folder, side) : undefined }],
    routes: [{ id: 'across', from: ends[0], to: ends[1] }],
  }
  return writeYard(folder, level, `country-${side}-${shapes}-${span}.navlevel`)
}
