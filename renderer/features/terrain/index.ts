import { Grid3x3, Mountain, Radar, TriangleAlert } from 'lucide-react'
import { contourInterval } from '../../../shared/picture/relief'
import { legendOverlay } from '../../canvas/legend'
import { switchCommand } from '../../commands/switch-command'
import { formatNumber } from '../../editor/format'
import { isOn, PENALTIES } from '../../editor/view-state'
import type { Feature } from '../feature'
import { PointerStatus } from './pointer-status'
import { scaleBar } from './scale-bar'
import { BAKED_CELLS, CONTOURS, GRID, MARGIN, SHADING, STEEP, terrainOverlay } from './terrain-overlay'

const contourLegend = legendOverlay('contour-legend', 'right', ({ view, world, floorIndex }) => {
  const interval = isOn(view, CONTOURS) ? contourInterval(world.surfaces[floorIndex]) : undefined
  return interval ? [{ text: `Contours every ${formatNumber(interval)}` }] : []
})

export const terrain: Feature = {
  commands: (editor) => [
    switchCommand(editor, SHADING, { section: 'ground', icon: Mountain }),
    switchCommand(editor, CONTOURS, { section: 'ground', icon: Radar }),
    switchCommand(editor, STEEP, { section: 'ground', icon: TriangleAlert }),
    switchCommand(editor, MARGIN, { section: 'ground' }),
    switchCommand(editor, GRID, { section: 'ground' }),
    switchCommand(editor, BAKED_CELLS, { section: 'ground', icon: Grid3x3, keys: ['Shift+B'] }),
    switchCommand(editor, PENALTIES, { section: 'ground' }),
  ],
  overlays: [terrainOverlay, contourLegend, scaleBar],
  slots: { pointerStatus: PointerStatus },
}
