/** The navmesh is built by the second worker whenever the brush rests, and only while it is shown. */
import type { MeshPreview } from '../../../shared/navmesh/preview'
import type { QueryParams } from '../../../shared/protocol/queries'
import { editorStore, type Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import { chosenAgent, chosenFloor, chosenRoute, queryOfRoute } from '../../editor/view'
import { isOn, type ViewSwitch } from '../../editor/view-state'

interface MeshState {
  /** The latest, which may be of an earlier level. */
  preview?: MeshPreview
  /** The preview, or the failure, is of the level and the choices as they are. */
  isCurrent: boolean
  failure?: string
}

export const MESH: ViewSwitch = { key: 'showMesh', label: 'Navmesh' }
export const MESH_ROUTE: ViewSwitch = { key: 'showMeshRoute', label: 'Route over the navmesh' }

export const meshOf = editorStore<MeshState>({ isCurrent: false })

function wanted(editor: Editor): QueryParams<'navmesh'> | undefined {
  const [showMesh, showMeshRoute] = [MESH, MESH_ROUTE].map((each) => isOn(editor.view.getState(), each))
  if (!showMesh && !showMeshRoute) return undefined
  const saved = showMeshRoute ? chosenRoute(editor) : undefined
  const route = saved && { ...queryOfRoute(saved), agent: saved.agent }
  return { agent: chosenAgent(editor).id, floor: chosenFloor(editor).id, route }
}

export function keepMeshBuilt(editor: Editor): void {
  const { getState, setState } = meshOf(editor)
  keepAnswered(editor, {
    name: 'navmesh',
    slow: { label: 'Building the navmesh' },
    params: () => wanted(editor),
    onStale: () => getState().isCurrent && setState({ isCurrent: false, failure: undefined }),
    onAnswer: ({ result }) => setState({ preview: result, isCurrent: true }, true),
    onFailure: (failure) => setState({ failure, isCurrent: true }, true),
  })
}
