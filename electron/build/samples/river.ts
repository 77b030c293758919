/** Two teams meet at a river that they can cross only by a bridge or a ford. */
import { seededRandom } from '../../../shared/base/random'
import type { Actor, Goal } from '../../../shared/level/actor-types'
import { createLevel } from '../../../shared/level/create'
import { NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import { createArt, lit, mix, paint, paintBall, toJpeg, type Art } from './art'
import { box, distanceToLine, line, noiseField, outsideEllipse, ramp, rounded } from './fields'
import type { Sample } from './sample'

const VALLEY = box(0, 0, 64, 40)
const RIVER = rounded(line('27,-3 29,6 32,11 32,18 30,24 33,31 35,43'))
const RIVER_WIDTH = 6
const ROAD = rounded(line('-2,19 10,19 20,14.5 27,14.5 37,14.5 44,14.5 54,20 66,20'))
const ROAD_WIDTH = 2.4
const BRIDGE = box(28, 13, 8, 3)
const FORD = box(27, 28, 11, 4)
const WOODS = [
  box(11, 2, 11, 7),
  box(14, 22, 7, 5),
  box(42, 3, 10, 6),
  box(43, 23, 7, 5),
  box(3, 32, 10, 6),
  box(52, 32, 9, 6),
]
const TENTS = { blue: [box(2, 11, 4, 3), box(2, 24, 4, 3)], red: [box(58, 12, 4, 3), box(58, 25, 4, 3)] }
const CANVAS = { blue: 0x4f7fd0, red: 0xcf5548 }

function riverArt(): Art {
  const art = createArt(VALLEY.width, VALLEY.height, 16)
  const [grain, patches] = [noiseField(51, 0.5, 2), noiseField(52, 8, 4)]
  paint(art, VALLEY, (x, y) => {
    const rough = patches(x, y) + 0.3 * grain(x, y)
    const bank = distanceToLine(RIVER, x, y) - RIVER_WIDTH / 2 - 0.2 + 0.12 * rough
    const road = distanceToLine(ROAD, x, y) - ROAD_WIDTH / 2 + 0.15 * grain(x, y)
    const grass = mix(0x76a457, 0xa3b866, ramp(-0.7, 1.1, rough))
    const land = mix(mix(0xdccd9c, grass, ramp(0.3, 1.1, bank)), 0xd2b98a, ramp(0.2, -0.2, road))
    const shallows = ramp(FORD.height / 2 + 0.5, FORD.height / 2 - 0.4, Math.abs(y - FORD.y - FORD.height / 2))
    const water = mix(mix(0x5db3c0, 0x26659a, ramp(0, -2.4, bank)), 0x9fd0c2, 0.85 * shallows)
    const ripple = 0.1 * ramp(0.35, 0.7, grain(x, y / 4)) + 0.4 * ramp(-0.2, 0, bank)
    return mix(mix(water, 0xf2fbf7, ripple), lit(land, 0.025 * grain(x, y)), ramp(-0.06, 0.06, bank))
  })
  const random = seededRandom(53)
  for (let stone = 0; stone < 36; stone++) {
    paintBall(art, FORD.x + 2 + random() * 7, FORD.y + random() * FORD.height, 0.1 + random() / 8, 0xb9b4a2)
  }
  for (const wood of WOODS) {
    for (let row = wood.y; row < wood.y + wood.height; row += 0.9) {
      for (let column = wood.x; column < wood.x + wood.width; column += 1) {
        const [x, y] = [column + random() * 0.7, row + random() * 0.6]
        if (outsideEllipse(wood, x, y) < -0.3)
          paintBall(art, x, y, 0.7 + 0.3 * random(), mix(0x2c6238, 0x5c9440, random()))
      }
    }
  }
  for (const { x, y, width, height } of [BRIDGE, ...TENTS.blue, ...TENTS.red]) {
    paint(art, box(x + 0.3, y + 0.4, width, height), (_x, _y, under) => lit(under, -0.25))
  }
  paint(art, BRIDGE, (x, y) => {
    const isRail = Math.abs(y - BRIDGE.y - BRIDGE.height / 2) > BRIDGE.height / 2 - 0.2
    return isRail ? 0x5f4128 : lit(0xb0834f, (x % 0.5 < 0.07 ? -0.22 : 0) + 0.07 * grain(x, y / 5))
  })
  for (const team of ['blue', 'red'] as const) {
    for (const tent of TENTS[team]) {
      paint(art, tent, (x, y) => lit(x % 1 < 0.5 ? CANVAS[team] : 0xeee6d2, y < tent.y + tent.height / 2 ? 0.1 : -0.18))
    }
  }
  return art
}

/** Blue's places; red's mirror them. */
function army(team: 'blue' | 'red'): Actor[] {
  const at = (x: number, y: number): Actor['at'] => ({ x: team === 'blue' ? x : VALLEY.width - x, y })
  const squad = (name: string, count: number, fields: (index: number) => Omit<Actor, 'id'>): Actor[] =>
    Array.from({ length: count }, (_, index) => ({ id: `${team}-${name}-${index + 1}`, team, ...fields(index) }))
  const seek = (x: number, y: number): Goal => ({ type: 'seek', to: at(x, y) })
  return [
    ...squad('soldier', 8, (index) => ({
      at: at(7 + 1.5 * (index % 4), 18 + 1.5 * (index >> 2)),
      goal: seek(53 + 1.5 * (index % 4), 17 + 1.5 * (index >> 2)),
      damage: 12,
      range: 0.6,
      sight: 8,
    })),
    ...squad('archer', 2, (index) => ({
      at: at(8 + 2 * index, 15),
      goal: { type: 'guard', at: at(26, 11 + 7 * index), radius: 3 },
      health: 60,
      damage: 9,
      range: 7,
      cooldown: 1.6,
    })),
    ...squad('scout', 3, (index) => ({
      agent: 'scout',
      at: at(9 + 1.5 * index, 29),
      goal: { type: 'patrol', points: [at(40, 29 + index), at(24, 29 + index)] },
      health: 70,
      damage: 7,
      range: 0.6,
      cooldown: 0.7,
      sight: 8,
      fleeBelow: 0.4,
    })),
  ]
}

export function river(): Sample {
  const regions = [
    { type: 'stroke', paint: 'road', width: ROAD_WIDTH, points: ROAD },
    { type: 'stroke', paint: 'river', width: RIVER_WIDTH, points: RIVER },
    { type: 'rect', paint: 'ford', ...FORD },
    { type: 'rect', paint: 'road', ...BRIDGE },
  ]
  const barriers = [
    ...WOODS.map((wood) => ({ type: 'ellipse', paint: 'barrier', ...wood })),
    ...[...TENTS.blue, ...TENTS.red].map((tent) => ({ type: 'rect', paint: 'barrier', ...tent })),
  ]
  const level = createLevel({
    name: 'River crossing',
    width: VALLEY.width,
    height: VALLEY.height,
    cellSize: 0.5,
    areas: [
      { id: 'ground', cost: 1, color: '#86ab5c' },
      { id: 'road', cost: 0.7, color: '#d2b98a' },
      { id: 'ford', cost: 2, color: '#9fd0c2' },
      { id: 'river', cost: 5, color: '#3d86b4' },
    ],
    agents: [
      { id: 'soldier', radius: 0.45, speed: 2.5, smooth: NEW_SMOOTH_MODE, forbidden: ['river'] },
      { id: 'scout', radius: 0.4, speed: 3.5, smooth: NEW_SMOOTH_MODE, forbidden: ['river'], costs: { ford: 1.4 } },
    ],
    floors: [
      {
        id: 'terrain',
        background: { file: 'river.jpg' },
        layers: [
          { id: 'regions', shapes: regions },
          { id: 'barriers', shapes: barriers },
        ],
      },
    ],
    routes: [{ id: 'camp-to-camp', from: { x: 4, y: 19 }, to: { x: 60, y: 20 } }],
    actors: [...army('blue'), ...army('red')],
    pickups: [19, 45].flatMap((x) =>
      [11.5, 33].map((y) => ({ id: `herbs-${x < 32 ? 'west' : 'east'}-${y < 20 ? 1 : 2}`, at: { x, y } })),
    ),
  })
  return { level, files: { 'river.jpg': toJpeg(riverArt()) } }
}
