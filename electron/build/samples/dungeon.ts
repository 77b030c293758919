import type { Point } from '../../../shared/base/geometry'
import { seededRandom } from '../../../shared/base/random'
import { encodePng } from '../../../shared/formats/image/png'
import { createLevel } from '../../../shared/level/create'
import { NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import type { Shape } from '../../../shared/level/shape-types'
import { EMPTY_TILE, writeTileRow } from '../../../shared/level/tile-rows'
import { createArt, lit, mix, paint, type Art, type Colour } from './art'
import { box, ramp } from './fields'
import type { Sample } from './sample'

/** `#` wall, `*` wall with a torch, `~` water, `=` carpet, `%` rubble, `O` teleporter, `$` gold. */
const MAP = `
############################################
###*###*############*#####*#########*##*####
##.......#######...............###........##
##.......#######..#...#...#..%.###.$....$.##
##..............=============..###........##
##..............=============.............##
##.......#######..#...#...#....###........##
##%......#######...............###.$.O..$.##
##%%.....#######%..............###........##
#####..###############..####################
#####..###############..####################
#####..#########*#####..####*###############
###*#..#*#####................######*##*####
##........####..~~~~~..~~~~~..####........##
##.##..##.####..~~~~~..~~~~~..####.%%.....##
##..............~~#~~..~~#~~........%..#..##
##..............~~~~~..~~~~~..............##
##.##..##.####..~~~~~..~~~~~..####.....#..##
##........####................####........##
##.##..##.############..#############..#####
##.....%%.############..#############..#####
####.##############*##..##*########*#..#*###
####.############............####.........##
####..%..........%%..........####..~~~....##
#################....#..#..........~~~..O.##
#################%...........####.........##
############################################`
  .trim()
  .split('\n')
const [WIDTH, HEIGHT] = [MAP[0].length, MAP.length]

const tileAt = (x: number, y: number): string => MAP[Math.floor(y)]?.[Math.floor(x)] ?? '#'
const isWall = (x: number, y: number): boolean => '#*'.includes(tileAt(x, y))

function centresOf(tile: string): Point[] {
  return MAP.flatMap((row, y) => [...row].flatMap((each, x) => (each === tile ? [{ x: x + 0.5, y: y + 0.5 }] : [])))
}

function wallColour(x: number, y: number, wear: number): Colour {
  const [u, v] = [x % 1, y % 1]
  if (!isWall(x, y + 1) && v > 0.25) {
    if (tileAt(x, y) === '*' && Math.hypot(u - 0.5, (v - 0.55) / 1.6) < 0.15) return v < 0.6 ? 0xffe28a : 0xf08a2c
    const isJoint = v % 0.25 < 0.06 || (u + (Math.floor(v * 4) % 2) * 0.25) % 0.5 < 0.06
    return lit(0x5a5568, isJoint ? -0.4 : wear)
  }
  const isRim = [-0.2, 0, 0.2].some((dx) => [-0.2, 0, 0.95].some((dy) => !isWall(x + dx, y + dy)))
  return isRim ? 0x77738a : 0x1c1a26
}

function floorColour(x: number, y: number, wear: number, speck: number): Colour {
  const [u, v] = [x % 1, y % 1]
  const tile = tileAt(x, y)
  const isEdge = [-0.13, 0.13].some((step) => tileAt(x + step, y) !== tile || tileAt(x, y + step) !== tile)
  const fromCentre = Math.hypot(u - 0.5, v - 0.5)
  if (tile === '~')
    return isEdge ? 0x1f4560 : lit(0x2f7396, Math.sin(y * 12.6 + 1.5 * Math.sin(x * 6.3)) > 0.9 ? 0.16 : 0)
  if (tile === '=') return isEdge ? 0xc9a24a : lit(0x93303c, Math.abs(u - 0.5) + Math.abs(v - 0.5) < 0.25 ? 0.1 : 0)
  if (tile === 'O' && fromCentre < 0.5) return Math.floor(fromCentre * 10) % 2 ? 0x5b3fb0 : 0xc9a8ff
  if (tile === '$' && fromCentre < 0.2 + speck / 4) return speck < 0.5 ? 0xf7d154 : 0xc9962c
  if (tile === '%' && speck < 0.55) return lit(0x6b5a48, speck < 0.25 ? 0.22 : -0.25)
  return lit(0x8a8378, u < 0.06 || v < 0.06 ? -0.25 : wear)
}

function dungeonArt(): Art {
  const art = createArt(WIDTH, HEIGHT, 16)
  const chances = Array.from({ length: 4096 }, seededRandom(41))
  const chance = (x: number, y: number): number => chances[(Math.floor(y) * 397 + Math.floor(x)) % chances.length]
  const torches = centresOf('*')
  paint(art, box(0, 0, WIDTH, HEIGHT), (x, y) => {
    const wear = Math.floor(chance(x, y) * 4) * 0.03 - 0.06
    if (isWall(x, y)) return wallColour(x, y, wear)
    const shadow = isWall(x, y - 0.3) || isWall(x - 0.15, y) ? -0.35 : -0.12
    const fromTorch = Math.min(...torches.map((torch) => Math.hypot(x - torch.x, y - torch.y)))
    // Light falls off in bands, as pixel art has it; that also keeps the file small.
    const glow = Math.round(ramp(4.5, 0.5, fromTorch) * 5) / 14
    return mix(lit(floorColour(x, y, wear, chance(x * 8, y * 8)), shadow), 0xffc06a, glow)
  })
  return art
}

function tiles(legend: Record<string, string>): Shape {
  const rows = MAP.map((row) => row.replaceAll('*', '#')).map((row) =>
    writeTileRow(WIDTH, (column) => (row[column] in legend ? row[column] : EMPTY_TILE)),
  )
  return { type: 'tiles', x: 0, y: 0, tileSize: 1, legend, rows }
}

export function dungeon(): Sample {
  const door = (id: string, open: boolean, ...area: Parameters<typeof box>): unknown => {
    return { id, open, shape: { type: 'rect', ...box(...area) } }
  }
  const [vaultPad, cavePad] = centresOf('O')
  const entrance = { x: 3.5, y: 3.5 }
  const vault = { x: 38.5, y: 3.5 }
  const level = createLevel({
    name: 'Dungeon',
    width: WIDTH,
    height: HEIGHT,
    areas: [
      { id: 'ground', cost: 1, color: '#8a8378' },
      { id: 'water', cost: 4, color: '#2f7396' },
      { id: 'carpet', cost: 0.7, color: '#93303c' },
      { id: 'rubble', cost: 2.5, color: '#6b5a48' },
    ],
    agents: [
      { id: 'hero', radius: 0.35, speed: 4, smooth: NEW_SMOOTH_MODE },
      { id: 'skeleton', radius: 0.3, speed: 2.5, smooth: NEW_SMOOTH_MODE, forbidden: ['water'] },
    ],
    floors: [
      {
        id: 'terrain',
        background: { file: 'dungeon.png' },
        layers: [
          { id: 'regions', shapes: [tiles({ '~': 'water', '=': 'carpet', '%': 'rubble' })] },
          { id: 'barriers', shapes: [tiles({ '#': 'barrier' })] },
        ],
      },
    ],
    links: [{ id: 'teleporter', from: cavePad, to: vaultPad, cost: 0, agents: ['hero'] }],
    doors: [
      door('hall-door', true, 12, 4, 1, 2),
      door('crypt-door', true, 5, 10, 2, 1),
      door('cistern-grate', false, 22, 10, 2, 1),
      door('vault-door', false, 32, 5, 1, 1),
    ],
    routes: [
      { id: 'to-the-vault', agent: 'hero', from: entrance, to: vault, expect: { maxCost: 70, avoid: ['water'] } },
      { id: 'patrol', agent: 'skeleton', from: { x: 2.5, y: 20.5 }, to: { x: 27.5, y: 22.5 } },
      {
        id: 'vault-is-locked',
        agent: 'skeleton',
        from: { x: 17.5, y: 7.5 },
        to: { x: 39.5, y: 5.5 },
        expect: { reachable: false },
      },
    ],
  })
  return { level, files: { 'dungeon.png': encodePng(dungeonArt()) } }
}
