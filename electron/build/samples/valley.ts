/** A zone with no art: only a noisy 8-bit heightmap and the editor's own paint. */
import { encode } from 'fast-png'
import { createLevel } from '../../../shared/level/create'
import { NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import { addPresetAgent } from '../../../shared/level/edits/agent-presets'
import { addBridge } from '../../../shared/level/edits/bridges'
import { tiedTo } from '../../../shared/level/ties'
import type { Level, NamedPlace } from '../../../shared/level/types'
import { distanceToLine, line, noiseField, ramp, rounded } from './fields'
import type { Sample } from './sample'

const [WIDTH, HEIGHT, HIGHEST] = [240, 170, 40]
const RIVER = line('244,48 205,56 172,78 132,82 98,104 66,136 50,174')
const ROADS = [
  '62,-2 70,22 98,36 124,52 134,71',
  '139,92 146,108 138,128 160,150 200,156 242,146',
  '98,36 140,26 178,34 222,20',
  '138,128 116,146 108,172',
].map(line)
const HOUSES = line('78,14 94,21 112,19 76,36 96,46 122,37')
const TURNS = [25, 10, -12, 30, 35, -10]
const PLACES = {
  'North gate': '63,3',
  Village: '98,36',
  'East gate': '220,21',
  Grove: '44,78',
  Camp: '184,120',
  'South gate': '109,166',
  Quarry: '234,148',
  'Upper quay': '205,56',
  'Lower quay': '58,153',
}

function heightmap(): Uint8Array {
  const [hills, course] = [noiseField(71, 46, 4), rounded(RIVER)]
  const data = Uint8Array.from({ length: (WIDTH + 1) * (HEIGHT + 1) }, (_, pixel) => {
    const [x, y] = [pixel % (WIDTH + 1), Math.floor(pixel / (WIDTH + 1))]
    const away = distanceToLine(course, x, y)
    return 20 + (x - y) / 24 + ramp(6, 90, away) * 110 + ramp(6, 36, away) * (40 + 62 * hills(x, y))
  })
  return encode({ width: WIDTH + 1, height: HEIGHT + 1, data, channels: 1, depth: 8 }, { zlib: { level: 9 } })
}

function terrain(): unknown {
  const river = { type: 'stroke', width: 10, curved: true, points: RIVER }
  const regions = [
    { type: 'polygon', paint: 'forest', curved: true, points: line('16,56 56,48 92,62 76,92 44,112 14,96') },
    { ...river, paint: 'water', name: 'River' },
    ...ROADS.map((points) => ({ type: 'stroke', paint: 'road', width: 3.5, curved: true, points })),
  ]
  const house = { type: 'rect', paint: 'barrier', width: 9, height: 6 }
  const camp = { type: 'ellipse', x: 176, y: 112, width: 16, height: 16, amount: 6, falloff: 32 }
  return {
    id: 'terrain',
    heightmap: { file: 'valley-height.png', min: 0, max: HIGHEST, slopeSmoothing: 2 },
    layers: [
      { id: 'regions', shapes: regions },
      { id: 'barriers', shapes: HOUSES.map(([x, y], index) => ({ ...house, x, y, rotation: TURNS[index] })) },
    ],
    penalties: [{ id: 'danger', shapes: [camp] }],
    currents: [{ id: 'river', shape: river, strength: 0.5 }],
  }
}

function addRoutes(level: Level): void {
  const at = (name: string): NamedPlace => level.places.find((place) => place.name === name) as NamedPlace
  const route = (name: string, agent: string, from: string, to: string): Level['routes'][number] => ({
    id: name.toLowerCase(),
    name,
    agent,
    from: tiedTo(at(from)),
    to: tiedTo(at(to)),
  })
  level.routes.push(
    { ...route('Caravan', 'infantry', 'North gate', 'Quarry'), expect: { via: ['road'], maxSeconds: 110 } },
    route('Raid', 'cavalry', 'East gate', 'Camp'),
    route('Foragers', 'infantry', 'Grove', 'South gate'),
    { ...route('Downstream', 'boat', 'Upper quay', 'Lower quay'), expect: { maxSeconds: 30 } },
  )
}

export function valley(): Sample {
  const level = createLevel({
    name: 'Valley',
    width: WIDTH,
    height: HEIGHT,
    areas: [
      { id: 'ground', cost: 1, color: '#8fa877' },
      { id: 'water', cost: 1.7, depth: 2 },
      { id: 'road', cost: 0.6, speed: 1.2, anySlope: true },
      { id: 'forest', cost: 2, speed: 0.7, color: '#2f6a3a' },
    ],
    agents: [{ id: 'infantry', radius: 0.4, smooth: NEW_SMOOTH_MODE, climbCost: 2, maxDepth: 1 }],
    floors: [terrain()],
    places: Object.entries(PLACES).map(([name, text]) => {
      const [[x, y]] = line(text)
      const tags = name.endsWith('quay') ? ['quay'] : ['land']
      return { id: name.toLowerCase().replace(' ', '-'), name, tags, at: { x, y } }
    }),
  })
  addPresetAgent(level, 'cavalry')
  addPresetAgent(level, 'boat')
  addBridge(
    level,
    {
      banks: [
        { x: 134, y: 71 },
        { x: 139, y: 92 },
      ],
      width: 4,
      paint: 'road',
      top: 4,
    },
    { id: 'bridge', name: 'Bridge' },
  )
  addRoutes(level)
  return { level, files: { 'valley-height.png': heightmap() } }
}
