/** The navmesh is built by the second worker whenever the brush rests, and only while it is shown. */
import { create } from 'zustand'
import type { MeshPreview } from '../../shared/navmesh/preview'
import type { QueryParams } from '../../shared/protocol/queries'
import { followAtRest } from '../checks/slow-query'
import { currentLevel, useDocument } from '../document/store'
import { chosenAgent, chosenFloor, chosenRoute, useView } from '../document/view'

interface MeshState {
  /** The latest, which may be of an earlier level. */
  preview?: MeshPreview
  /** The preview, or the failure, is of the level and the choices as they are. */
  isCurrent: boolean
  failure?: string
}

export const useMesh = create<MeshState>(() => ({ isCurrent: false }))

function wanted(): QueryParams<'navmesh'> | undefined {
  const { showMesh, showMeshRoute } = useView.getState()
  if (!showMesh && !showMeshRoute) return undefined
  const level = currentLevel()
  const saved = showMeshRoute ? chosenRoute(level) : undefined
  const route = saved && { from: { ...saved.from }, to: { ...saved.to }, agent: saved.agent }
  return { agent: chosenAgent(level).id, floor: chosenFloor(level).id, route }
}

export function followMesh(): void {
  useDocument.subscribe(({ generation }, before) => {
    if (generation !== before.generation) useMesh.setState({ isCurrent: false }, true)
  })
  followAtRest({
    name: 'navmesh',
    label: 'Building the navmesh',
    wanted,
    onStale: () => useMesh.getState().isCurrent && useMesh.setState({ isCurrent: false, failure: undefined }),
    onAnswer: (preview) => useMesh.setState({ preview, isCurrent: true }, true),
    onFailure: (failure) => useMesh.setState({ failure, isCurrent: true }, true),
  })
}
