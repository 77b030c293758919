import type { Point } from '../base/geometry'
import { seededRandom } from '../base/random'
import { createLevel } from '../level/create'
import type { Level } from '../level/types'
import { STEPS_PER_SECOND } from '../movement/types'
import { startPlaytest, stepPlaytest } from '../playtest/manager'
import type { LiveActor, Playtest } from '../playtest/types'
import { cellAt } from '../surface/surface'
import { buildWorld } from '../world/level-world'
import { drawnLevel } from './drawn-level'

export const begin = (level: Level, seed = 1) => startPlaytest(buildWorld(level), seed)

/** The distance to the nearest barrier cell within two cells, measured without the trace. */
function clearance({ world }: Playtest, floor: number, { x, y }: Point) {
  let least = Infinity
  for (let row = Math.floor(y) - 2; row <= y + 2; row++) {
    for (let column = Math.floor(x) - 2; column <= x + 2; column++) {
      if (cellAt(world.surfaces[floor], column, row) !== 0) continue
      const [dx, dy] = [Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)]
      least = Math.min(least, Math.sqrt(dx * dx + dy * dy))
    }
  }
  return least
}

function checkBodies(actors: LiveActor[]) {
  for (let first = 0; first < actors.length; first++) {
    for (let second = 0; second < first; second++) {
      const [a, b] = [actors[first], actors[second]]
      if (a.floor !== b.floor || a.state === 'dead' || b.state === 'dead') continue
      const overlap = a.radius + b.radius - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
      if (overlap > Math.min(a.radius, b.radius) / 2 + 1e-9)
        throw new Error(`${a.id} and ${b.id} overlap by ${overlap}`)
    }
  }
}

/**
 * Plays until `isDone` or for so many seconds, and gives the time reached. It throws if an actor touches a barrier,
 * outruns its speed, or overlaps another by more than a quarter of its width.
 */
export function play(playtest: Playtest, seconds: number, isDone: () => unknown = () => false) {
  for (let step = 0; step < seconds * STEPS_PER_SECOND && !isDone(); step++) {
    const before = playtest.actors.map(({ x, y }) => ({ x, y }))
    const logged = playtest.events.length
    stepPlaytest(playtest)
    const linked = playtest.events.slice(logged).flatMap(({ type, actor }) => (type === 'link' ? actor : []))
    playtest.actors.forEach((actor, index) => {
      const { x, y } = before[index]
      if (linked.includes(actor.id) || (x === actor.x && y === actor.y)) return
      if (Math.hypot(actor.x - x, actor.y - y) > actor.pace / 0.6 + 1e-9) throw new Error(`${actor.id} jumped`)
      for (const point of [actor, { x: (x + actor.x) / 2, y: (y + actor.y) / 2 }]) {
        const gap = clearance(playtest, actor.floor, point)
        if (gap <= 0 || gap < actor.radius - 1e-6) throw new Error(`${actor.id} is ${gap} from a wall`)
      }
    })
    checkBodies(playtest.actors)
  }
  return playtest.step / STEPS_PER_SECOND
}

/** Two rooms with a doorway between them, and actors that swap rooms. The seed varies the rooms and the places. */
export function doorwayLevel(seed: number, { gap = 3, wall = 1, each = 20, radius = 0.4, cellSize = 1 } = {}) {
  const random = seededRandom(seed)
  const upTo = (count: number) => Math.floor(random() * count)
  const [room, height] = [9 + upTo(10), 10 + upTo(10)]
  const top = upTo(height - gap + 1)
  const places = (left: number) =>
    Array.from({ length: (room - 2) * height }, (_, index) => ({ index, turn: random() }))
      .sort((a, b) => a.turn - b.turn)
      .map(({ index }) => ({ x: left + 1.5 + Math.floor(index / height), y: 0.5 + (index % height) }))
  const starts = [places(0), places(room + wall)]
  const goals = [places(room + wall), places(0)]
  const actors = Array.from({ length: 2 * each }, (_, index) => ({
    id: `actor-${index}`,
    at: starts[index % 2][index >> 1],
    goal: { type: 'seek', to: goals[index % 2][index >> 1] },
  }))
  const shapes = [
    { type: 'rect', paint: 'barrier', x: room, y: 0, width: wall, height },
    { type: 'rect', paint: 'erase', x: room, y: top, width: wall, height: gap },
  ]
  const floors = [{ id: 'terrain', layers: [{ id: 'walls', shapes }] }]
  return createLevel({ width: 2 * room + wall, height, cellSize, agents: [{ id: 'walker', radius }], floors, actors })
}

/** A maze with no loop and corridors one cell wide, in which actors have random places to go to. */
export function mazeLevel(seed: number, count = 12, rooms = 10) {
  const random = seededRandom(seed)
  const shuffled = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, turn: random() }))
      .sort((a, b) => a.turn - b.turn)
      .map(({ item }) => item)
  const side = 2 * rooms + 1
  const cells = Array.from({ length: side }, () => Array<string>(side).fill('#'))
  const dig = (x: number, y: number) => {
    cells[y][x] = '.'
    for (const [dx, dy] of shuffled([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ])) {
      if (cells[y + 2 * dy]?.[x + 2 * dx] !== '#') continue
      cells[y + dy][x + dx] = '.'
      dig(x + 2 * dx, y + 2 * dy)
    }
  }
  dig(1, 1)
  const free = cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === '.' ? { x: x + 0.5, y: y + 0.5 } : [])))
  const [starts, goals] = [shuffled(free), shuffled(free)]
  const actors = starts
    .slice(0, count)
    .map((at, index) => ({ id: `a${index}`, at, goal: { type: 'seek', to: goals[index] } }))
  return drawnLevel(
    cells.map((row) => row.join('')),
    { agents: [{ id: 'walker', radius: 0.4 }], actors },
  )
}
