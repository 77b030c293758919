import { outlineOf } from '../../canvas/figure'
import { INK } from '../../canvas/pen'
import { drape, piecesOf, type SpaceOverlay } from '../../canvas/space-marks'
import { isItemHidden } from '../../editor/hiding'
import { presentedDoors } from '../../editor/presenting'

export const doorsInSpace: SpaceOverlay = {
  marks(scene) {
    const { editor, level, view } = scene
    const doors = level.doors.filter(({ id }) => !isItemHidden(view, level, { kind: 'doors', id }))
    return {
      lines: doors.map((door) => ({
        source: door,
        trace() {
          const outline = outlineOf(door.shape).map((point) => ({ ...point, floor: door.floor }))
          return piecesOf(drape(scene, door.shape.type === 'stroke' ? outline : [...outline, outline[0]]))
        },
        colour: (presentedDoors(editor)?.open.has(door.id) ?? door.open) ? INK.openDoor : INK.closedDoor,
        width: 3,
      })),
    }
  },
}
