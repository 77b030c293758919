import { newThing, withId } from '../../../shared/level/edits/ids'
import type { Place } from '../../../shared/level/shape-types'
import type { Level, NamedPlace } from '../../../shared/level/types'
import { useDocks } from '../../editor/docks'
import { beginGesture, commitGesture, updateGesture } from '../../editor/history'
import { startNaming } from '../../panels/inspecting'
import { dragMarker, markerUnder, placeUnder, type Marker } from '../../tools/markers'
import type { PointerInput, Tool } from '../../tools/tool'

/** In pixels. */
const REACH = 9

export function placeMarker({ id, at }: NamedPlace): Marker {
  const placeIn = (level: Level): Place => withId(level.places, id).at
  return { at, reach: REACH, grip: { kind: 'marker', item: { kind: 'places', id }, label: 'Move place', placeIn } }
}

export const placeTool: Tool = {
  label: 'Place',
  hint: 'Click to add a place, and type its name. Routes and actors that are dropped on it follow it.',
  grips: ['places'],
  cursor: (input) => (markerUnder(input) ? 'grab' : 'crosshair'),
  press(editor, input) {
    const marker = markerUnder(input)
    if (marker) return dragMarker(editor, input, marker)
    const named = newThing('place', editor.level.places)
    const item = { kind: 'places', id: named.id } as const
    const move = (to: PointerInput): void =>
      updateGesture(editor, (draft) => {
        draft.places.push({ ...named, at: placeUnder(editor, to) })
        return [item]
      })
    beginGesture(editor, 'Add place')
    move(input)
    return {
      move,
      release() {
        commitGesture(editor)
        if (useDocks.getState().left.isOpen) startNaming(item)
      },
    }
  },
}
