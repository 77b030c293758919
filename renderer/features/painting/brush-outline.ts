import { toPoint } from '../../../shared/level/edits/tidy'
import { turnPoint } from '../../../shared/level/edits/transform'
import type { DrawnOverlay } from '../../canvas/overlay'
import { strokeCased, traceCircle, tracePath } from '../../canvas/pen'
import { onGround, type SpaceOverlay } from '../../canvas/space-marks'
import { isToolBusy } from '../../tools/active-tool'
import { brushPoint } from '../../tools/snap'
import { sketchOf } from '../../tools/tool'
import { brushTool } from './brush'

/** Under the pointer: the brush, its falloff, and the line that a Shift-click would paint. */
export const brushOutline: DrawnOverlay = {
  id: 'brush-outline',
  layer: 'marks',
  order: 95,
  draw(pen, { editor, level, view, tool, scale, toScreen }) {
    const { input } = editor.pointer.getState()
    if (!input) return
    if (!tool.usesBrush || (input.alt && tool === brushTool)) return
    const at = toScreen(brushPoint(editor, input))
    traceCircle(pen, at, (view.brushSize * level.cellSize * scale) / 2)
    strokeCased(pen, 'white', 1)
    if (view.penalty !== undefined && !tool.hasNoPaint && view.falloff > 0) {
      traceCircle(pen, at, (view.brushSize / 2 + view.falloff) * level.cellSize * scale)
      strokeCased(pen, 'white', 1, [2, 5])
    }
    const { strokeEnd } = sketchOf(editor).getState()
    if (!input.shift || !strokeEnd || isToolBusy(editor)) return
    tracePath(pen, [toScreen(toPoint(strokeEnd)), at])
    strokeCased(pen, 'white', 1, [3, 4])
  },
}

export const brushInSpace: SpaceOverlay = {
  marks(scene) {
    const { editor, level, view, tool } = scene
    const { input } = editor.pointer.getState()
    if (!input || !tool.usesBrush) return {}
    const centre = { ...brushPoint(editor, input), floor: input.floor ?? scene.floor.id }
    const radius = (view.brushSize * level.cellSize) / 2
    const { z } = onGround(scene, centre)
    const ring = Array.from({ length: 49 }, (_, step) => {
      const point = onGround(scene, {
        ...centre,
        ...turnPoint({ x: centre.x + radius, y: centre.y }, centre, 7.5 * step),
      })
      // Over a ledge it stays near the brush.
      return { ...point, z: Math.min(z + radius, Math.max(z - radius, point.z)) }
    })
    return { outlines: [ring] }
  },
}
