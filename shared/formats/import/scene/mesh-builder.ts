/** Gathers a scene's triangles, within the limits. */
import { InputError } from '../../../base/input-error'
import { checkLimit, LIMITS } from '../../../base/limits'
import { withRoom } from '../../../base/lists'
import { SCENE_LIMITS, type SceneMesh } from '../../../scene/mesh'

/** For what has no colour of its own, or only a texture. */
const PLAIN_COLOUR = 0xb4b0a6

export interface MeshBuilder extends Omit<SceneMesh, 'empties'> {
  vertexCount: number
  triangleCount: number
}

export function createMeshBuilder(): MeshBuilder {
  return {
    positions: new Float64Array(0),
    corners: new Uint32Array(0),
    partIndexes: new Uint32Array(0),
    parts: [],
    vertexCount: 0,
    triangleCount: 0,
  }
}

/** The rest of a longer name is dropped, so that a level can hold it. */
export const shortName = (name: string): string => name.slice(0, LIMITS.idLength)

export function checkPartCount(count: number): void {
  checkLimit(count, 4 * SCENE_LIMITS.nodes, 'the number of objects, counting each of their materials')
}

export function checkMeshSize(triangles: number, vertices: number): void {
  checkLimit(triangles, SCENE_LIMITS.triangles, 'the number of triangles')
  checkLimit(vertices, SCENE_LIMITS.vertices, 'the number of vertices')
}

export const shownColour = (colour = 0xffffff): number => (colour === 0xffffff ? PLAIN_COLOUR : colour)

export function addPart({ parts }: MeshBuilder, names: string[], material: string, colour?: number): number {
  checkPartCount(parts.length + 1)
  return (
    parts.push({
      names,
      material,
      colour: shownColour(colour),
      triangleCount: 0,
    }) - 1
  )
}

export function addVertex(builder: MeshBuilder, x: number, y: number, z: number): void {
  if (!(Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= LIMITS.magnitude))
    throw new InputError(`a vertex needs three finite numbers, of at most ${LIMITS.magnitude}`)
  const at = 3 * builder.vertexCount++
  checkMeshSize(0, builder.vertexCount)
  const positions = (builder.positions = withRoom(builder.positions, at + 3, Float64Array))
  positions[at] = x
  positions[at + 1] = y
  positions[at + 2] = z
}

export function addTriangle(builder: MeshBuilder, a: number, b: number, c: number, part: number): void {
  const at = builder.triangleCount++
  checkMeshSize(builder.triangleCount, 0)
  const corners = (builder.corners = withRoom(builder.corners, 3 * at + 3, Uint32Array))
  corners[3 * at] = a
  corners[3 * at + 1] = b
  corners[3 * at + 2] = c
  builder.partIndexes = withRoom(builder.partIndexes, at + 1, Uint32Array)
  builder.partIndexes[at] = part
  builder.parts[part].triangleCount++
}

export function finishMesh(
  { positions, corners, partIndexes, parts, vertexCount, triangleCount }: MeshBuilder,
  empties: SceneMesh['empties'],
): SceneMesh {
  if (triangleCount === 0) throw new InputError('the scene has no triangles')
  return {
    positions: positions.subarray(0, 3 * vertexCount),
    corners: corners.subarray(0, 3 * triangleCount),
    partIndexes: partIndexes.subarray(0, triangleCount),
    parts,
    empties,
  }
}
