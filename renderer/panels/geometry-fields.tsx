import type { ReactNode } from 'react'
import type { Pair } from '../../shared/base/geometry'
import { LIMITS } from '../../shared/base/limits'
import { tidy } from '../../shared/level/edits/tidy'
import { centreOf, moving, scaling, turning } from '../../shared/level/edits/transform'
import { FieldPair } from '../controls/layout'
import { NumberField } from '../controls/number-field'
import { Switch } from '../controls/switch'
import { figureOf, hasPoints, setFigure, type Figure } from '../editor/edits/items'
import { transformSelection } from '../editor/edits/selection-edits'
import { frameOf, holdsTiles, pointOnFrame } from '../editor/frame'
import { edit } from '../editor/history'
import { useDocument, useEditor } from '../editor/hooks'
import { chosenFloor } from '../editor/view'

/** Longer lists of points are edited on the canvas. */
const MOST_POINTS = 16

function PointFields({ points, onChange }: { points: Pair[]; onChange: (points: Pair[]) => void }): ReactNode {
  if (points.length > MOST_POINTS) return <p className="note">{points.length} points. Drag them on the canvas.</p>
  return points.map(([x, y], index) => (
    <FieldPair key={index}>
      <NumberField label={`X${index + 1}`} value={x} onChange={(value) => onChange(points.with(index, [value, y]))} />
      <NumberField label={`Y${index + 1}`} value={y} onChange={(value) => onChange(points.with(index, [x, value]))} />
    </FieldPair>
  ))
}

/** A lone rectangle's or ellipse's own numbers, or else those of the box round the selection. */
export function GeometryFields(): ReactNode {
  const editor = useEditor()
  const level = useDocument((state) => state.level)
  const selection = useDocument((state) => state.selection)
  const frame = frameOf(level, selection, chosenFloor(editor).id)
  if (!frame) return null
  const figure = selection.length === 1 ? figureOf(level, selection[0]) : undefined
  const isBox = figure?.type === 'rect' || figure?.type === 'ellipse'
  const set = (change: object): boolean =>
    edit(editor, 'Change shape', (draft) => setFigure(draft, selection[0], { ...figure, ...change } as Figure))
  const move = (axis: 'x' | 'y', value: number): void =>
    transformSelection(editor, 'Move', moving({ x: 0, y: 0, [axis]: value - frame[axis] }))
  const resize = (side: 'width' | 'height', value: number): void => {
    if (frame[side] === 0) return void set({ [side]: value })
    const factor = value / frame[side]
    const other = holdsTiles(level, selection) ? factor : 1
    transformSelection(
      editor,
      'Resize',
      scaling(
        pointOnFrame(frame, { x: -1, y: -1 }),
        side === 'width' ? { x: factor, y: other } : { x: other, y: factor },
        frame.rotation,
      ),
    )
  }
  const step = level.cellSize
  // A stroke keeps its thickness when it is stretched, so its box would not take the size that was typed.
  const hasSize = figure?.type !== 'stroke' && (isBox || (frame.width > 0 && frame.height > 0))
  return (
    <>
      <FieldPair>
        <NumberField label="X" value={tidy(frame.x)} step={step} onChange={(value) => move('x', value)} />
        <NumberField label="Y" value={tidy(frame.y)} step={step} onChange={(value) => move('y', value)} />
      </FieldPair>
      {hasSize && (
        <FieldPair>
          <NumberField
            label="Width"
            value={tidy(frame.width)}
            min={LIMITS.smallest}
            step={step}
            onChange={(value) => resize('width', value)}
          />
          <NumberField
            label="Height"
            value={tidy(frame.height)}
            min={LIMITS.smallest}
            step={step}
            onChange={(value) => resize('height', value)}
          />
        </FieldPair>
      )}
      {isBox && (
        <NumberField
          label="Rotation (°)"
          value={frame.rotation}
          onChange={(rotation) =>
            transformSelection(editor, 'Rotate', turning(centreOf(frame), rotation - frame.rotation))
          }
        />
      )}
      {figure?.type === 'stroke' && (
        <NumberField label="Thickness" value={figure.width} min={0} step={step} onChange={(width) => set({ width })} />
      )}
      {hasPoints(figure) && figure.points.length > 2 && (
        <Switch
          label="Curved"
          isSelected={figure.curved ?? false}
          onChange={(isOn) => set({ curved: isOn || undefined })}
        />
      )}
      {hasPoints(figure) && <PointFields points={figure.points} onChange={(points) => set({ points })} />}
    </>
  )
}
