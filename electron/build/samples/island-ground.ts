/** Where everything on the island lies. The level, its heightmap and its art are all made from this. */
import type { Box } from '../../../shared/base/geometry'
import { box, distanceToLine, lerp, line, noiseField, outsideEllipse, ramp, rounded, type Field } from './fields'

export const ISLAND = box(0, 0, 160, 104)
export const SEA_LEVEL = 5
export const HIGHEST = 24

export const ROAD_WIDTH = 3
export const ROADS = [
  line('24,72 34,70 46,69 58,74 66,74 70.5,74'),
  line('85.5,74 92,74 103,77 115,73 120,66 120,53'),
  line('46,69 53,59 53,44 58,30 64,27'),
  line('74,27 82,25 94,28 100,40 98,56 101,68 109,75'),
].map(rounded)
export const FORD = box(63, 24.5, 12, 5)
export const BRIDGE = box(69, 72, 18, 4)
export const FORESTS = [box(52, 77, 18, 12), box(100, 18, 26, 13), box(18, 47, 26, 15), box(124, 66, 16, 12)]
export const MARSH = box(84, 53, 11, 13)
export const HOUSES = [box(26, 64, 5, 4), box(34, 63, 4, 4), box(41, 62, 5, 3.5), box(30, 75, 4, 4), box(38, 74, 6, 4)]

export const KEEP = box(109, 39, 22, 19)
export const HALL = box(113, 40.5, 14, 8.5)
export const GATE = box(118, 56.5, 4, 1.5)
export const TOWERS: Box[] = line('109.5,39.5 130.5,39.5 109.5,57.5 130.5,57.5').map(([x, y]) =>
  box(x - 2.5, y - 2.5, 5, 5),
)
/** The curtain wall, then the hall, whose doorway is just too narrow for the cart. */
export const WALLS = [
  box(109, 39, 22, 1.5),
  box(109, 39, 1.5, 19),
  box(129.5, 39, 1.5, 19),
  box(109, 56.5, 9, 1.5),
  box(122, 56.5, 9, 1.5),
  box(113, 40.5, 1, 8.5),
  box(126, 40.5, 1, 8.5),
  box(113, 48, 6.5, 1),
  box(121, 48, 6, 1),
]
export const KEEP_HEIGHT = SEA_LEVEL + 6

const LAKE = box(61, 36, 30, 19)
const RIVER = rounded(line('76,48 74,58 78,67 78,80 85,92 84,106'))
const BROOK = rounded(line('74,42 69,34 69,22 74,14 70,-2'))
const coastNoise = noiseField(11, 22, 4)
const bankNoise = noiseField(12, 9)
const hillNoise = noiseField(13, 13, 3)

/** How far inland a point lies; negative on the water. */
export const inland: Field = (x, y) => {
  const round = (Math.abs((x - 80) / 70) ** 2.6 + Math.abs((y - 52) / 43) ** 2.6) ** (1 / 2.6)
  const coast = (1 - round) * 46 + 6 * coastNoise(x, y)
  const lake = outsideEllipse(LAKE, x, y) + 2.2 * bankNoise(x, y)
  const streams = Math.min(distanceToLine(RIVER, x, y) - 3.8, distanceToLine(BROOK, x, y) - 2.8)
  // A soft minimum rounds the corners where two shores meet.
  return -1.5 * Math.log([coast, lake, streams + 0.6 * bankNoise(x, y)].reduce((sum, d) => sum + Math.exp(-d / 1.5), 0))
}

function hill(x: number, y: number, centreX: number, centreY: number, spread: number): number {
  return Math.exp(-((x - centreX) ** 2 + (y - centreY) ** 2) / (2 * spread * spread))
}

export const groundHeight: Field = (x, y) => {
  const shore = inland(x, y)
  if (shore < 0) {
    const shallows = ramp(5.5, 2.5, Math.abs(y - 27)) * ramp(12, 8, Math.abs(x - 69))
    return SEA_LEVEL - lerp(4.8, 0.25, shallows) * (1 - Math.exp(shore / lerp(11, 1.5, shallows)))
  }
  const hills = 11 * hill(x, y, 36, 33, 8.5) + 5 * hill(x, y, 48, 22, 6) + 4 * hill(x, y, 102, 86, 6)
  const land =
    2 * (1 - Math.exp(-shore / 8)) + (hills * (1 + 0.3 * hillNoise(x, y)) + 0.6 * hillNoise(x, y)) * ramp(0, 13, shore)
  const mound = ramp(31, 14, Math.hypot(x - 120, y - 48.5)) * ramp(0, 8, shore)
  return lerp(SEA_LEVEL + land, KEEP_HEIGHT, mound)
}
