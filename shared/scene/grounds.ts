/** The top of each span is a ground. This finds what each is like, and the one beside it that an agent would step to. */
import { EAST, SOUTH } from '../graph/directions'
import { createSets, joinSets, numberSets } from '../graph/union-find'
import type { GroundSettings } from './settings'
import { BOTTOM, NEXT, REST, REST_TRIANGLE, TOP, TOP_TRIANGLE, WINDING, type Spans } from './spans'

/** As a ceiling, and as the step down to nothing. */
export const ENDLESS = 2 ** 30
/** Past this slope, in tenths of a degree, a face is a wall, and excuses no difference in height. */
const STEEPEST_SLOPE = 800

/** Numbered cell by cell, and from the lowest up. */
export interface Grounds {
  settings: GroundSettings
  /** By cell, and one more: the number of its first ground. */
  firsts: Int32Array
  cells: Int32Array
  tops: Int32Array
  ceilings: Int32Array
  slopes: Uint16Array
  /** The greatest drop to what lies beside it, or the height of the steep thing that lies on it. */
  steps: Int32Array
  /** The triangle that is stood on, and the one at the very top. */
  triangles: Int32Array
  topTriangles: Int32Array
  /** 1 where it lies behind the faces above it, as inside a solid. */
  isInside: Uint8Array
  /** Four for each, east, south, west and north; -1 where there is none. */
  neighbours: Int32Array
  /** By slope: how far it rises over a cell. */
  rises: Int32Array
}

const sharedHeadroom = ({ tops, ceilings }: Grounds, a: number, b: number): number =>
  Math.min(ceilings[a], ceilings[b]) - Math.max(tops[a], tops[b])

/** The difference in height of two grounds side by side, less what their slopes account for. */
function stepBetween({ tops, slopes, rises }: Grounds, a: number, b: number): number {
  return Math.max(0, Math.abs(tops[a] - tops[b]) - Math.max(rises[slopes[a]], rises[slopes[b]]))
}

/** As `stepBetween`, and endless if something solid parts the two. */
export function dropBetween(grounds: Grounds, a: number, b: number): number {
  return sharedHeadroom(grounds, a, b) < grounds.settings.leastHeadroom ? ENDLESS : stepBetween(grounds, a, b)
}

export const isRoomy = ({ tops, ceilings, settings }: Grounds, ground: number): boolean =>
  ceilings[ground] - tops[ground] >= settings.height

/** Whether the agent of the import can stand on it. */
export function isStoodOn(grounds: Grounds, ground: number): boolean {
  const { slopes, steps, settings } = grounds
  return isRoomy(grounds, ground) && slopes[ground] <= settings.slope && steps[ground] <= settings.step
}

/** From a ground to its neighbour: the agent of the import has room and can step; a smaller one could; only a larger one could. */
export const PASSAGE = { roomy: 0, low: 1, ledge: 2 }

export function passageBetween(grounds: Grounds, a: number, b: number): number {
  if (stepBetween(grounds, a, b) > grounds.settings.step) return PASSAGE.ledge
  return sharedHeadroom(grounds, a, b) >= grounds.settings.height ? PASSAGE.roomy : PASSAGE.low
}

/** -1 outside the level. */
export function cellBeside({ columns, rows }: GroundSettings, cell: number, way: number): number {
  if (way & 1)
    return way === SOUTH ? (cell + columns < columns * rows ? cell + columns : -1) : Math.max(cell - columns, -1)
  return way === EAST ? ((cell + 1) % columns > 0 ? cell + 1 : -1) : cell % columns > 0 ? cell - 1 : -1
}

function meetNeighbours(grounds: Grounds, { firsts: spanFirsts, fields }: Spans, ground: number): void {
  const { settings, firsts, tops, steps, neighbours, ceilings } = grounds
  for (let way = 0; way < 4; way++) {
    const cell = cellBeside(settings, grounds.cells[ground], way)
    // Most ground lies in the open, and no higher than its slope accounts for.
    const last = firsts[cell + 1] - 1
    if (cell >= 0 && last >= firsts[cell] && ceilings[ground] === ENDLESS && stepBetween(grounds, ground, last) === 0) {
      neighbours[4 * ground + way] = last
      continue
    }
    // Where no ground adjoins, there is a wall, or nothing at all.
    let drop =
      cell >= 0 && spanFirsts[cell] !== 0 && fields[spanFirsts[cell] + BOTTOM] <= tops[ground] + settings.step
        ? 0
        : ENDLESS
    let best = Infinity
    for (let other = cell < 0 ? 0 : firsts[cell]; cell >= 0 && other < firsts[cell + 1]; other++) {
      const step = dropBetween(grounds, ground, other)
      if (step === ENDLESS) continue
      drop = tops[other] < tops[ground] ? step : 0
      const rank = passageBetween(grounds, ground, other) === PASSAGE.roomy ? -1 : step
      if (rank >= best || step > settings.height) continue
      best = rank
      neighbours[4 * ground + way] = other
    }
    if (drop > steps[ground]) steps[ground] = drop
  }
}

export function findGrounds(spans: Spans): Grounds {
  const { fields, settings } = spans
  const firsts = new Int32Array(spans.firsts.length + 1)
  let count = 0
  for (let cell = 0; cell < spans.firsts.length; firsts[++cell] = count) {
    for (let span = spans.firsts[cell]; span !== 0; span = fields[span + NEXT]) count++
  }
  const [cells, tops, ceilings, steps, triangles, topTriangles] = Array.from({ length: 6 }, () => new Int32Array(count))
  const rises = Int32Array.from({ length: 901 }, (_, slope) =>
    slope > STEEPEST_SLOPE ? 0 : Math.ceil((Math.tan((slope * Math.PI) / 1800) * settings.cellSize) / settings.unit),
  )
  const [slopes, isInside, neighbours] = [
    new Uint16Array(count),
    new Uint8Array(count),
    new Int32Array(4 * count).fill(-1),
  ]
  for (let cell = 0, ground = 0; cell < spans.firsts.length; cell++) {
    let above = 0
    for (let span = spans.firsts[cell]; span !== 0; span = fields[span + NEXT]) above += fields[span + WINDING]
    for (let span = spans.firsts[cell]; span !== 0; span = fields[span + NEXT], ground++) {
      const lip = fields[span + TOP] - fields[span + REST]
      const isSteppedOver = lip <= settings.step
      cells[ground] = cell
      tops[ground] = fields[span + TOP]
      ceilings[ground] = fields[span + NEXT] === 0 ? ENDLESS : fields[fields[span + NEXT] + BOTTOM]
      topTriangles[ground] = fields[span + TOP_TRIANGLE]
      triangles[ground] = isSteppedOver ? fields[span + REST_TRIANGLE] : topTriangles[ground]
      slopes[ground] = spans.slopes[triangles[ground]]
      steps[ground] = isSteppedOver ? lip : 0
      isInside[ground] = +((above -= fields[span + WINDING]) > 0)
    }
  }
  const grounds = {
    settings,
    firsts,
    cells,
    tops,
    ceilings,
    slopes,
    steps,
    triangles,
    topTriangles,
    isInside,
    neighbours,
    rises,
  }
  for (let ground = 0; ground < count; ground++) meetNeighbours(grounds, spans, ground)
  return grounds
}

/** Visits each ground and each of its neighbours. */
export function forEachPassage({ neighbours }: Grounds, visit: (from: number, to: number) => void): void {
  for (let at = 0; at < neighbours.length; at++) if (neighbours[at] >= 0) visit(at >> 2, neighbours[at])
}

/** Cuts off what no agent has a use for: specks, the insides of solids, and the backs of ceilings. Returns 1 for the rest. */
export function keepUseful(grounds: Grounds, { looksUp }: Spans): Uint8Array {
  const { tops, isInside, triangles, neighbours, settings } = grounds
  const pieces = createSets(tops.length)
  forEachPassage(grounds, (from, to) => pieces[from] !== pieces[to] && joinSets(pieces, from, to))
  const count = numberSets(pieces)
  const [sizes, inside, useful] = [0, 0, 0].map(() => new Int32Array(count))
  for (let ground = 0; ground < tops.length; ground++) {
    sizes[pieces[ground]]++
    inside[pieces[ground]] += isInside[ground]
    if (looksUp[triangles[ground]] && isStoodOn(grounds, ground)) useful[pieces[ground]]++
  }
  const isKept = new Uint8Array(tops.length)
  for (let ground = 0; ground < tops.length; ground++) {
    const piece = pieces[ground]
    if (useful[piece] >= settings.speck && inside[piece] < 0.9 * sizes[piece]) isKept[ground] = 1
    else neighbours.fill(-1, 4 * ground, 4 * ground + 4)
  }
  return isKept
}
