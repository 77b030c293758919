/** An area's paint goes under the barriers. Where none of it shows, the tool would seem to have done nothing. */
import type { Point } from '../../../shared/base/geometry'
import { BARRIERS_LAYER } from '../../../shared/level/create'
import { BARRIER, ERASE } from '../../../shared/level/defaults'
import { boxAround, boxOf, shapeMeetsBox } from '../../../shared/level/edits/hit'
import { fittingLayerId } from '../../../shared/level/edits/layers'
import { toPoint } from '../../../shared/level/edits/tidy'
import type { Shape } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import { paintUnder } from '../../editor/cells'
import type { Editor } from '../../editor/editor'
import { hasPoints, moveItemsToLayer } from '../../editor/edits/items'
import { openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { notify } from '../../editor/notice'
import { chosenFloor, floorOr } from '../../editor/view'

const SAMPLES_ACROSS = 12

function samplesOf(shape: Shape): Point[] {
  const { x, y, width, height } = boxOf(shape)
  const shares = Array.from({ length: SAMPLES_ACROSS }, (_, index) => (index + 0.5) / SAMPLES_ACROSS)
  const lattice = shares.flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })))
  const inside = lattice.filter((point) => shapeMeetsBox(shape, boxAround(point, 0)))
  return hasPoints(shape) ? [...inside, ...shape.points.map(toPoint)] : inside
}

/** The paint that hides the shape, if none of it shows. */
function paintOver(editor: Editor, shape: Shape, paint: string): string | undefined {
  const seen = samplesOf(shape).map((point) => paintUnder(editor, point))
  return seen.includes(paint)
    ? undefined
    : seen.includes(BARRIER)
      ? 'a barrier'
      : seen.find((each) => each !== undefined)
}

/** Call it when a gesture has ended that began with the level `before`. */
function offerToRaiseBuriedPaint(editor: Editor, before: Level): void {
  const { paint, layer: picked } = editor.view.getState()
  if (paint === BARRIER || picked !== undefined || editor.view.getState().penalty !== undefined) return
  const layer = fittingLayerId(paint)
  const shapesIn = (level: Level): Shape[] =>
    floorOr(level, chosenFloor(editor).id).layers.find(({ id }) => id === layer)?.shapes ?? []
  const index = shapesIn(before).length
  const shape = shapesIn(editor.level).at(index)
  if (!shape || shape.type === 'tiles' || shape.paint === ERASE) return
  const cover = paintOver(editor, shape, paint)
  if (cover === undefined) return
  const run = (): void => {
    const { level } = editor
    const target = shapesIn(level)[index] === shape && openLayer(editor, BARRIERS_LAYER)
    if (!target) return
    const item = { kind: 'shape', floor: target.floor, layer, index } as const
    edit(editor, 'Paint over barrier', (draft) => void moveItemsToLayer(draft, level, [item], target.layer))
  }
  notify(editor, `That ${paint} lies under ${cover}, so it does not show.`, { label: 'Put it on top', run })
}

export function watchForBuriedPaint(editor: Editor): void {
  editor.document.subscribe(({ gesture, past }, previous) => {
    if (!gesture && previous.gesture && past.at(-1) === previous.gesture)
      offerToRaiseBuriedPaint(editor, previous.gesture.level)
  })
}
