import { nameOf } from '../../../shared/level/defaults'
import { floorIdOf } from '../../../shared/level/edits/floors'
import { boxAround, boxOf } from '../../../shared/level/edits/hit'
import { centreOf } from '../../../shared/level/edits/transform'
import { isInView } from '../../canvas/figure'
import { RANKS, type LabelSource } from '../../canvas/labels'
import { INK } from '../../canvas/pen'
import { isItemHidden } from '../../editor/hiding'
import { presentedDoors } from '../../editor/presenting'

export const doorLabels: LabelSource = (scene) => {
  const { editor, level, floor, view, toScreen } = scene
  const doors = level.doors.filter(
    (door) =>
      floorIdOf(level, door) === floor.id &&
      isInView(scene, door.shape) &&
      !isItemHidden(view, level, { kind: 'doors', id: door.id }),
  )
  return {
    marks: doors.map(({ shape }) => boxAround(toScreen(centreOf(boxOf(shape))), 7)),
    labels: doors.map((door) => {
      const isOpen = presentedDoors(editor)?.open.has(door.id) ?? door.open
      const { x, y, width, height } = boxOf(door.shape)
      // Beside its ends, where no route passes.
      const ends =
        width > height
          ? [
              { x: x + width, y: y + height / 2 },
              { x, y: y + height / 2 },
            ]
          : [
              { x: x + width / 2, y },
              { x: x + width / 2, y: y + height },
            ]
      return {
        anchors: ends.map(toScreen),
        rank: RANKS.door,
        content: { lines: [nameOf(door)], colour: isOpen ? INK.openDoor : INK.closedDoor },
      }
    }),
  }
}
