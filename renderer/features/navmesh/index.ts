import { Pentagon } from 'lucide-react'
import { switchCommand } from '../../commands/switch-command'
import type { Feature } from '../feature'
import { MeshRouteSwitch, MeshStatus } from './figures'
import { keepMeshBuilt, MESH, MESH_ROUTE } from './mesh-state'
import { meshInSpace, meshOverlay, meshRouteOverlay } from './overlays'

export const navmesh: Feature = {
  start: keepMeshBuilt,
  commands: (editor) => [
    switchCommand(editor, MESH, { section: 'graph', icon: Pentagon, keys: ['Shift+M'] }),
    { ...switchCommand(editor, MESH_ROUTE, { section: 'routes' }), rank: 1 },
  ],
  overlays: [meshOverlay, meshRouteOverlay],
  inSpace: meshInSpace,
  slots: { status: MeshStatus, routeDetails: MeshRouteSwitch },
}
