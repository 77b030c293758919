/** The numbers that a glTF document points to. */
import { MeshoptDecoder } from 'meshoptimizer/decoder'
import { InputError, within } from '../../../base/input-error'
import { parseJson } from '../../../base/json'
import { checkLimit } from '../../../base/limits'
import { fromBase64 } from '../../../base/packing'
import { parseWith } from '../../../base/validation'
import { SCENE_LIMITS } from '../../../scene/mesh'
import { FILE_LIMITS } from '../../limits'
import type { SourceFile } from '../../source-file'
import { decodeText, textStart } from '../../text'
import { gltfSchema, itemOf, type Gltf, type GltfAccessor } from './gltf-schema'

await MeshoptDecoder.ready

const GLB_MAGIC = 0x46546c67
const CHUNKS = { json: 0x4e4f534a, binary: 0x004e4942 }

/** By component type: its size, how it is read, and the value that a normalised 1 has. */
const COMPONENTS = {
  5120: [1, 'getInt8', 127],
  5121: [1, 'getUint8', 255],
  5122: [2, 'getInt16', 32767],
  5123: [2, 'getUint16', 65535],
  5125: [4, 'getUint32', 1],
  5126: [4, 'getFloat32', 1],
} as const
const TYPES: Record<number, string> = { 1: 'SCALAR', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' }
/** Meshopt packs a mesh to about a quarter. */
const MOST_UNPACKED = 4 * FILE_LIMITS.scene

export interface GltfData {
  gltf: Gltf
  file: SourceFile
  /** A GLB's own buffer. */
  binary: Uint8Array | undefined
  buffers: Map<number, Uint8Array>
  unpacked: Map<number, Uint8Array>
  unpackedBytes: number
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

function chunksOf(bytes: Uint8Array): Map<number, Uint8Array> {
  const view = viewOf(bytes)
  if (view.getUint32(4, true) !== 2) throw new InputError('is not version 2 of GLB; export the scene as glTF 2')
  const length = view.getUint32(8, true)
  if (length > bytes.length) throw new InputError(`is cut short: it has ${bytes.length} of ${length} bytes`)
  const chunks = new Map<number, Uint8Array>()
  for (let at = 12; at + 8 <= length;) {
    const [end, type] = [at + 8 + view.getUint32(at, true), view.getUint32(at + 4, true)]
    if (end > length) throw new InputError(`byte ${at}: a chunk runs past the end of the file`)
    if (!chunks.has(type)) chunks.set(type, bytes.subarray(at + 8, end))
    at = end
  }
  return chunks
}

/** A GLB is known by its first bytes, since people rename files. */
export function openGltf(file: SourceFile): GltfData {
  const { bytes } = file
  const chunks = bytes.length >= 12 && viewOf(bytes).getUint32(0, true) === GLB_MAGIC ? chunksOf(bytes) : undefined
  const json = chunks ? chunks.get(CHUNKS.json) : textStart(bytes).startsWith('{') && bytes
  if (!json) throw new InputError('is neither a GLB file nor the JSON of a glTF file')
  const gltf = parseWith(gltfSchema, parseJson(decodeText(json).replaceAll('\0', '')))
  return { gltf, file, binary: chunks?.get(CHUNKS.binary), buffers: new Map(), unpacked: new Map(), unpackedBytes: 0 }
}

function readBuffer({ gltf, file, binary }: GltfData, index: number): Uint8Array {
  const { uri } = itemOf(gltf, 'buffers', index)
  return within(`buffers[${index}]`, () => {
    if (uri?.startsWith('data:')) return fromBase64(uri.slice(uri.indexOf(',') + 1))
    // Some exporters leave a name as it is, with any percent sign in it.
    if (uri !== undefined)
      return file.open(
        uri.replace(/(%[\da-f]{2})+/gi, (codes) =>
          decodeText(Uint8Array.from(codes.split('%').slice(1), (code) => parseInt(code, 16))),
        ),
        'scene',
      ).bytes
    if (!binary) throw new InputError('names no file, and there is no binary chunk')
    return binary
  })
}

function bytesIn(data: GltfData, { buffer, byteOffset, byteLength }: Gltf['bufferViews'][0]): Uint8Array {
  const bytes = data.buffers.get(buffer) ?? readBuffer(data, buffer)
  data.buffers.set(buffer, bytes)
  if (byteOffset + byteLength > bytes.length)
    throw new InputError(
      `buffers[${buffer}] is cut short: it has ${bytes.length} bytes, and ${byteOffset + byteLength} are needed`,
    )
  return bytes.subarray(byteOffset, byteOffset + byteLength)
}

export function viewBytes(data: GltfData, index: number): Uint8Array {
  const view = itemOf(data.gltf, 'bufferViews', index)
  const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression
  if (!packed) return bytesIn(data, view)
  const known = data.unpacked.get(index)
  if (known) return known
  const { count, byteStride, mode, filter } = packed
  data.unpackedBytes += count * byteStride
  checkLimit(data.unpackedBytes, MOST_UNPACKED, `bufferViews[${index}]: the number of unpacked bytes`)
  const source = bytesIn(data, { ...packed, byteStride: undefined })
  const bytes = new Uint8Array(count * byteStride)
  try {
    MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, source, mode, filter)
  } catch {
    throw new InputError(`bufferViews[${index}]: the meshopt data is damaged`)
  }
  data.unpacked.set(index, bytes)
  return bytes
}

function readNumbers(data: GltfData, from: Omit<GltfAccessor, 'type'>, size: number): Float64Array {
  const { bufferView, byteOffset, componentType, normalized, count } = from
  if (bufferView === undefined || count === 0) return new Float64Array(count * size)
  const [bytes, getter, one] = COMPONENTS[componentType]
  const stride = itemOf(data.gltf, 'bufferViews', bufferView).byteStride || size * bytes
  const view = viewOf(viewBytes(data, bufferView))
  if (byteOffset + (count - 1) * stride + size * bytes > view.byteLength)
    throw new InputError(`runs past the end of bufferViews[${bufferView}]`)
  const numbers = new Float64Array(count * size)
  const read = view[getter].bind(view)
  for (let item = 0, at = 0; item < count; item++) {
    for (let part = 0; part < size; part++) {
      const value = read(byteOffset + item * stride + part * bytes, true)
      numbers[at++] = normalized ? Math.max(value / one, -1) : value
    }
  }
  return numbers
}

/** `size` numbers for each of its items. */
export function readAccessor(data: GltfData, index: number, size: number): Float64Array {
  const accessor = itemOf(data.gltf, 'accessors', index)
  return within(`accessors[${index}]`, () => {
    const { sparse, type, count } = accessor
    if (type !== TYPES[size]) throw new InputError(`must be a ${TYPES[size]} here`)
    checkLimit(count * size, 3 * SCENE_LIMITS.vertices, 'the number of values')
    checkLimit(sparse?.count ?? 0, count, 'sparse.count')
    const numbers = readNumbers(data, accessor, size)
    if (!sparse) return numbers
    const values = readNumbers(data, { ...accessor, ...sparse.values, count: sparse.count }, size)
    readNumbers(data, { ...sparse.indices, count: sparse.count, normalized: false }, 1).forEach((item, at) => {
      if (!(item >= 0 && item < count)) throw new InputError(`sparse.indices[${at}] is past its last item`)
      numbers.set(values.subarray(at * size, (at + 1) * size), item * size)
    })
    return numbers
  })
}

/** The value that a normalised 1 has in an accessor; 1 if it is not normalised. */
export const fullScaleOf = ({ normalized, componentType }: GltfAccessor): number =>
  normalized ? COMPONENTS[componentType][2] : 1
