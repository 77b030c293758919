/** Routes and links are both a pair of ends, and are placed and dragged alike. */
import { distance } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import type { Level, Link, SavedRoute } from '../../shared/level/types'
import { chooseRoute } from '../document/follow'
import { ENDS, type End } from '../document/items'
import { beginGesture, cancelGesture, commitGesture, currentLevel, updateGesture } from '../document/store'
import { chosenFloor, setView, useView } from '../document/view'
import { dragMarker, placeUnder } from './markers'
import { isDrag, useSketch, type Gesture, type PointerInput } from './tool'

export type PairKind = 'routes' | 'links'

export interface Grip {
  kind: PairKind
  id: string
  end: End
}

/** Pixels within which the pointer takes hold of an end. */
const REACH = 10

export function pairOf(level: Level, kind: PairKind, id: string): SavedRoute | Link {
  return withId<SavedRoute | Link>(level[kind], id)
}

/** The nearest end on the chosen floor; of two in one place, the chosen route's. */
export function endUnder({ point, pixel }: PointerInput, kinds: readonly PairKind[]): Grip | undefined {
  const level = currentLevel()
  const floor = chosenFloor(level).id
  const { route } = useView.getState()
  let nearest: Grip | undefined
  let least = REACH * pixel
  for (const kind of kinds) {
    for (const pair of level[kind]) {
      for (const end of ENDS) {
        const away = distance(point, pair[end]) - (kind === 'routes' && pair.id === route ? pixel : 0)
        if (away > least || floorIdOf(level, pair[end]) !== floor) continue
        nearest = { kind, id: pair.id, end }
        least = away
      }
    }
  }
  return nearest
}

export function dragEnd(start: PointerInput, { kind, id, end }: Grip): Gesture {
  const label = kind === 'routes' ? 'Move route end' : 'Move link end'
  const gesture = dragMarker(start, { item: { kind, id }, label, placeIn: (level) => pairOf(level, kind, id)[end] })
  if (kind === 'routes') chooseRoute(id)
  return gesture
}

/** A drag, or two clicks with time between them to change floor. */
export function drawPair(start: PointerInput, kind: PairKind, fields: { id: string; agent?: string }): Gesture {
  const from = placeUnder(start)
  const move = (input: PointerInput): void => {
    const to = placeUnder(input)
    updateGesture((draft) => {
      draft[kind].push({ ...fields, from, to })
      return [{ kind, id: fields.id }]
    })
  }
  beginGesture(kind === 'routes' ? 'Add route' : 'Add link', cancelGesture)
  move(start)
  if (kind === 'routes') setView({ route: fields.id })
  return {
    spansFloors: true,
    move,
    release(input) {
      if (isDrag(start, input) || placeUnder(input).floor !== from.floor) {
        move(input)
        commitGesture()
      } else useSketch.setState({ hint: 'Click the other end. Page Up and Page Down change floor; Esc cancels.' })
    },
  }
}
