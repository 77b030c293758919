import { floorIdOf } from '../../../shared/level/edits/floors'
import type { DrawnOverlay } from '../../canvas/overlay'
import { INK, strokeCased, traceCircle } from '../../canvas/pen'

/** The place that the camera last jumped to. */
export const ring: DrawnOverlay = {
  id: 'ring',
  layer: 'marks',
  order: 85,
  draw(pen, { editor, level, floor, toScreen }) {
    const ringed = editor.camera.getState().ringed?.at
    if (!ringed || floorIdOf(level, ringed) !== floor.id) return
    for (const radius of [1, 16]) {
      traceCircle(pen, toScreen(ringed), radius)
      strokeCased(pen, INK.selected, 2)
    }
  },
}
