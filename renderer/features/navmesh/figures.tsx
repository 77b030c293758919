import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { formatCount } from '../../../shared/base/format-count'
import { INK } from '../../canvas/pen'
import { Fields } from '../../controls/layout'
import { Switch } from '../../controls/switch'
import { formatNumber } from '../../editor/format'
import { useEditor, useView } from '../../editor/hooks'
import { setSwitch } from '../../editor/view'
import { isOn } from '../../editor/view-state'
import { MESH, MESH_ROUTE, meshOf } from './mesh-state'

export function MeshStatus(): ReactNode {
  const editor = useEditor()
  const isShown = useView((view) => isOn(view, MESH))
  const { preview, isCurrent, failure } = useStore(meshOf(editor))
  if (!isShown) return null
  if (failure) {
    return (
      <span className="status-graph failed" title={failure}>
        {failure}
      </span>
    )
  }
  return (
    <span className="status-counts" aria-busy={!isCurrent}>
      Navmesh: {preview ? formatCount(preview.polygonCount, 'polygon') : 'building…'}
    </span>
  )
}

function MeshRouteWords(): ReactNode {
  const editor = useEditor()
  const { preview, isCurrent, failure } = useStore(meshOf(editor))
  const route = isCurrent ? preview?.route : undefined
  if (!route) return failure ?? 'Building the navmesh…'
  if (route.points.length === 0) return 'No way over the navmesh'
  return `cost ${formatNumber(route.cost)} · length ${formatNumber(route.length)} · ${formatCount(route.points.length, 'point')}`
}

/** The chosen route as an engine would find it. */
export function MeshRouteSwitch(): ReactNode {
  const editor = useEditor()
  const isShown = useView((view) => isOn(view, MESH_ROUTE))
  return (
    <Fields>
      <Switch
        label="Route over the navmesh"
        isSelected={isShown}
        onChange={(isShown) => setSwitch(editor, MESH_ROUTE, isShown)}
      />
      {isShown && (
        <p className="legend-key" role="status" aria-label="Route over the navmesh">
          <span style={{ background: INK.meshRoute }} />
          <MeshRouteWords />
        </p>
      )}
    </Fields>
  )
}
