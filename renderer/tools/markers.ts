/** Markers are the points that can be dragged. */
import { distance } from '../../shared/base/geometry'
import { floorIdOf, placeOn } from '../../shared/level/edits/floors'
import { setOptional } from '../../shared/level/edits/ids'
import type { Place, TiedPlace } from '../../shared/level/shape-types'
import { tiedTo } from '../../shared/level/ties'
import type { NamedPlace } from '../../shared/level/types'
import { chooseRoute } from '../editor/choices'
import type { Editor } from '../editor/editor'
import { select, updateGesture } from '../editor/history'
import { isWithinReach } from '../editor/selection'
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

/** In pixels. */
const TIE_REACH = 10

export function placeUnder(editor: Editor, input: PointerInput): Place {
  return placeOn(editor.level, chosenFloor(editor).id, placed(editor, input, 'centre'))
}

/** The same, but tied to the named place that is under the pointer, if any. Ctrl keeps it free. */
export function tiedPlaceUnder(editor: Editor, input: PointerInput): TiedPlace {
  const { level } = editor
  const floor = chosenFloor(editor).id
  const away = ({ at }: NamedPlace): number => distance(at, input.point)
  const near = level.places.filter(
    (place) =>
      floorIdOf(level, place.at) === floor &&
      away(place) <= TIE_REACH * input.pixel &&
      isWithinReach(editor, level, { kind: 'places', id: place.id }),
  )
  return near.length > 0 && !input.ctrl ? tiedTo(near.sort((a, b) => away(a) - away(b))[0]) : placeUnder(editor, input)
}

export const markerUnder = ({ grip }: PointerInput): MarkerGrip | undefined =>
  grip?.kind === 'marker' ? grip : undefined

export function dragMarker(editor: Editor, start: PointerInput, { item, label, placeIn }: MarkerGrip): Gesture {
  const gesture = dragging(editor, start, label, (input) => {
    const canTie = item.kind === 'routes' || item.kind === 'actors'
    const { x, y, floor, place }: TiedPlace = (canTie ? tiedPlaceUnder : placeUnder)(editor, input)
    updateGesture(editor, (draft) => {
      const end: TiedPlace = Object.assign(placeIn(draft), { x, y })
      setOptional(end, 'floor', floor)
      if (canTie) setOptional(end, 'place', place)
    })
  })
  select(editor, [item])
  if (item.kind === 'routes') chooseRoute(editor, item.id)
  return { ...gesture, spansFloors: true }
}
