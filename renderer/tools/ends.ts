/** Routes and links are both a pair of ends, and are placed and dragged alike. */
import { floorIdOf, placeOn } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import { distance } from '../../shared/level/grid'
import type { Level, Link, Place, SavedRoute } from '../../shared/level/types'
import { ENDS, type End } from '../document/items'
import { beginGesture, commitGesture, currentLevel, select, updateGesture } from '../document/store'
import { chosenFloor, setView, useView } from '../document/view'
import { placed } from './snap'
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

function placeUnder(input: PointerInput): Place {
  const level = currentLevel()
  return placeOn(level, chosenFloor(level).id, placed(input, 'centre'))
}

export function dragEnd(start: PointerInput, { kind, id, end }: Grip): Gesture {
  let dragged = false
  const move = (input: PointerInput): void => {
    dragged ||= isDrag(start, input)
    if (!dragged) return
    const { x, y, floor } = placeUnder(input)
    updateGesture((draft) => {
      const place = Object.assign(pairOf(draft, kind, id)[end], { x, y, floor })
      if (floor === undefined) delete place.floor
    })
  }
  beginGesture(kind === 'routes' ? 'Move route end' : 'Move link end')
  select([{ kind, id }])
  if (kind === 'routes') setView({ route: id })
  return {
    spansFloors: true,
    move,
    release(input) {
      move(input)
      commitGesture()
    },
  }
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
  beginGesture(kind === 'routes' ? 'Add route' : 'Add link')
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
