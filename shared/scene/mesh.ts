/** A 3D scene as triangles in one space. */
import type { Vector } from '../level/axes'

/** The triangles of one object that have one material. */
export interface ScenePart {
  /** The object's own name first, and then those of what holds it. */
  names: string[]
  material: string
  /** As 0xRRGGBB. */
  colour: number
  triangleCount: number
}

export interface SceneMesh {
  /** x, y and z of each vertex. */
  positions: Float64Array
  /** Three vertices for each triangle. In a file's own space they run anticlockwise, seen from the front. */
  corners: Uint32Array
  /** By triangle. */
  partIndexes: Uint32Array
  parts: ScenePart[]
  /** The named nodes that hold nothing. */
  empties: (Vector & { name: string })[]
}

export type UpAxis = 'y' | 'z'

/** Scenes past these are refused before memory is taken. docs/limits.md explains them. */
export const SCENE_LIMITS = {
  /** With every instance counted. */
  triangles: 20_000_000,
  vertices: 30_000_000,
  nodes: 500_000,
  /** In the level. */
  cells: 4096 * 4096,
  /** Solid stretches in all the cells' columns. */
  spans: 2 ** 25,
  /** Cells under all the triangles, each counted for itself. */
  coveredCells: 2 ** 30,
  /** Cells of the level, times its floors. */
  floorCells: 2 ** 26,
} as const

/** A scene is right-handed, so this mirrors it: the level has x east, y south and z up. */
function toLevelSpace({ x, y, z }: Vector, up: UpAxis, scale: number): Vector {
  return up === 'y' ? { x: x * scale, y: z * scale, z: y * scale } : { x: x * scale, y: 0 - y * scale, z: z * scale }
}

/** The triangles of the parts that `keeps`, in the level's space. */
export function placeMesh(mesh: SceneMesh, up: UpAxis, scale: number, keeps: readonly boolean[]): SceneMesh {
  const positions = new Float64Array(mesh.positions.length)
  for (let at = 0; at < positions.length; at += 3) {
    const { x, y, z } = toLevelSpace(
      { x: mesh.positions[at], y: mesh.positions[at + 1], z: mesh.positions[at + 2] },
      up,
      scale,
    )
    positions[at] = x
    positions[at + 1] = y
    positions[at + 2] = z
  }
  const empties = mesh.empties.map((empty) => ({ name: empty.name, ...toLevelSpace(empty, up, scale) }))
  if (!keeps.includes(false)) return { ...mesh, positions, empties }
  const corners = mesh.corners.filter((_, at) => keeps[mesh.partIndexes[(at / 3) | 0]])
  return { positions, corners, partIndexes: mesh.partIndexes.filter((part) => keeps[part]), parts: mesh.parts, empties }
}

/** The least and the greatest x, y and z of its triangles. */
export function meshBounds({ positions, corners }: SceneMesh): { least: number[]; most: number[] } {
  const [least, most] = [Infinity, -Infinity].map((start) => [start, start, start])
  for (let at = 0; at < corners.length; at++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * corners[at] + axis]
      if (value < least[axis]) least[axis] = value
      if (value > most[axis]) most[axis] = value
    }
  }
  return { least, most }
}
