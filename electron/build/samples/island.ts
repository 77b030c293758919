import { encode } from 'fast-png'
import type { Box } from '../../../shared/base/geometry'
import { createLevel } from '../../../shared/level/create'
import { NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import type { Shape } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import { toJpeg } from './art'
import { box } from './fields'
import { islandArt } from './island-art'
import * as ground from './island-ground'
import type { Sample } from './sample'

const rect = (paint: string, area: Box): Shape => ({ type: 'rect', paint, ...area })
const ellipse = (paint: string, area: Box): Shape => ({ type: 'ellipse', paint, ...area })

/** One 16-bit pixel for each world unit's corner. */
function heightmap(): Uint8Array {
  const [width, height] = [ground.ISLAND.width + 1, ground.ISLAND.height + 1]
  const data = Uint16Array.from({ length: width * height }, (_, pixel) =>
    Math.round((ground.groundHeight(pixel % width, Math.floor(pixel / width)) / ground.HIGHEST) * 0xffff),
  )
  return encode({ width, height, data, channels: 1, depth: 16 }, { zlib: { level: 9 } })
}

function floors(): unknown[] {
  const regions = [
    ...ground.FORESTS.map((forest) => ellipse('forest', forest)),
    ellipse('marsh', ground.MARSH),
    ...ground.ROADS.map((points): Shape => ({ type: 'stroke', paint: 'road', width: ground.ROAD_WIDTH - 0.5, points })),
    rect('ford', ground.FORD),
    rect('road', ground.KEEP),
  ]
  const barriers = [
    ...[...ground.HOUSES, ...ground.WALLS].map((wall) => rect('barrier', wall)),
    ...ground.TOWERS.map((tower) => ellipse('barrier', tower)),
  ]
  const upstairs = [box(114, 40.5, 12, 7.5), box(109, 39, 22, 1.5), box(109, 39, 1.5, 19), box(129.5, 39, 1.5, 19)]
  const battlements = [
    ...upstairs.map((each) => rect('road', each)),
    ...ground.TOWERS.map((each) => ellipse('road', each)),
  ]
  return [
    {
      id: 'terrain',
      seaLevel: ground.SEA_LEVEL,
      background: { file: 'island.jpg' },
      heightmap: { file: 'island-height.png', min: 0, max: ground.HIGHEST },
      layers: [
        { id: 'regions', shapes: regions },
        { id: 'barriers', shapes: barriers },
      ],
    },
    {
      id: 'bridge',
      base: 'barrier',
      elevation: ground.SEA_LEVEL + 1.5,
      layers: [{ id: 'deck', shapes: [rect('road', ground.BRIDGE)] }],
    },
    {
      id: 'upstairs',
      base: 'barrier',
      elevation: ground.KEEP_HEIGHT + 4,
      layers: [{ id: 'rooms', shapes: battlements }],
    },
  ]
}

function islandLevel(): Level {
  const village = { x: 25, y: 72 }
  const onLand = ['soldier', 'cart']
  return createLevel({
    name: 'Island',
    width: ground.ISLAND.width,
    height: ground.ISLAND.height,
    cellSize: 0.5,
    areas: [
      { id: 'ground', cost: 1, color: '#86ad5c' },
      { id: 'water', cost: 1.7, color: '#2f86b8' },
      { id: 'road', cost: 0.6, color: '#d9c08f' },
      { id: 'forest', cost: 2, color: '#2f6a3a' },
      { id: 'marsh', cost: 3, color: '#6b6238' },
      { id: 'ford', cost: 1, color: '#9fd6cf' },
    ],
    agents: [
      {
        id: 'soldier',
        radius: 0.25,
        speed: 3,
        smooth: NEW_SMOOTH_MODE,
        maxSlope: 42,
        climbCost: 2,
        maxDepth: 0.5,
        costs: { water: 4 },
      },
      {
        id: 'cart',
        radius: 0.8,
        speed: 4,
        smooth: NEW_SMOOTH_MODE,
        maxSlope: 25,
        climbCost: 4,
        costs: { ground: 2, ford: 4 },
        forbidden: ['water', 'forest', 'marsh'],
      },
      {
        id: 'boat',
        radius: 1.2,
        speed: 5,
        smooth: NEW_SMOOTH_MODE,
        floats: true,
        costs: { water: 1 },
        forbidden: ['ground', 'road', 'forest', 'marsh', 'ford'],
      },
    ],
    floors: floors(),
    links: [
      { id: 'bridge-west', from: { x: 68.5, y: 74 }, to: { x: 70.5, y: 74, floor: 'bridge' }, agents: onLand },
      { id: 'bridge-east', from: { x: 87.5, y: 74 }, to: { x: 85.5, y: 74, floor: 'bridge' }, agents: onLand },
      { id: 'stairs', from: { x: 116, y: 46 }, to: { x: 116, y: 42.5, floor: 'upstairs' }, agents: ['soldier'] },
    ],
    places: [
      { id: 'village', name: 'Village', at: village },
      { id: 'ford', name: 'Ford', at: { x: 69, y: 27 } },
      { id: 'keep', name: 'Keep', at: { x: 120, y: 53 } },
    ],
    doors: [{ id: 'gate', open: true, shape: { type: 'rect', ...ground.GATE } }],
    routes: [
      {
        id: 'village-to-tower',
        agent: 'soldier',
        from: { ...village, place: 'village' },
        to: { x: 130.5, y: 57.5, floor: 'upstairs' },
        expect: { maxCost: 130, avoid: ['water'] },
      },
      {
        id: 'over-the-ford',
        agent: 'soldier',
        from: { x: 43, y: 39 },
        to: { x: 88, y: 26 },
        expect: { avoid: ['water'] },
      },
      { id: 'supplies', agent: 'cart', from: { x: 53, y: 50 }, to: { x: 126, y: 53 }, expect: { avoid: ['ford'] } },
      {
        id: 'no-cart-in-the-hall',
        agent: 'cart',
        from: { x: 114, y: 53 },
        to: { x: 123, y: 44 },
        expect: { reachable: false },
      },
      { id: 'lake-to-sea', agent: 'boat', from: { x: 76, y: 44 }, to: { x: 44, y: 99 } },
    ],
  })
}

export function island(): Sample {
  return { level: islandLevel(), files: { 'island.jpg': toJpeg(islandArt()), 'island-height.png': heightmap() } }
}
