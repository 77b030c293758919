import type { ReactNode } from 'react'
import { formatCount } from '../../shared/base/format-count'
import { INK } from '../canvas/pen'
import { Switch } from '../controls/switch'
import { formatNumber } from '../document/format'
import { setView, useView } from '../document/view'
import { Fields } from '../panels/parts'
import { useMesh } from './store'

export function MeshStatus(): ReactNode {
  const isShown = useView((view) => view.showMesh)
  const { preview, isCurrent, failure } = useMesh()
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
  const { preview, isCurrent, failure } = useMesh()
  const route = isCurrent ? preview?.route : undefined
  if (!route) return failure ?? 'Building the navmesh…'
  if (route.points.length === 0) return 'No way over the navmesh'
  return `cost ${formatNumber(route.cost)} · length ${formatNumber(route.length)} · ${formatCount(route.points.length, 'point')}`
}

/** The chosen route as an engine would find it. */
export function MeshRouteSwitch(): ReactNode {
  const isShown = useView((view) => view.showMeshRoute)
  return (
    <Fields>
      <Switch
        label="Route over the navmesh"
        isSelected={isShown}
        onChange={(showMeshRoute) => setView({ showMeshRoute })}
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
