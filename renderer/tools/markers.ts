/** Markers are the points that can be dragged. */
import { placeOn } from '../../shared/level/edits/floors'
import type { Place } from '../../shared/level/shape-types'
import { chooseRoute } from '../editor/choices'
import type { Editor } from '../editor/editor'
import { select, updateGesture } from '../editor/history'
import { chosenFloor } from '../editor/view'
import { dragging } from './dragging'
import { placed } from './snap'
import type { Gesture, Grip, PointerInput } from './tool'

type MarkerGrip = Extract<Grip, { kind: 'marker' }>

export interface Marker {
  at: Place
  /** Pixels within which the pointer takes hold of it. */
  reach: number
  grip: MarkerGrip
}

export function placeUnder(editor: Editor, input: PointerInput): Place {
  return placeOn(editor.level, chosenFloor(editor).id, placed(editor, input, 'centre'))
}

export const markerUnder = ({ grip }: PointerInput): MarkerGrip | undefined =>
  grip?.kind === 'marker' ? grip : undefined

export function dragMarker(editor: Editor, start: PointerInput, { item, label, placeIn }: MarkerGrip): Gesture {
  const gesture = dragging(editor, start, label, (input) => {
    const { x, y, floor } = placeUnder(editor, input)
    updateGesture(editor, (draft) => {
      const place = Object.assign(placeIn(draft), { x, y, floor })
      if (floor === undefined) delete place.floor
    })
  })
  select(editor, [item])
  if (item.kind === 'routes') chooseRoute(editor, item.id)
  return { ...gesture, spansFloors: true }
}
