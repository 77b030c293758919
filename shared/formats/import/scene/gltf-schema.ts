/** The parts of a glTF 2 document that hold its triangles. */
import { z } from 'zod'
import { InputError } from '../../../base/input-error'
import { listOf } from '../../../base/validation'
import { SCENE_LIMITS } from '../../../scene/mesh'
import { shortName } from './mesh-builder'

const index = z.int().min(0)
const numbers = (count: number): z.ZodType<number[]> => z.array(z.number()).length(count)
const many = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => listOf(item, 4 * SCENE_LIMITS.nodes).default([])
const name = z.string().transform(shortName).default('')
const inView = { bufferView: index, byteOffset: index.default(0) }
const componentType = z.literal([5120, 5121, 5122, 5123, 5125, 5126], 'is no type of glTF’s')
const attributes = z.record(z.string(), index)

const meshopt = z
  .object({
    buffer: index,
    byteOffset: index.default(0),
    byteLength: index,
    byteStride: index.min(1).max(256),
    count: index,
    mode: z.enum(['ATTRIBUTES', 'TRIANGLES', 'INDICES']),
    filter: z
      .enum(['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR'], 'is no filter of meshopt’s')
      .optional(),
  })
  .optional()

const accessor = z.object({
  bufferView: index.optional(),
  byteOffset: index.default(0),
  componentType,
  normalized: z.boolean().default(false),
  count: index,
  type: z.string(),
  sparse: z
    .object({ count: index, indices: z.object({ ...inView, componentType }), values: z.object(inView) })
    .optional(),
})

const primitive = z.object({
  attributes,
  indices: index.optional(),
  material: index.optional(),
  mode: index.default(4),
  targets: z.array(z.object({ POSITION: index.optional() })).optional(),
  extensions: z
    .object({ KHR_draco_mesh_compression: z.object({ bufferView: index, attributes }).optional() })
    .optional(),
})

const node = z.object({
  name,
  children: many(index),
  mesh: index.optional(),
  camera: index.optional(),
  skin: index.optional(),
  matrix: numbers(16).optional(),
  translation: numbers(3).optional(),
  rotation: numbers(4).optional(),
  scale: numbers(3).optional(),
  extensions: z
    .object({
      EXT_mesh_gpu_instancing: z.object({ attributes }).optional(),
      KHR_lights_punctual: z.unknown().optional(),
    })
    .optional(),
})

export const gltfSchema = z.object({
  asset: z.object({ version: z.string().startsWith('2.', 'must be 2.0; export the scene as glTF 2') }),
  extensionsRequired: many(z.string()),
  scene: index.default(0),
  scenes: many(z.object({ name, nodes: many(index) })),
  nodes: listOf(node, SCENE_LIMITS.nodes).default([]),
  meshes: many(z.object({ name, weights: many(z.number()), primitives: many(primitive) })),
  materials: many(
    z.object({
      name,
      pbrMetallicRoughness: z.object({ baseColorFactor: z.array(z.number()).min(3).optional() }).optional(),
    }),
  ),
  skins: many(z.object({ joints: listOf(index, SCENE_LIMITS.nodes, 1), inverseBindMatrices: index.optional() })),
  accessors: many(accessor),
  bufferViews: many(
    z.object({
      buffer: index,
      byteOffset: index.default(0),
      byteLength: index,
      byteStride: index.optional(),
      extensions: z.object({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }).optional(),
    }),
  ),
  buffers: many(z.object({ uri: z.string().optional() })),
})

export type Gltf = z.infer<typeof gltfSchema>
export type GltfAccessor = z.infer<typeof accessor>
export type GltfPrimitive = z.infer<typeof primitive>
export type GltfNode = z.infer<typeof node>

/** An item that another names by its index. */
export function itemOf<List extends 'nodes' | 'meshes' | 'accessors' | 'bufferViews' | 'buffers' | 'scenes' | 'skins'>(
  gltf: Gltf,
  list: List,
  at: number,
): Gltf[List][number] {
  if (at >= gltf[list].length) throw new InputError(`${list}[${at}] is named, and is not there`)
  return gltf[list][at]
}
