/** A scene as a picture from above, with a pixel to a cell. */
import type { PlacedGround } from '../level/types'
import { groundCellAt } from '../surface/placed-ground'
import { isGround, unpackGround } from '../surface/scene-ground'
import { ENDLESS } from './grounds'
import type { SceneMesh } from './mesh'
import { cellCentre, type GroundSettings } from './settings'
import { BOTTOM, forEachNormal, NEXT, rasterise, REST, REST_TRIANGLE, TOP, TOP_TRIANGLE, type Spans } from './spans'

export interface SceneView {
  mesh: SceneMesh
  spans: Spans
  /** By triangle, out of 256. */
  light: Uint16Array
}

/** From the upper left, as the editor shades hills. */
const SUN = { x: -0.45, y: -0.45, z: 0.77 }
/** What is cut through, such as a wall, is this much darker. */
const CUT = 0.45
/** And so is an edge, without which stairs and the tops of crates would be lit just as the ground is. */
const EDGE = 0.8

export function viewScene(mesh: SceneMesh, settings: GroundSettings): SceneView {
  const light = new Uint16Array(mesh.partIndexes.length)
  forEachNormal(mesh, (triangle, x, y, z) => {
    const facing = ((x * SUN.x + y * SUN.y + z * SUN.z) * (z < 0 ? -1 : 1)) / Math.hypot(x, y, z)
    light[triangle] = 256 * (0.45 + 0.62 * Math.max(0, facing))
  })
  return {
    mesh,
    spans: rasterise(
      mesh,
      settings,
      mesh.parts.map(() => false),
    ),
    light,
  }
}

/** Four bytes a pixel. With a floor's ground, what lies above that is cut away. */
export function drawFromAbove(
  { mesh, spans, light }: SceneView,
  ground?: PlacedGround,
): { columns: number; rows: number; samples: Uint8ClampedArray } {
  const { firsts, fields, settings } = spans
  const { columns, rows, unit, height } = settings
  const grids = ground && unpackGround(ground, ground.columns, ground.rows)
  const samples = new Uint8ClampedArray(4 * columns * rows)
  const shown = new Float32Array(firsts.length).fill(NaN)
  let level = grids ? ((grids.tops[grids.kinds.findIndex(isGround)] ?? 0) * ground.unit) / unit : ENDLESS
  for (let cell = 0; cell < firsts.length; cell++) {
    const at = ground ? groundCellAt(ground, cellCentre(settings, cell)) : -1
    const isOnGround = ground !== undefined && grids !== undefined && isGround(grids.kinds[at])
    if (isOnGround) level = (grids.tops[at] * ground.unit) / unit
    const cut = level + (isOnGround ? 1 : height / 2)
    let span = firsts[cell]
    if (span === 0) continue
    while (fields[span + NEXT] !== 0 && fields[fields[span + NEXT] + BOTTOM] <= cut) span = fields[span + NEXT]
    const triangle = fields[span + (fields[span + REST] === fields[span + TOP] ? REST_TRIANGLE : TOP_TRIANGLE)]
    const { colour } = mesh.parts[mesh.partIndexes[triangle]]
    const top = (shown[cell] = fields[span + TOP])
    const differs = (other: number): boolean => Math.abs(top - shown[other]) * unit > settings.cellSize
    const isEdge = (cell % columns > 0 && differs(cell - 1)) || differs(cell - columns)
    const shade = (light[triangle] / 256) * (top > cut ? CUT : isEdge ? EDGE : 1)
    for (let channel = 0; channel < 3; channel++)
      samples[4 * cell + channel] = ((colour >> (16 - 8 * channel)) & 255) * shade
    samples[4 * cell + 3] = 255
  }
  return { columns, rows, samples }
}
