/** The mesh in an engine's coordinates. */
import { AXES_PRESETS, engineFrame } from '../../level/axes'
import type { Axes } from '../../level/types'
import type { NavMesh, Polygon, Vertex } from '../../navmesh/types'
import { noteIf } from './notes'

export interface EngineSpace {
  axes: Axes
  place: (vertex: Vertex) => Vertex
  /** A polygon's triangles. By the cross product, their normals point up from the ground or down into it. */
  triangles: (polygon: Polygon, normals: 'up' | 'down') => number[][]
}

/** Corners by their places in a list of only the vertices that are used. */
export interface Faces {
  vertices: Vertex[]
  faces: number[][]
}

export function engineSpace(axes: Axes): EngineSpace {
  const { toEngine, mirrors } = engineFrame(axes)
  return {
    axes,
    place([x, y, z]) {
      const placed = toEngine({ x, y, z })
      return [placed.x, placed.y, placed.z]
    },
    triangles({ triangles }, normals) {
      const [second, third] = mirrors === (normals === 'up') ? [2, 1] : [1, 2]
      return Array.from({ length: triangles.length / 3 }, (_, each) => {
        return [triangles[3 * each], triangles[3 * each + second], triangles[3 * each + third]]
      })
    },
  }
}

export function placeFaces(mesh: NavMesh, { place }: EngineSpace, faces: readonly (readonly number[])[]): Faces {
  const vertices: Vertex[] = []
  const numbers = new Map<number, number>()
  const numberOf = (vertex: number): number => {
    if (!numbers.has(vertex)) numbers.set(vertex, vertices.push(place(mesh.vertices[vertex])) - 1)
    return numbers.get(vertex) as number
  }
  return { vertices, faces: faces.map((face) => face.map(numberOf)) }
}

/** glTF and OBJ are right-handed: left-handed numbers in them would show the level mirrored. */
export function modelSpace(own: Axes | undefined): { space: EngineSpace; notes: string[] } {
  const usual = { ...AXES_PRESETS['three.js 3D'], scale: own?.scale ?? 1 }
  if (!own) return { space: engineSpace(usual), notes: [] }
  const { mirrors: isRightHanded } = engineFrame(own)
  if (isRightHanded) {
    const note = "Readers take y to be up, and the level's axes do not: the mesh will stand on its side or its head."
    return { space: engineSpace(own), notes: noteIf(own.y !== 'up', note) }
  }
  if (own.y !== 'up') {
    const note = "This format is right-handed and the level's axes are not, so it has x east, y up and z south."
    return { space: engineSpace(usual), notes: [note] }
  }
  const opposite = { east: 'west', west: 'east', north: 'south', south: 'north', up: 'down', down: 'up' } as const
  const note =
    "This format is right-handed and the level's axes are not, so x is reversed; Unity's import turns it back."
  return { space: engineSpace({ ...own, x: opposite[own.x] }), notes: [note] }
}

/** Engines hold positions as 32-bit floats, which nine digits tell apart. */
export const floatText = (value: number): string => String(Number(value.toPrecision(9)))

export function forEachSide({ vertices, faces }: Faces, visit: (from: Vertex, to: Vertex) => void): void {
  for (const face of faces) face.forEach((from, at) => visit(vertices[from], vertices[face[(at + 1) % face.length]]))
}

export function precisionNotes(parts: readonly Faces[]): string[] {
  let isLost = false
  for (const part of parts) {
    forEachSide(
      part,
      (from, to) => (isLost ||= from.every((each, axis) => Math.fround(each) === Math.fround(to[axis]))),
    )
  }
  return noteIf(isLost, 'Some corners fall together as 32-bit floats: move the level nearer to 0, 0.')
}
