import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  Dot,
} from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { resizeLevel } from '../../../shared/level/edits/resize'
import { gridOf } from '../../../shared/level/grid'
import { Button, IconButton } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { NumberField } from '../../controls/number-field'
import { edit } from '../../editor/history'
import { useEditor } from '../../editor/hooks'

const ANCHORS = Object.entries({
  'Top left': ArrowUpLeft,
  Top: ArrowUp,
  'Top right': ArrowUpRight,
  Left: ArrowLeft,
  Centre: Dot,
  Right: ArrowRight,
  'Bottom left': ArrowDownLeft,
  Bottom: ArrowDown,
  'Bottom right': ArrowDownRight,
})

function ResizeDialog({ close }: { close: () => void }): ReactNode {
  const editor = useEditor()
  const { level } = editor
  const [width, setWidth] = useState(level.width)
  const [height, setHeight] = useState(level.height)
  const [anchor, setAnchor] = useState(0)
  const { columns, rows } = gridOf({ ...level, width, height })
  const resize = (): void => {
    const isDone = edit(editor, 'Resize level', (draft) =>
      resizeLevel(draft, width, height, { x: (anchor % 3) / 2, y: Math.floor(anchor / 3) / 2 }),
    )
    if (isDone) close()
  }
  const actions = (
    <>
      <Button onPress={close}>Cancel</Button>
      <Button variant="primary" onPress={resize}>
        Resize
      </Button>
    </>
  )
  return (
    <Dialog title="Resize the level" width={380} onClose={close} onSubmit={resize} actions={actions}>
      <NumberField label="Width" value={width} min={LIMITS.smallest} step={level.cellSize} onChange={setWidth} />
      <NumberField label="Height" value={height} min={LIMITS.smallest} step={level.cellSize} onChange={setHeight} />
      <div className="field checklist" role="group" aria-label="Anchor">
        <span className="field-label">Anchor</span>
        <span className="anchors">
          {ANCHORS.map(([label, icon], index) => (
            <IconButton
              key={label}
              icon={icon}
              label={label}
              isSelected={index === anchor}
              onPress={() => setAnchor(index)}
            />
          ))}
        </span>
      </div>
      <p className="muted">
        {columns} × {rows} cells. Shapes, images and heights stay where they are in the world.
      </p>
    </Dialog>
  )
}

export function showResize(): Promise<void> {
  return showDialog((close) => <ResizeDialog close={() => close()} />)
}
