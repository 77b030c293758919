import { within } from '../../../base/input-error'
import { gridOf, toWorldPoint, wholeRegion } from '../../../level/grid'
import type { Floor, Level } from '../../../level/types'
import type { SceneMesh } from '../../../scene/mesh'
import { heightAt, sampleHeights } from '../../../surface/heights'
import { createSurface } from '../../../surface/surface'
import { decodeHeights } from '../../image/heights'
import type { Folder } from '../../source-file'

/** A floor's own terrain as triangles, for a scene that was added to it to stand on. */
const GROUND_COLOUR = 0x8fa877
/** Squares along the longer side. */
const MOST_SQUARES = 1024

/** `mesh` is in the level's space. Its parts keep their indexes. */
export function withFloorUnder(
  mesh: SceneMesh,
  level: Level,
  { id, elevation, heightmap }: Floor,
  folder: Folder,
): SceneMesh {
  const grid = gridOf(level)
  const surface = createSurface(grid, { id, elevation }, wholeRegion(grid))
  let pixels = 1
  if (heightmap) {
    const file = folder.open(heightmap.file, 'image')
    const image = within(heightmap.file, () => decodeHeights(file, heightmap.raw))
    surface.heights = sampleHeights(surface, elevation, heightmap, image)
    pixels = Math.min(MOST_SQUARES, Math.max(image.columns, image.rows) - 1)
  }
  const [across, down] = [grid.columns, grid.rows].map((cells) => Math.min(cells, pixels))
  const [firstVertex, firstTriangle, count] = [mesh.positions.length / 3, mesh.partIndexes.length, 2 * across * down]
  const positions = new Float64Array(3 * (firstVertex + (across + 1) * (down + 1)))
  const corners = new Uint32Array(3 * (firstTriangle + count))
  const partIndexes = new Uint32Array(firstTriangle + count).fill(mesh.parts.length)
  positions.set(mesh.positions)
  corners.set(mesh.corners)
  partIndexes.set(mesh.partIndexes)
  for (let row = 0, at = firstVertex, next = 3 * firstTriangle; row <= down; row++) {
    for (let column = 0; column <= across; column++, at++) {
      const point = { x: (column * grid.columns) / across, y: (row * grid.rows) / down }
      const { x, y } = toWorldPoint(grid, point)
      positions.set([x, y, heightAt(surface, point.x, point.y)], 3 * at)
      if (row === down || column === across) continue
      corners.set([at, at + across + 1, at + 1, at + 1, at + across + 1, at + across + 2], next)
      next += 6
    }
  }
  const part = { names: [id], material: '', colour: GROUND_COLOUR, triangleCount: count }
  return { ...mesh, positions, corners, partIndexes, parts: [...mesh.parts, part] }
}
