/** The select tool's gestures that change what is selected: move, resize, rotate, and drag a point. */
import type { Point } from '../../shared/base/geometry'
import { roundLength, toPair } from '../../shared/level/edits/tidy'
import { centreOf, moving, scaling, turning, turnPoint, type Transform } from '../../shared/level/edits/transform'
import type { Editor } from '../editor/editor'
import { grasp } from '../editor/edits/erasures'
import { figureOf, hasPoints, setFigure, transformItems } from '../editor/edits/items'
import { formatNumber } from '../editor/format'
import { holdsTiles, pointOnFrame, type Frame } from '../editor/frame'
import { edit, updateGesture } from '../editor/history'
import { notify } from '../editor/notice'
import { chosenFloor } from '../editor/view'
import { dragging } from './dragging'
import { isSnapping, placed, wholeCells } from './snap'
import { sketchOf, type Gesture, type PointerInput } from './tool'

const ANGLE_STEP = 15

/** Gives the function that shows the present selection, as it is now, under a transform. */
function transformer(editor: Editor, rounded: boolean): (transform: Transform, readout: string) => void {
  const { level, items, prepare } = grasp(editor.level, editor.document.getState().selection)
  const scope = { items, floor: chosenFloor(editor).id }
  const round = rounded ? (value: number) => roundLength(level, value) : undefined
  return (transform, readout) => {
    sketchOf(editor).setState({ readout })
    updateGesture(editor, (draft) => {
      prepare(draft)
      transformItems(draft, level, scope, transform, round)
      return items
    })
  }
}

export function moveSelection(editor: Editor, start: PointerInput, click: () => void): Gesture {
  const { level, selection } = editor.document.getState()
  const show = transformer(editor, false)
  // Tiles off the cell borders would each take four cells.
  const alwaysSnaps = holdsTiles(level, selection)
  const drag = (input: PointerInput): void => {
    let by = {
      x: roundLength(level, input.point.x - start.point.x),
      y: roundLength(level, input.point.y - start.point.y),
    }
    if (input.shift) by = Math.abs(by.x) > Math.abs(by.y) ? { x: by.x, y: 0 } : { x: 0, y: by.y }
    if (alwaysSnaps || isSnapping(editor, input)) by = wholeCells(editor, by)
    show(moving(by), `${formatNumber(by.x)}, ${formatNumber(by.y)}`)
  }
  return dragging(editor, start, 'Move', drag, click)
}

export function resizeSelection(editor: Editor, start: PointerInput, frame: Frame, side: Point): Gesture {
  const { level, selection } = editor.document.getState()
  const show = transformer(editor, true)
  const held = pointOnFrame(frame, side)
  const alwaysEven = holdsTiles(level, selection)
  return dragging(editor, start, 'Resize', (input) => {
    const fixed = input.alt ? centreOf(frame) : pointOnFrame(frame, { x: -side.x, y: -side.y })
    const point = { x: held.x + input.point.x - start.point.x, y: held.y + input.point.y - start.point.y }
    const before = turnPoint(held, fixed, -frame.rotation)
    const after = turnPoint(placed(editor, { ...input, point }, 'corner'), fixed, -frame.rotation)
    const along = (axis: 'x' | 'y', size: number): number =>
      side[axis] === 0 || size === 0
        ? 1
        : Math.max((after[axis] - fixed[axis]) / (before[axis] - fixed[axis]), level.cellSize / 10 / size)
    const factor = { x: along('x', frame.width), y: along('y', frame.height) }
    if (input.shift || alwaysEven) factor.x = factor.y = Math.max(side.x ? factor.x : 0, side.y ? factor.y : 0)
    const size = `${formatNumber(frame.width * factor.x)} × ${formatNumber(frame.height * factor.y)}`
    show(scaling(fixed, factor, frame.rotation), size)
  })
}

export function rotateSelection(editor: Editor, start: PointerInput, frame: Frame): Gesture {
  const show = transformer(editor, true)
  const centre = centreOf(frame)
  const bearing = ({ point }: PointerInput): number =>
    (Math.atan2(point.y - centre.y, point.x - centre.x) * 180) / Math.PI
  return dragging(editor, start, 'Rotate', (input) => {
    const step = input.shift ? ANGLE_STEP : 1
    const angle = Math.round((frame.rotation + bearing(input) - bearing(start)) / step) * step
    show(turning(centre, angle - frame.rotation), `${((angle % 360) + 360) % 360}°`)
  })
}

/** Moves a point of the selected polygon or stroke, or adds one before it. Alt-click or a double click removes it. */
export function dragPoint(editor: Editor, start: PointerInput, index: number, adds: boolean): Gesture | undefined {
  const { level, selection } = editor.document.getState()
  const figure = figureOf(level, selection[0])
  if (!hasPoints(figure)) return undefined
  const drag = (input: PointerInput): void => {
    const points = figure.points.toSpliced(index, adds ? 0 : 1, toPair(placed(editor, input, 'corner')))
    updateGesture(editor, (draft) => setFigure(draft, selection[0], { ...figure, points }))
  }
  const click = (): void => {
    if (adds || !(start.alt || start.double)) return
    const points = figure.points.toSpliced(index, 1)
    if (points.length < (figure.type === 'polygon' ? 3 : 1))
      notify(editor, `This ${figure.type} has no point to spare.`)
    else edit(editor, 'Remove point', (draft) => setFigure(draft, selection[0], { ...figure, points }))
  }
  return dragging(editor, start, adds ? 'Add point' : 'Move point', drag, click)
}
