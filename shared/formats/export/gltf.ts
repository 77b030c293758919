/** One mesh of one primitive, since that is what path-finding libraries take. */
import { Document, VertexLayout, WebIO } from '@gltf-transform/core'
import type { NavMesh } from '../../navmesh/types'
import { toBase64 } from '../../base/packing'
import { extensionOf } from '../source-file'
import type { ExportFormat } from './format'
import { costNotes, fixedDoorNotes, type MeshRegion } from './mesh'
import { modelToExport } from './model'
import { noteNaming } from './notes'
import type { EngineSpace, Faces } from './space'

/** What glTF has no place for. Loaders hand it over, three.js as the mesh's `userData`. */
function extrasOf(
  mesh: NavMesh,
  regions: readonly MeshRegion[],
  { place, axes }: EngineSpace,
): Record<string, unknown> {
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

function documentOf({ vertices, faces }: Faces, extras: Record<string, unknown>): Document {
  const document = new Document()
  const node = document.createNode('navmesh').setExtras(extras)
  const root = document.getRoot().setDefaultScene(document.createScene().addChild(node))
  root.getAsset().generator = 'Navpaint'
  if (faces.length === 0) return document
  const buffer = document.createBuffer()
  const positions = document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(vertices.flat()))
  const indices = document.createAccessor('', buffer).setType('SCALAR').setArray(new Uint32Array(faces.flat()))
  const primitive = document.createPrimitive().setAttribute('POSITION', positions).setIndices(indices)
  node.setMesh(document.createMesh('navmesh').addPrimitive(primitive))
  return document
}

const writer = (): WebIO => new WebIO().setVertexLayout(VertexLayout.SEPARATE)

/** With its buffer inside, so that an export is one file. */
async function textFile(document: Document): Promise<string> {
  const { json, resources } = await writer().writeJSON(document)
  for (const buffer of json.buffers ?? []) {
    buffer.uri = `data:application/octet-stream;base64,${toBase64(resources[buffer.uri ?? ''])}`
  }
  return `${JSON.stringify(json)}\n`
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
    const document = documentOf(placed, extrasOf(mesh, regions, space))
    return {
      content: extensionOf(request.path ?? '') === 'glb' ? writer().writeBinary(document) : textFile(document),
      notes: [
        ...notes,
        ...costNotes(regions, "glTF has no costs: they are only in the node's extras, which path finders ignore."),
        ...fixedDoorNotes(mesh),
        ...noteNaming("glTF has no links, so these are only in the node's extras", mesh.links),
      ],
    }
  },
}
