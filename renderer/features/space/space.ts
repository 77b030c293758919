/** The 3D view's coordinates are cells from the level's corner, with y up, so that a far origin costs no precision. */
import { Vector3 } from 'three'
import type { Grid } from '../../../shared/level/grid'
import type { SpacePoint } from '../../canvas/space-marks'

export function toSpace({ origin, cellSize }: Grid, { x, y, z }: SpacePoint): Vector3 {
  return new Vector3(x - origin.x, z, y - origin.y).divideScalar(cellSize)
}

export function fromSpace({ origin, cellSize }: Grid, { x, y, z }: Vector3): SpacePoint {
  return { x: origin.x + x * cellSize, y: origin.y + z * cellSize, z: y * cellSize }
}
