/** A maze of reefs, in pixels. Its barriers are traced from the rock in its terrain image. */
import type { Pair } from '../../../shared/base/geometry'
import { seededRandom } from '../../../shared/base/random'
import { createLevel } from '../../../shared/level/create'
import { NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import type { Shape } from '../../../shared/level/shape-types'
import { EMPTY_TILE, writeTileRow } from '../../../shared/level/tile-rows'
import { createArt, lit, mix, paint, paintBall, toJpeg, type Art } from './art'
import { box, distanceToLine, noiseField, outsideEllipse, ramp, type Field } from './fields'
import type { Sample } from './sample'

const ROOM = 112
const [COLUMNS, ROWS] = [10, 6]
const MARGIN = 32
const SEA = box(0, 0, COLUMNS * ROOM + 2 * MARGIN, ROWS * ROOM + 2 * MARGIN)
const CELL = 8
const CORALS = [0xf0766b, 0xf2a65a, 0xd46fb0, 0x9d7be0, 0xf4d774, 0x5fd3b3]

const centreOf = (room: number): Pair => [
  MARGIN + ((room % COLUMNS) + 0.5) * ROOM,
  MARGIN + (Math.floor(room / COLUMNS) + 0.5) * ROOM,
]
const KELP = [13, 26, 41, 47].map(centreOf).map(([x, y]) => box(x - 52, y - 44, 104, 88))

/** A maze dug depth first, with a few more passages so that routes have a choice. */
function digPassages(): Pair[][] {
  const random = seededRandom(7)
  const passages: Pair[][] = []
  const dug = new Set<number>()
  const dig = (room: number): void => {
    dug.add(room)
    const beside = [room - 1, room + 1].filter((next) => Math.floor(next / COLUMNS) === Math.floor(room / COLUMNS))
    const around = [...beside, room - COLUMNS, room + COLUMNS].filter((next) => next >= 0 && next < COLUMNS * ROWS)
    for (const { next } of around.map((each) => ({ next: each, turn: random() })).sort((a, b) => a.turn - b.turn)) {
      if (dug.has(next) && random() > 0.09) continue
      passages.push([centreOf(room), centreOf(next)])
      if (!dug.has(next)) dig(next)
    }
  }
  dig(0)
  return passages
}

/** How deep in the rock a point lies; negative in open water. */
function rockField(): Field {
  const passages = digPassages()
  const [swayX, swayY, rough] = [noiseField(31, 150, 2), noiseField(32, 150, 2), noiseField(33, 38)]
  return (x, y) => {
    const [u, v] = [x + 26 * swayX(x, y), y + 26 * swayY(x, y)]
    let least = 2 * ROOM
    for (const passage of passages) {
      const isNear = Math.abs(passage[0][0] - u) < 2 * ROOM && Math.abs(passage[0][1] - v) < 2 * ROOM
      if (isNear) least = Math.min(least, distanceToLine(passage, u, v))
    }
    return least - 35 + 8 * rough(x, y)
  }
}

function seaArt(rock: Field): Art {
  const art = createArt(SEA.width, SEA.height, 1)
  const [glints, tint, lumps] = [noiseField(34, 34, 2), noiseField(35, 260), noiseField(36, 15)]
  paint(art, SEA, (x, y) => {
    const depth = rock(x, y)
    const caustic = ramp(0.13, 0, Math.abs(glints(x, y)))
    const sand = mix(0x4fb8c4, 0x1f6fa3, 0.2 + (0.6 * y) / SEA.height + 0.4 * tint(x, y))
    const water = lit(mix(sand, 0xd8fff4, 0.13 * caustic), -0.42 * ramp(-16, 5, rock(x - 5, y - 7)))
    const relief =
      (ramp(0, 16, rock(x + 2, y + 2)) - ramp(0, 16, depth)) * 0.9 + 0.3 * (lumps(x + 2, y + 2) - lumps(x, y))
    return mix(
      water,
      lit(mix(0x2b3f63, 0x3d5a6c, 0.5 + tint(y, x)), relief - 0.25 * ramp(18, 50, depth)),
      ramp(-1, 1, depth),
    )
  })
  const random = seededRandom(37)
  for (let index = 0; index < 9000; index++) {
    const [x, y] = [random() * SEA.width, random() * SEA.height]
    const depth = rock(x, y)
    const isKelp = depth < -2 && KELP.some((bed) => outsideEllipse(bed, x, y) < 0)
    if (!isKelp && (depth < 7 || depth > 17 || glints(x / 3, y / 3) < 0.05)) continue
    const colour = isKelp
      ? mix(0x1f7a54, 0x6cb552, random())
      : CORALS[Math.floor((tint(4 * x, 4 * y) + 1) * 7) % CORALS.length]
    for (let bud = 0; bud < 5; bud++) {
      const [dx, dy] = isKelp ? [2 * Math.sin(bud + x), -3 * bud] : [9 * random() - 4.5, 9 * random() - 4.5]
      paintBall(art, x + dx, y + dy, 1.6 + 1.8 * random(), mix(colour, 0x2a7fa8, 0.2))
    }
  }
  return art
}

function reef(rock: Field): Shape {
  const rows = Array.from({ length: SEA.height / CELL }, (_, row) =>
    writeTileRow(SEA.width / CELL, (column) =>
      rock((column + 0.5) * CELL, (row + 0.5) * CELL) > 0 ? '#' : EMPTY_TILE,
    ),
  )
  return { type: 'tiles', x: 0, y: 0, tileSize: CELL, legend: { '#': 'barrier' }, rows }
}

export function underwater(): Sample {
  const rock = rockField()
  const place = (room: number): unknown => ({ x: centreOf(room)[0], y: centreOf(room)[1] })
  const level = createLevel({
    name: 'Underwater maze',
    width: SEA.width,
    height: SEA.height,
    cellSize: CELL,
    nodeSpacing: 2,
    neighbours: 4,
    areas: [
      { id: 'water', cost: 1, color: '#3597b5' },
      { id: 'kelp', cost: 3, color: '#3f9a54' },
    ],
    agents: [{ id: 'diver', radius: 6, speed: 120, smooth: NEW_SMOOTH_MODE, arriveDistance: 4 }],
    floors: [
      {
        id: 'terrain',
        background: { file: 'underwater.jpg' },
        layers: [
          { id: 'regions', shapes: KELP.map((bed) => ({ type: 'ellipse', paint: 'kelp', ...bed })) },
          { id: 'barriers', shapes: [reef(rock)] },
        ],
      },
    ],
    actors: [
      { id: 'player', player: true, at: place(COLUMNS) },
      { id: 'turtle', at: place(22), goal: { type: 'wander', radius: ROOM }, onPlayer: 'follow', sight: 2 * ROOM },
    ],
    routes: [
      { id: 'through-the-maze', from: place(0), to: place(COLUMNS * ROWS - 1) },
      { id: 'to-the-far-reef', from: place(COLUMNS * (ROWS - 1)), to: place(COLUMNS - 1) },
    ],
  })
  return { level, files: { 'underwater.jpg': toJpeg(seaArt(rock)) } }
}
