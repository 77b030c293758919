/** Routes and links are both a pair of ends, and are placed and dragged alike. */
import type { Place } from '../../shared/level/shape-types'
import type { Level, Link, Named, SavedRoute } from '../../shared/level/types'
import type { Editor } from '../editor/editor'
import { pairOf, type End, type PairKind } from '../editor/edits/items'
import { beginGesture, cancelGesture, commitGesture, updateGesture } from '../editor/history'
import { setView } from '../editor/view'
import { placeUnder, tiedPlaceUnder, type Marker } from './markers'
import { isDrag, sketchOf, type Gesture, type PointerInput } from './tool'

/** A drag, or two clicks with time between them to change floor. */
export function drawPair(
  editor: Editor,
  start: PointerInput,
  kind: PairKind,
  fields: Named & { agent?: string },
): Gesture {
  const endUnder = kind === 'routes' ? tiedPlaceUnder : placeUnder
  const from = endUnder(editor, start)
  const move = (input: PointerInput): void => {
    const to = endUnder(editor, input)
    updateGesture(editor, (draft) => {
      draft[kind].push({ ...fields, from, to })
      return [{ kind, id: fields.id }]
    })
  }
  beginGesture(editor, kind === 'routes' ? 'Add route' : 'Add link', () => cancelGesture(editor))
  move(start)
  if (kind === 'routes') setView(editor, { route: fields.id })
  return {
    spansFloors: true,
    move,
    release(input) {
      if (isDrag(start, input) || placeUnder(editor, input).floor !== from.floor) {
        move(input)
        commitGesture(editor)
      } else
        sketchOf(editor).setState({ hint: 'Click the other end. Page Up and Page Down change floor; Esc cancels.' })
    },
  }
}

/** Pixels within which the pointer takes hold of an end. */
const REACH = 10

export function endMarker(kind: PairKind, pair: SavedRoute | Link, end: End): Marker {
  const { id } = pair
  const label = kind === 'routes' ? 'Move route end' : 'Move link end'
  const placeIn = (level: Level): Place => pairOf(level, kind, id)[end]
  return { at: pair[end], reach: REACH, grip: { kind: 'marker', item: { kind, id }, label, placeIn } }
}
