/** glTF files, as glTF-Transform writes them. */
import { Document, NodeIO, type Accessor, type Node, type TypedArray } from '@gltf-transform/core'
import { ALL_EXTENSIONS, KHRDracoMeshCompression } from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer/encoder'
import type { Solid, Triple } from '../../testing/solids'

await MeshoptEncoder.ready

export const gltfWriter = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'meshopt.encoder': MeshoptEncoder, 'draco3d.encoder': await draco.createEncoderModule() })

export function gltfScene(solids: Solid[] = [], empties: Record<string, Triple> = {}) {
  const document = new Document()
  const [buffer, scene] = [document.createBuffer(), document.createScene('Level')]
  const accessor = (type: ReturnType<Accessor['getType']>, array: TypedArray) =>
    document.createAccessor('', buffer).setType(type).setArray(array)
  const node = (name: string, parent: Pick<Node, 'addChild'> = scene) => {
    const made = document.createNode(name)
    parent.addChild(made)
    return made
  }
  const add = ({ name, material, vertices, faces }: Solid, parent?: Node) => {
    const corners = faces.flatMap((face) => face.slice(2).flatMap((last, at) => [face[0], face[at + 1], last]))
    const positions = accessor('VEC3', Float32Array.from(vertices.flat()))
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', positions)
      .setIndices(accessor('SCALAR', Uint16Array.from(corners)))
      .setMaterial(material ? document.createMaterial(material) : null)
    const mesh = document.createMesh().addPrimitive(primitive)
    return { node: node(name, parent).setMesh(mesh), mesh, primitive, positions }
  }
  for (const solid of solids) add(solid)
  for (const [name, at] of Object.entries(empties)) node(name).setTranslation(at)
  return {
    document,
    accessor,
    node,
    add,
    glb: () => gltfWriter.writeBinary(document),
    dracoGlb() {
      document.createExtension(KHRDracoMeshCompression).setRequired(true)
      return gltfWriter.writeBinary(document)
    },
  }
}
