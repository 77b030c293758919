/** The maps and queries that every racer gets. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Point } from '../../shared/base/geometry'
import { seededRandom, type Random } from '../../shared/base/random'
import { readScenarios, type Scenario } from '../../shared/formats/import/moving-ai'

const MAP_FOLDER = join(import.meta.dirname, '../../../shared/data/movingai')
export const HAS_PUBLISHED_MAPS = existsSync(MAP_FOLDER)

/** By a cell's value. */
export const PAINTS = ['barrier', 'ground', 'water', 'road', 'mud']
export const COSTS = [Infinity, 1, 1.7, 0.6, 3]

export interface GridMap {
  name: string
  width: number
  height: number
  cells: Uint8Array
  /** Published ones. A generated map has none. */
  scenarios: Scenario[]
}

export interface Query {
  from: Point
  to: Point
}

export function readMap(name: string): GridMap {
  const path = join(MAP_FOLDER, `${name}.map`)
  const rows = readFileSync(path, 'utf8').trim().split(/\s+/).slice(7)
  const cells = Uint8Array.from(rows.join(''), (character) => ('.GS'.includes(character) ? 1 : 0))
  const scenarios = readScenarios(readFileSync(`${path}.scen`, 'utf8'))
  return { name, width: rows[0].length, height: rows.length, cells, scenarios }
}

function publishedMapNames(): string[] {
  const files = HAS_PUBLISHED_MAPS ? readdirSync(MAP_FOLDER) : []
  return files.filter((file) => file.endsWith('.map')).map((file) => file.slice(0, -'.map'.length))
}

function dab(map: GridMap, x: number, y: number, radius: number, value: number): void {
  for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(map.height, y + radius); row++) {
    const half = Math.sqrt(radius * radius - (row - y) ** 2)
    for (let column = Math.max(0, Math.ceil(x - half)); column < Math.min(map.width, x + half); column++) {
      if (map.cells[row * map.width + column] !== 0) map.cells[row * map.width + column] = value
    }
  }
}

function generateMap(name: string, side: number, rocks: number, rockSize: number): GridMap {
  const map = { name, width: side, height: side, cells: new Uint8Array(side * side).fill(1), scenarios: [] }
  const random = seededRandom(side + rocks)
  for (let rock = 0; rock < rocks; rock++) dab(map, random() * side, random() * side, 0.6 + random() * rockSize, 0)
  return map
}

export function loadMaps(): GridMap[] {
  if (HAS_PUBLISHED_MAPS) return publishedMapNames().map(readMap)
  return [generateMap('boulders', 256, 60, 16), generateMap('rubble', 384, 3000, 2), generateMap('lakes', 512, 50, 36)]
}

/** Ponds and mud over about a third of the map, and four winding roads across it. */
export function withCostRegions(plain: GridMap): GridMap {
  const map = { ...plain, cells: plain.cells.slice() }
  const { width, height } = map
  const random = seededRandom(width * height)
  const side = Math.sqrt(width * height)
  for (let patch = 0; patch < 30; patch++) {
    dab(map, random() * width, random() * height, side * (0.02 + 0.07 * random()), patch % 3 === 0 ? 4 : 2)
  }
  for (let road = 0; road < 4; road++) {
    let [x, y] = road % 2 === 0 ? [0, random() * height] : [random() * width, 0]
    const course = road % 2 === 0 ? 0 : Math.PI / 2
    for (let step = 0, veer = 0; step < 2 * side; step++) {
      veer = 0.99 * veer + 0.2 * (random() - 0.5)
      x += Math.cos(course + veer)
      y += Math.sin(course + veer)
      dab(map, x, y, Math.max(1.2, side / 200), 3)
    }
  }
  return map
}

const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)]

/** A seeded sample of the published scenarios, or of pairs of cells, that `accept` takes. */
export function sampleQueries(map: GridMap, count: number, accept: (query: Query) => boolean): Query[] {
  const random = seededRandom(map.cells.length)
  const anywhere = () => ({ x: Math.floor(random() * map.width) + 0.5, y: Math.floor(random() * map.height) + 0.5 })
  const isOpen = ({ x, y }: Point) => map.cells[Math.floor(y) * map.width + Math.floor(x)] !== 0
  const queries: Query[] = []
  for (let tries = 0; queries.length < count; tries++) {
    if (tries > 1000 * count) throw new Error(`${map.name} has too few routes`)
    const { from, to } = map.scenarios.length > 0 ? pick(map.scenarios, random) : { from: anywhere(), to: anywhere() }
    const apart = from.x !== to.x || from.y !== to.y
    if (apart && isOpen(from) && isOpen(to) && accept({ from, to })) queries.push({ from, to })
  }
  return queries
}

export function rowsOf({ width, height, cells }: GridMap): Uint8Array[] {
  return Array.from({ length: height }, (_, row) => cells.subarray(row * width, (row + 1) * width))
}
