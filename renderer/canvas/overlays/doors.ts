import { floorIdOf } from '../../../shared/level/edits/floors'
import { usePlay } from '../../playtest/play'
import { isInView, traceFigure } from '../figure'
import type { Overlay } from '../overlay'
import { FAINT, INK, strokeCased } from '../pen'

/** A closed door is solid, and an open one a dashed outline. */
export const doors: Overlay = {
  id: 'doors',
  layer: 'marks',
  draw(context, scene) {
    const { level, floor, view, scale } = scene
    const played = usePlay.getState().playtest?.world
    for (const [index, door] of level.doors.entries()) {
      const { shape } = door
      const { open } = played?.level.doors[index] === door ? played.doors[index] : door
      const isHere = floorIdOf(level, door) === floor.id
      if (!(isHere || view.showOtherFloors) || !isInView(scene, shape)) continue
      const colour = open ? INK.openDoor : INK.closedDoor
      traceFigure(context, scene, shape)
      context.globalAlpha = (isHere ? 1 : FAINT) * (open ? 0.2 : 0.85)
      context.fillStyle = colour
      if (shape.type === 'stroke') strokeCased(context, colour, shape.width * scale)
      else context.fill('evenodd')
      context.globalAlpha = isHere ? 1 : FAINT
      strokeCased(context, colour, 1.5, open ? [3, 4] : [])
    }
  },
}
