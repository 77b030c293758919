import { distance, type Point } from '../../../shared/base/geometry'
import { sineAndCosine } from '../../../shared/base/trigonometry'
import { hasCourse } from '../../../shared/level/curve'
import { courseAlong } from '../../../shared/level/edits/currents'
import { newThing, withId } from '../../../shared/level/edits/ids'
import { simplifyPath } from '../../../shared/level/edits/simplify'
import { roundLength, tidy, toPair } from '../../../shared/level/edits/tidy'
import type { StrokeOutline } from '../../../shared/level/shape-types'
import type { Current, Level } from '../../../shared/level/types'
import type { Editor } from '../../editor/editor'
import { edit, select, updateGesture } from '../../editor/history'
import { shapeOf, type Item } from '../../editor/item'
import { notify } from '../../editor/notice'
import { chosenFloor } from '../../editor/view'
import { dragging } from '../../tools/dragging'
import { itemsUnder } from '../../tools/hit'
import { brushWidth, placed } from '../../tools/snap'
import type { PointerInput, Tool } from '../../tools/tool'

/** A straight current snaps to this many degrees: on ground that is one-way at a slight slant, nobody could step sideways. */
const ANGLE_STEP = 15
/** In pixels. A freehand course is smoothed, since every tremor in it would turn the current. */
const TREMOR = 5

type Course = Pick<Current, 'shape' | 'direction'>

function adding(editor: Editor): (draft: Level, course: Course) => Item[] {
  const { id: floor, currents = [] } = chosenFloor(editor)
  const { currentStrength, isOneWay } = editor.view.getState()
  const named = newThing('current', currents)
  return (draft, course) => {
    const held = withId(draft.floors, floor)
    held.currents = [...currents, { ...named, ...course, strength: currentStrength, ...(isOneWay && { oneWay: true }) }]
    return [{ kind: 'currents', floor, id: named.id }]
  }
}

function straightCourse(editor: Editor, from: Point, to: Point): Course {
  const round = (length: number): number => roundLength(editor.level, length)
  const rotation = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI / ANGLE_STEP) * ANGLE_STEP + 0
  const [sine, cosine] = sineAndCosine(rotation)
  const [width, height] = [round(distance(from, to)), brushWidth(editor)]
  const corner = { x: round(from.x + ((cosine - 1) * width) / 2), y: round(from.y + (sine * width - height) / 2) }
  return { shape: { type: 'rect', ...corner, width, height, rotation }, direction: [tidy(cosine), tidy(sine)] }
}

/** A click on a current selects it, and one on a painted stroke makes that flow. */
function flowAlongPaint(editor: Editor, input: PointerInput): void {
  const under = itemsUnder(editor, input)
  const current = under.findLast(({ kind }) => kind === 'currents')
  if (current) return select(editor, [current])
  const stroke = under
    .flatMap((item) => (item.kind === 'shape' && shapeOf(editor.level, item)) || [])
    .findLast(hasCourse)
  if (stroke?.type === 'stroke')
    edit(editor, 'Add current', (draft) => adding(editor)(draft, { shape: courseAlong(stroke) }))
  else notify(editor, 'Drag along the flow, or click a river that was drawn with the brush or the curve.')
}

export const currentTool: Tool = {
  label: 'Current',
  hint: 'Click a painted river to make it flow, or drag along the flow. Shift, or One way, lays it straight.',
  cursor: () => 'crosshair',
  usesBrush: true,
  hasNoPaint: true,
  press(editor, start) {
    if (start.rightButton) return undefined
    const add = adding(editor)
    const isStraight = start.shift || editor.view.getState().isOneWay
    const first = placed(editor, start, 'corner')
    const path = [toPair(first)]
    const drag = (input: PointerInput): void => {
      const to = placed(editor, input, 'corner')
      path.push(toPair(to))
      const stroke: StrokeOutline = {
        type: 'stroke',
        width: brushWidth(editor),
        curved: true,
        points: simplifyPath(path, TREMOR * input.pixel),
      }
      const hasLength = isStraight ? distance(first, to) > 0 : hasCourse(stroke)
      updateGesture(editor, (draft) =>
        hasLength ? add(draft, isStraight ? straightCourse(editor, first, to) : { shape: stroke }) : [],
      )
    }
    return dragging(editor, start, 'Add current', drag, () => flowAlongPaint(editor, start))
  },
}
