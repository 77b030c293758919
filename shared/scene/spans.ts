/** Rasterises triangles into a column of solid spans for each cell, as Recast does. */
import { checkLimit } from '../base/limits'
import { withRoom } from '../base/lists'
import { SCENE_LIMITS, type SceneMesh } from './mesh'
import { INSET, type GroundSettings } from './settings'

/** The fields of a span. Its `REST` is its highest gentle face, on which an agent may stand under something steep. */
export const BOTTOM = 0
export const TOP = 1
export const TOP_TRIANGLE = 2
export const REST = 3
export const REST_TRIANGLE = 4
/** The faces over the cell's middle that look up, less those that look down. */
export const WINDING = 5
export const NEXT = 6
const FIELDS = 7
const NO_REST = -(2 ** 30)
/** Faces within so many units of each other lie in one plane. */
const COPLANAR = 2
/** Off the cell's centre, which the edges of a regular mesh would pass through. */
const SAMPLE = { x: 0.5137, y: 0.5291 }

export interface Spans {
  /** By cell, where its lowest span begins in `fields`; 0 if it has none. */
  firsts: Int32Array
  fields: Int32Array
  used: number
  /** By triangle, in tenths of a degree, and whether it looks up. */
  slopes: Uint16Array
  looksUp: Uint8Array
  /** Of faces in one plane, the one that ranks higher shows. */
  ranks: Uint8Array
  settings: GroundSettings
}

function absorb(
  { fields, slopes, ranks }: Spans,
  span: number,
  top: number,
  triangle: number,
  rest: number,
  restTriangle: number,
): void {
  if (
    top > fields[span + TOP] ||
    (top === fields[span + TOP] && slopes[triangle] < slopes[fields[span + TOP_TRIANGLE]])
  ) {
    fields[span + TOP] = top
    fields[span + TOP_TRIANGLE] = triangle
  }
  const above = rest - fields[span + REST]
  const outranks = ranks[restTriangle] - ranks[fields[span + REST_TRIANGLE]]
  if (above > COPLANAR || (above >= -COPLANAR && (outranks || above) > 0)) fields[span + REST_TRIANGLE] = restTriangle
  if (above > 0) fields[span + REST] = rest
}

function addSpan(spans: Spans, cell: number, bottom: number, top: number, triangle: number, winding: number): void {
  const { firsts, settings } = spans
  const gap = settings.leastHeadroom
  const rest = spans.slopes[triangle] <= settings.slope ? top : NO_REST
  let { fields } = spans
  let below = 0
  let span = firsts[cell]
  for (; span !== 0 && fields[span + TOP] + gap <= bottom; span = fields[span + NEXT]) below = span
  if (span === 0 || top + gap <= fields[span + BOTTOM]) {
    const added = spans.used
    if ((spans.used += FIELDS) > fields.length) {
      checkLimit(spans.used / FIELDS, SCENE_LIMITS.spans, 'the number of solid layers in all cells')
      fields = spans.fields = withRoom(fields, spans.used, Int32Array)
    }
    fields[added + BOTTOM] = bottom
    fields[added + TOP] = top
    fields[added + REST] = rest
    fields[added + TOP_TRIANGLE] = fields[added + REST_TRIANGLE] = triangle
    fields[added + WINDING] = winding
    fields[added + NEXT] = span
    if (below === 0) firsts[cell] = added
    else fields[below + NEXT] = added
    return
  }
  if (bottom < fields[span + BOTTOM]) fields[span + BOTTOM] = bottom
  fields[span + WINDING] += winding
  absorb(spans, span, top, triangle, rest, triangle)
  for (let next; (next = fields[span + NEXT]) !== 0 && fields[span + TOP] + gap > fields[next + BOTTOM];) {
    absorb(
      spans,
      span,
      fields[next + TOP],
      fields[next + TOP_TRIANGLE],
      fields[next + REST],
      fields[next + REST_TRIANGLE],
    )
    fields[span + WINDING] += fields[next + WINDING]
    fields[span + NEXT] = fields[next + NEXT]
  }
}

/** The triangle at hand: x and y in cells and z in units, three numbers a corner; and its part in one row, as x and z. */
interface Raster {
  corners: Float64Array
  strip: Float64Array
  stripEnd: number
  /** The lowest and the highest z of the strip at one x. */
  section: Float64Array
}

function clipToRow(raster: Raster, upper: number, lower: number): void {
  const { corners, strip } = raster
  let end = 0
  for (let a = 6, b = 0; b < 9; a = b, b += 3) {
    const fromY = corners[a + 1]
    const toY = corners[b + 1]
    for (let side = 0; side < 2; side++) {
      const y = (side === 0) === fromY < toY ? upper : lower
      if (!((fromY < y && toY > y) || (fromY > y && toY < y))) continue
      const share = (y - fromY) / (toY - fromY)
      strip[end++] = corners[a] + (corners[b] - corners[a]) * share
      strip[end++] = corners[a + 2] + (corners[b + 2] - corners[a + 2]) * share
    }
    if (toY < upper || toY > lower) continue
    strip[end++] = corners[b]
    strip[end++] = corners[b + 2]
  }
  raster.stripEnd = end
}

function cutStrip({ strip, stripEnd, section }: Raster, x: number): void {
  let low = Infinity
  let high = -Infinity
  for (let a = stripEnd - 2, b = 0; b < stripEnd; a = b, b += 2) {
    if (strip[a] < x === strip[b] < x) continue
    const z = strip[a + 1] + ((strip[b + 1] - strip[a + 1]) * (x - strip[a])) / (strip[b] - strip[a])
    if (z < low) low = z
    if (z > high) high = z
  }
  section[0] = low
  section[1] = high
}

/** The first and the last cell that a range takes, within `count`. One that is thinner than the inset takes one. */
const firstCell = (least: number, most: number, count: number): number =>
  Math.max(0, Math.min(count - 1, Math.floor(Math.min(least + INSET, (least + most) / 2))))
const lastCell = (first: number, most: number, count: number): number =>
  Math.max(first, Math.min(count - 1, Math.ceil(most - INSET) - 1))

function addRow(spans: Spans, raster: Raster, row: number, triangle: number): void {
  const { corners, strip, stripEnd, section } = raster
  const { columns } = spans.settings
  let least = Infinity
  let most = -Infinity
  for (let at = 0; at < stripEnd; at += 2) {
    if (strip[at] < least) least = strip[at]
    if (strip[at] > most) most = strip[at]
  }
  let coveredFrom = Infinity
  let coveredTo = -Infinity
  for (let a = 6, b = 0, y = row + SAMPLE.y; b < 9; a = b, b += 3) {
    if (corners[a + 1] < y === corners[b + 1] < y) continue
    const x =
      corners[a] + ((corners[b] - corners[a]) * (y - corners[a + 1])) / (corners[b + 1] - corners[a + 1]) - SAMPLE.x
    if (x < coveredFrom) coveredFrom = x
    if (x > coveredTo) coveredTo = x
  }
  const winding = spans.looksUp[triangle] ? 1 : -1
  const first = firstCell(least, most, columns)
  const last = lastCell(first, most, columns)
  section[0] = Infinity
  section[1] = -Infinity
  for (let column = first; column <= last; column++) {
    let low = section[0]
    let high = section[1]
    if (column < last) cutStrip(raster, column + 1)
    if (section[0] < low) low = section[0]
    if (section[1] > high) high = section[1]
    for (let at = 0; at < stripEnd; at += 2) {
      if ((column > first && strip[at] < column) || (column < last && strip[at] > column + 1)) continue
      if (strip[at + 1] < low) low = strip[at + 1]
      if (strip[at + 1] > high) high = strip[at + 1]
    }
    const isCovered = column >= coveredFrom && column < coveredTo
    if (low <= high)
      addSpan(spans, row * columns + column, Math.round(low), Math.round(high), triangle, isCovered ? winding : 0)
  }
}

/** Each triangle's normal, in the level's space and as long as twice its area. */
export function forEachNormal(
  { positions, corners }: SceneMesh,
  visit: (triangle: number, x: number, y: number, z: number) => void,
): void {
  for (let at = 0; at < corners.length; at += 3) {
    const a = 3 * corners[at]
    const b = 3 * corners[at + 1]
    const c = 3 * corners[at + 2]
    const ux = positions[c] - positions[a]
    const uy = positions[c + 1] - positions[a + 1]
    const uz = positions[c + 2] - positions[a + 2]
    const vx = positions[b] - positions[a]
    const vy = positions[b + 1] - positions[a + 1]
    const vz = positions[b + 2] - positions[a + 2]
    visit(at / 3, uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx)
  }
}

/** Refuses what would take too long. Returns -1 for a scene that is inside out, in which hardly a face looks up. */
function surveyFaces(mesh: SceneMesh, { cellSize }: GroundSettings): number {
  let [up, down, covered] = [0, 0, 0]
  forEachNormal(mesh, (_triangle, _x, _y, z) => {
    if (z > 0) up += z
    else down -= z
  })
  for (let at = 0, { positions, corners } = mesh; at < corners.length; at++) {
    const from = 3 * corners[at]
    const to = 3 * corners[at % 3 === 2 ? at - 2 : at + 1]
    covered += (Math.abs(positions[to] - positions[from]) + Math.abs(positions[to + 1] - positions[from + 1])) / 2
  }
  checkLimit(
    covered / cellSize + (up + down) / 2 / cellSize ** 2,
    SCENE_LIMITS.coveredCells,
    'the number of cells under all triangles',
  )
  return up < down / 10 ? -1 : 1
}

/** `isPainted` is by part. */
export function rasterise(mesh: SceneMesh, settings: GroundSettings, isPainted: readonly boolean[]): Spans {
  const { cellSize, columns, rows, unit } = settings
  const facing = surveyFaces(mesh, settings)
  const count = mesh.partIndexes.length
  const spans: Spans = {
    firsts: new Int32Array(columns * rows),
    fields: new Int32Array(FIELDS * (columns * rows + 1)),
    used: FIELDS,
    slopes: new Uint16Array(count),
    looksUp: new Uint8Array(count),
    ranks: new Uint8Array(count),
    settings,
  }
  const raster = {
    corners: new Float64Array(9),
    strip: new Float64Array(18),
    stripEnd: 0,
    section: new Float64Array(2),
  }
  const { corners } = raster
  forEachNormal(mesh, (triangle, x, y, z) => {
    const flat = Math.sqrt(x * x + y * y)
    if (flat === 0 && z === 0) return
    spans.slopes[triangle] = Math.round((Math.atan2(flat, Math.abs(z)) * 1800) / Math.PI)
    spans.looksUp[triangle] = +(z * facing > 0)
    spans.ranks[triangle] = 2 * spans.looksUp[triangle] + +isPainted[mesh.partIndexes[triangle]]
    // A wall that stands on a border between cells takes the one behind it.
    const back = spans.slopes[triangle] === 900 ? (0.9 * INSET * facing) / flat : 0
    for (let at = 0; at < 3; at++) {
      const vertex = 3 * mesh.corners[3 * triangle + at]
      corners[3 * at] = (mesh.positions[vertex] - settings.x) / cellSize - x * back
      corners[3 * at + 1] = (mesh.positions[vertex + 1] - settings.y) / cellSize - y * back
      corners[3 * at + 2] = mesh.positions[vertex + 2] / unit
    }
    const bottom = Math.max(corners[1], corners[4], corners[7])
    const first = firstCell(Math.min(corners[1], corners[4], corners[7]), bottom, rows)
    for (let row = first, last = lastCell(first, bottom, rows); row <= last; row++) {
      clipToRow(raster, row === first ? -Infinity : row, row === last ? Infinity : row + 1)
      addRow(spans, raster, row, triangle)
    }
  })
  return spans
}
