/** One mesh of one primitive, since that is what path-finding libraries take. */
import { strToU8 } from 'fflate'
import type { NavMesh } from '../../navmesh/types'
import { toBase64 } from '../../pathmap/packing'
import { extensionOf } from '../source-file'
import type { ExportFormat } from './format'
import { costNotes, fixedDoorNotes, type MeshRegion } from './mesh'
import { modelToExport } from './model'
import { noteNaming } from './notes'
import type { EngineSpace, Faces } from './space'

const GL = { float: 5126, unsignedInt: 5125, arrayBuffer: 34962, elementArrayBuffer: 34963 }
const GLB = { magic: 0x46546c67, version: 2, json: 0x4e4f534a, binary: 0x004e4942 }
/** Of a vertex, and of a triangle. */
const ITEM_BYTES = 12
/** A multiple of 3, so that no chunk of base64 but the last is padded. */
const CHUNK_BYTES = 3 << 14

/** The positions and then the indices. */
function packFaces({ vertices, faces }: Faces): Uint8Array {
  const view = new DataView(new ArrayBuffer(ITEM_BYTES * (vertices.length + faces.length)))
  let at = 0
  for (const vertex of vertices) for (const value of vertex) view.setFloat32(4 * at++, value, true)
  for (const face of faces) for (const vertex of face) view.setUint32(4 * at++, vertex, true)
  return new Uint8Array(view.buffer)
}

function describeFaces({ vertices, faces }: Faces): object {
  const bound = (pick: (a: number, b: number) => number): number[] =>
    vertices.reduce<number[]>((most, each) => most.map((value, axis) => pick(value, each[axis])), vertices[0])
  const [min, max] = [Math.min, Math.max].map((pick) => bound(pick).map(Math.fround))
  const split = ITEM_BYTES * vertices.length
  return {
    meshes: [{ name: 'navmesh', primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      { bufferView: 0, componentType: GL.float, type: 'VEC3', count: vertices.length, min, max },
      { bufferView: 1, componentType: GL.unsignedInt, type: 'SCALAR', count: 3 * faces.length },
    ],
    bufferViews: [
      { buffer: 0, byteLength: split, target: GL.arrayBuffer },
      { buffer: 0, byteOffset: split, byteLength: ITEM_BYTES * faces.length, target: GL.elementArrayBuffer },
    ],
  }
}

/** What glTF has no place for. Loaders hand it over, three.js as the mesh's `userData`. */
function extrasOf(mesh: NavMesh, regions: readonly MeshRegion[], { place, axes }: EngineSpace): object {
  let next = 0
  return {
    agent: mesh.agent,
    regions: regions.map(({ floor, area, cost, doors, polygons }) => {
      const triangleCount = polygons.reduce((sum, { triangles }) => sum + triangles.length / 3, 0)
      return { floor, area, cost, doors, firstTriangle: (next += triangleCount) - triangleCount, triangleCount }
    }),
    links: mesh.links.map(({ id, from, to, cost, oneWay }) => {
      return { id, from: place(from), to: place(to), cost: cost * axes.scale, oneWay }
    }),
  }
}

function* textFile(document: object, bytes: Uint8Array): Iterable<string> {
  yield JSON.stringify(document).slice(0, -1)
  if (bytes.length > 0) {
    yield `,"buffers":[{"byteLength":${bytes.length},"uri":"data:application/octet-stream;base64,`
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield toBase64(bytes.subarray(at, at + CHUNK_BYTES))
    yield '"}]'
  }
  yield '}\n'
}

function binaryFile(document: object, bytes: Uint8Array): Uint8Array {
  const hasBytes = bytes.length > 0
  const json = strToU8(JSON.stringify({ ...document, buffers: hasBytes ? [{ byteLength: bytes.length }] : undefined }))
  const jsonEnd = 20 + 4 * Math.ceil(json.length / 4)
  const file = new Uint8Array(jsonEnd + (hasBytes ? 8 + bytes.length : 0))
  const setWords = (at: number, words: number[]): void =>
    words.forEach((word, index) => new DataView(file.buffer).setUint32(at + 4 * index, word, true))
  setWords(0, [GLB.magic, GLB.version, file.length, jsonEnd - 20, GLB.json])
  file.fill(' '.charCodeAt(0), 20, jsonEnd).set(json, 20)
  if (!hasBytes) return file
  setWords(jsonEnd, [bytes.length, GLB.binary])
  file.set(bytes, jsonEnd + 8)
  return file
}

export const gltfFormat: ExportFormat = {
  id: 'gltf',
  label: 'glTF',
  summary: 'The navmesh as triangles, for three.js, Unity or Blender.',
  extension: 'gltf',
  variants: [
    { extension: 'gltf', label: 'Text' },
    { extension: 'glb', label: 'Binary' },
  ],
  perAgent: true,
  hasAxes: true,
  write(request) {
    const { mesh, space, regions, placed, notes } = modelToExport(request)
    const hasGround = placed.faces.length > 0
    const document = {
      asset: { version: '2.0', generator: 'Navpaint' },
      scene: 0,
      scenes: [{ nodes: [0] }],
      nodes: [{ name: 'navmesh', mesh: hasGround ? 0 : undefined, extras: extrasOf(mesh, regions, space) }],
      ...(hasGround && describeFaces(placed)),
    }
    const writeFile = extensionOf(request.path ?? '') === 'glb' ? binaryFile : textFile
    return {
      content: writeFile(document, packFaces(placed)),
      notes: [
        ...notes,
        ...costNotes(regions, "glTF has no costs: they are only in the node's extras, which path finders ignore."),
        ...fixedDoorNotes(mesh),
        ...noteNaming("glTF has no links, so these are only in the node's extras", mesh.links),
      ],
    }
  },
}
