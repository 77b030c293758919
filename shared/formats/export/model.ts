/** What glTF and OBJ both hold: the open ground as one mesh of triangles that face up. */
import type { NavMesh } from '../../navmesh/types'
import type { ExportRequest } from './format'
import { meshToExport, regionsOf, type MeshRegion } from './mesh'
import { modelSpace, placeFaces, precisionNotes, type EngineSpace, type Faces } from './space'

interface Model {
  mesh: NavMesh
  space: EngineSpace
  regions: MeshRegion[]
  placed: Faces
  notes: string[]
}

export function modelToExport(request: ExportRequest): Model {
  const { mesh, notes: meshNotes } = meshToExport(request)
  const { space, notes: axesNotes } = modelSpace(request.level.axes)
  const regions = regionsOf(mesh).filter(({ isOpen }) => isOpen)
  const triangles = regions.flatMap(({ polygons }) => polygons.flatMap((each) => space.triangles(each, 'up')))
  const placed = placeFaces(mesh, space, triangles)
  const notes = [...meshNotes, ...axesNotes, ...precisionNotes([placed])]
  return { mesh, space, regions, placed, notes }
}
