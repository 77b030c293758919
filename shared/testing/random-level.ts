/** Seeded levels with everything that the rules cover. */
import type { Pair } from '../base/geometry'
import { seededRandom } from '../base/random'
import { createLevel } from '../level/create'
import { hasCourse } from '../level/curve'
import type { Outline, PenaltyShape, Place, Shape } from '../level/shape-types'
import type { Current, Level } from '../level/types'
import type { HeightImage } from '../surface/heights'

export function dice(seed: number) {
  const random = seededRandom(seed)
  const between = (least: number, most: number) => least + random() * (most - least)
  const whole = (least: number, most: number) => Math.floor(between(least, most + 1))
  return {
    between,
    whole,
    chance: (share: number) => random() < share,
    pick: <Item>(items: readonly Item[]) => items[whole(0, items.length - 1)],
    some: <Item>(least: number, most: number, make: (index: number) => Item) =>
      Array.from({ length: whole(least, most) }, (_, index) => make(index)),
  }
}

export type Dice = ReturnType<typeof dice>
type Frame = Pick<Level, 'origin' | 'width' | 'height' | 'cellSize'>

const PAINTS = ['barrier', 'barrier', 'barrier', 'water', 'road', 'mud', 'ground']

/** Half of all coordinates lie on a cell's border or centre, where the mistakes are. */
function cells(roll: Dice, { cellSize }: Frame, least: number, most: number) {
  const count = roll.between(least, most)
  return (roll.chance(0.5) ? Math.ceil(count * 2) / 2 : count) * cellSize
}

export function randomPoint(roll: Dice, frame: Frame, margin = 0) {
  return {
    x: frame.origin.x + cells(roll, frame, -margin, frame.width / frame.cellSize + margin),
    y: frame.origin.y + cells(roll, frame, -margin, frame.height / frame.cellSize + margin),
  }
}

export function randomPlace(roll: Dice, level: Frame & { floors: { id: string }[] }, margin = 0): Place {
  return { ...randomPoint(roll, level, margin), floor: roll.pick(level.floors).id }
}

export function randomOutline(roll: Dice, frame: Frame, size = frame.width / frame.cellSize / 3): Outline {
  const { x, y } = randomPoint(roll, frame, 1)
  const near = (): Pair => [x + cells(roll, frame, -size, size), y + cells(roll, frame, -size, size)]
  const type = roll.pick(['rect', 'rect', 'ellipse', 'polygon', 'stroke'] as const)
  if (type === 'polygon')
    return { type, points: roll.some(3, 5, near).map(([px, py], index) => [px, py + index * 1e-3]) }
  if (type === 'stroke') return { type, width: roll.pick([0, cells(roll, frame, 0, 2)]), points: roll.some(1, 4, near) }
  const rotation = roll.pick([0, 0, 90, roll.between(-400, 400)])
  return { type, x, y, width: cells(roll, frame, 0.2, size), height: cells(roll, frame, 0.2, size), rotation }
}

export function randomShape(roll: Dice, frame: Frame, paints = [...PAINTS, 'erase'], size?: number): Shape {
  if (roll.chance(0.85)) return { ...randomOutline(roll, frame, size), paint: roll.pick(paints) }
  const rows = roll.some(1, 4, () => roll.some(0, 4, () => roll.pick(['#', '~', '.', '2#', '3.'])).join(''))
  const legend = { '#': roll.pick(paints), '~': roll.pick(paints) }
  return { type: 'tiles', ...randomPoint(roll, frame, 1), tileSize: cells(roll, frame, 0.4, 2), legend, rows }
}

export interface RandomLevelOptions {
  /** About this many cells a side. */
  size?: number
  shapes?: number
  /** The largest shape, in cells. */
  shapeSize?: number
  /** One flat floor, with no links or doors. */
  plain?: boolean
  /** With penalties, currents, speeds and the other things that came with them. */
  fields?: boolean
}

export function randomPenaltyShape(roll: Dice, frame: Frame, size?: number): PenaltyShape {
  const soft = () => ({
    ...randomOutline(roll, frame, size),
    falloff: roll.pick([undefined, cells(roll, frame, 0, 6)]),
  })
  return { ...soft(), amount: roll.pick([0.3, 2, 20]), erasures: roll.some(0, 1, soft) }
}

export function randomCurrent(roll: Dice, frame: Frame, id: string, size?: number): Current {
  const shape = randomOutline(roll, frame, size)
  const directions: Pair[] = [
    [1, 0],
    [0, -3],
    [-1, 1],
    [roll.between(-1, 1), roll.between(-1, 1)],
  ]
  const direction = hasCourse(shape) ? undefined : roll.pick(directions)
  return { id, shape, direction, strength: roll.pick([0, 0.4, 0.9]), oneWay: roll.chance(0.5) }
}

function withFields(level: Level, roll: Dice, size?: number): Level {
  const floors = level.floors.map((floor) => ({
    ...floor,
    heightmap: floor.heightmap && { ...floor.heightmap, slopeSmoothing: roll.pick([0, 1, 3]) },
    penalties: roll.some(0, 2, (index) => ({
      id: `fear-${index}`,
      shapes: roll.some(0, 3, () => randomPenaltyShape(roll, level, size)),
    })),
    currents: roll.some(0, 5, (index) => randomCurrent(roll, level, `current-${index}`, size)),
  }))
  const areas = level.areas.map((area, index) => ({
    ...area,
    speed: roll.pick([undefined, undefined, 0.5, 2]),
    anySlope: index > 0 && roll.chance(0.3),
    depth: index > 0 ? roll.pick([0, level.cellSize]) : 0,
  }))
  const agents = level.agents.map((agent) => ({
    ...agent,
    speeds: roll.pick([{}, { mud: 1.5 }]),
    penalties: roll.pick([{}, { 'fear-0': 0 }, { 'fear-1': 2.5 }]),
  }))
  return createLevel({ ...level, floors, areas, agents })
}

export function randomLevel(
  seed: number,
  { size = 20, shapes = 5, shapeSize, plain = false, fields = !plain && seed % 2 === 1 }: RandomLevelOptions = {},
) {
  const roll = dice(seed)
  const cellSize = roll.pick([1, 1, 0.5, 0.1, 16])
  const side = () => (roll.whole(Math.ceil(size * 0.6), size) - roll.pick([0, 0, 0.4])) * cellSize
  const origin = roll.pick([
    { x: 0, y: 0 },
    { x: -7.3, y: 1000.1 },
  ])
  const frame = { origin, cellSize, width: side(), height: side() }
  const images = new Map<string, HeightImage>()
  const paints = roll.chance(0.3) ? ['barrier', 'barrier', 'erase'] : undefined
  const floors = roll.some(1, plain ? 1 : 3, (index) => {
    const id = `floor-${index}`
    const layers = roll.some(1, 3, (layer) => ({
      id: `layer-${layer}`,
      enabled: roll.chance(0.9),
      shapes: roll.some(1, shapes, () => randomShape(roll, frame, paints, shapeSize)),
    }))
    if (plain) return { id, layers }
    const indoors = index > 0 && roll.chance(0.6)
    if (indoors) layers[0].shapes.unshift(...roll.some(2, 4, () => randomShape(roll, frame, ['ground'])))
    const floor = { id, layers, base: indoors ? 'barrier' : 'ground', elevation: index * 2.3 * cellSize }
    if (roll.chance(0.6)) return floor
    const [columns, rows] = [roll.whole(2, 7), roll.whole(2, 7)]
    const samples = Uint16Array.from({ length: columns * rows }, () => roll.whole(0, 65535))
    images.set(id, { columns, rows, samples, white: 65535 })
    const heightmap = { file: id, min: -cellSize, max: roll.between(0, size / 5) * cellSize }
    return { ...floor, heightmap, seaLevel: roll.pick([undefined, floor.elevation]) }
  })
  const agents = roll.some(1, 2, (index) => ({
    id: `agent-${index}`,
    radius: roll.pick([0, 0, 0.3, 0.5, 0.6, 1, roll.between(0, 1.8)]) * cellSize,
    maxSlope: roll.pick([45, 30, 90]),
    climbCost: roll.pick([0, 2]),
    maxDip: roll.pick([undefined, 0.1 * cellSize]),
    maxDepth: roll.pick([undefined, 0.3 * cellSize]),
    floats: roll.chance(0.2),
    costs: roll.pick([{}, { water: 0.3 }, { mud: 9, road: 1 }]),
    forbidden: roll.pick([[], [], ['water']]),
  }))
  const links = roll.some(0, plain ? 0 : roll.pick([0, 4, 30]), (index) => ({
    id: `link-${index}`,
    from: randomPlace(roll, { ...frame, floors }),
    to: randomPlace(roll, { ...frame, floors }),
    cost: roll.pick([undefined, 0, roll.between(0, 8) * cellSize]),
    oneWay: roll.chance(0.4),
    agents: roll.pick([undefined, undefined, ['agent-0']]),
  }))
  const doors = roll.some(0, plain ? 0 : 3, (index) => {
    return {
      id: `door-${index}`,
      floor: roll.pick(floors).id,
      open: roll.chance(0.4),
      shape: randomOutline(roll, frame, shapeSize),
    }
  })
  const layout = { ...frame, nodeSpacing: roll.pick([1, 1, 1, 2, 3]), neighbours: roll.pick([8, 8, 4]) }
  const level = createLevel({ ...layout, floors, agents, links, doors })
  return { level: fields ? withFields(level, dice(seed + 1e6), shapeSize) : level, images, roll }
}

export const seeds = (count: number) =>
  Array.from({ length: count * Number(process.env.SEEDS_TIMES ?? 1) }, (_, seed) => seed)

/** Two blocks whose corners leave a slanting gap, an agent that only just passes it, and a door that narrows it. */
export function slantingGapLevel(seed: number) {
  const roll = dice(seed)
  const [across, down] = roll.pick([
    [2, 5],
    [3, 6],
    [6, 3],
    [3, 7],
  ])
  const block = (x: number, y: number, side: number) => ({ type: 'rect', x, y, width: side, height: side })
  const shapes = [block(-1, -1, 12), block(11 + across, 11 + down, 20)].map((shape) => ({ ...shape, paint: 'barrier' }))
  const level = createLevel({
    width: 24 + across,
    height: 24 + down,
    neighbours: roll.pick([4, 8]),
    agents: [{ id: 'wide', radius: (Math.hypot(across, down) - roll.between(0.25, 0.4)) / 2 }],
    floors: [{ id: 'terrain', layers: [{ id: 'paint', shapes: [{ ...block(0, 14, 9), paint: 'mud' }, ...shapes] }] }],
    doors: [{ id: 'door', open: true, shape: block(11, 10, 1) }],
  })
  return { level, images: new Map<string, HeightImage>(), roll }
}
