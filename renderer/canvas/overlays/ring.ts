import { floorIdOf } from '../../../shared/level/edits/floors'
import { usePointer } from '../../document/pointer'
import type { Overlay } from '../overlay'
import { INK, strokeCased, traceCircle } from '../pen'

/** The place that the camera last jumped to. */
export const ring: Overlay = {
  id: 'ring',
  layer: 'marks',
  draw(context, { level, floor, toScreen }) {
    const { ringed } = usePointer.getState()
    if (!ringed || floorIdOf(level, ringed) !== floor.id) return
    for (const radius of [1, 16]) {
      traceCircle(context, toScreen(ringed), radius)
      strokeCased(context, INK.selected, 2)
    }
  },
}
