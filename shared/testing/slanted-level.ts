/** Seeded levels in which slanted and round shapes meet each other, walls, doors and the rim. */
import { createLevel } from '../level/create'
import { dice, type Dice } from './random-level'

const SIDE = 64

function slantedOutline(roll: Dice) {
  const point = () => [roll.between(-4, SIDE + 4), roll.between(-4, SIDE + 4)]
  const type = roll.pick(['rect', 'ellipse', 'stroke', 'stroke', 'polygon'])
  if (type === 'polygon') return { type, points: roll.some(3, 3, point) }
  if (type === 'stroke') return { type, width: roll.pick([0.2, 1, 2, 4, 7]), points: roll.some(2, 3, point) }
  const [width, height] = [roll.between(6, 50), roll.between(6, 50)]
  const [x, y] = [roll.between(0, SIDE) - width / 2, roll.between(0, SIDE) - height / 2]
  return { type, x, y, width, height, rotation: roll.pick([45, roll.between(0, 180), roll.between(0, 180)]) }
}

/** The same seed gives the same shapes, as areas or else all in `paint`. */
export function slantedLevel(seed: number, paint?: string) {
  const roll = dice(seed)
  const radius = roll.pick([0, 0.4, 0.4, 0.5, 1, roll.between(0, 2.5)])
  const areas = roll.some(1, 2, () => ({ ...slantedOutline(roll), paint: roll.pick(['road', 'road', 'water']) }))
  const walls = roll.some(0, 1, () => ({ ...slantedOutline(roll), paint: 'barrier' }))
  const shapes = [...areas.map((shape) => ({ ...shape, paint: paint ?? shape.paint })), ...walls]
  const doors = roll.some(0, roll.pick([0, 1]), () => ({
    id: 'door',
    shape: { type: 'rect', x: roll.whole(10, 50), y: roll.whole(10, 40), width: 1, height: 12 },
  }))
  const floors = [{ id: 'terrain', layers: [{ id: 'paint', shapes }] }]
  return createLevel({ width: SIDE, height: SIDE, agents: [{ id: 'agent', radius }], floors, doors })
}
