import { useState, type ReactNode } from 'react'
import { Input, TextField } from 'react-aria-components'
import { boxAround, boxesTouch } from '../../../shared/level/edits/hit'
import { cellsBox } from '../../../shared/level/edits/resize'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { FieldLabel } from '../../controls/field-label'
import { Switch } from '../../controls/switch'
import { useEditor } from '../../editor/hooks'
import { chosenFloor } from '../../editor/view'
import { jumpTo } from '../../editor/viewport'
import { parsePlace } from './parse-place'

function GoToDialog({ close }: { close: () => void }): ReactNode {
  const editor = useEditor()
  const [text, setText] = useState('')
  const [isEngines, setEngines] = useState(false)
  const { level } = editor
  const box = cellsBox(level)
  const place = parsePlace(text, level, isEngines ? level.axes : undefined)
  const isInside = place !== undefined && boxesTouch(boxAround(place, 0), box)
  const go = (): void => {
    if (!isInside) return
    jumpTo(editor, { floor: chosenFloor(editor).id, ...place })
    close()
  }
  const actions = (
    <Button variant="primary" isDisabled={!isInside} onPress={go}>
      Go
    </Button>
  )
  return (
    <Dialog title="Go to position" onClose={close} onSubmit={go} actions={actions}>
      <TextField className="field" value={text} onChange={setText} autoFocus>
        <FieldLabel label="Position" hideLabel />
        <Input className="input" placeholder="x, y, floor" spellCheck={false} />
      </TextField>
      {level.axes && <Switch label="In the engine’s scale and axes" isSelected={isEngines} onChange={setEngines} />}
      <p className="muted" aria-live="polite">
        {place && !isInside
          ? `That is outside the level, which runs from ${box.x}, ${box.y} to ${box.x + box.width}, ${box.y + box.height}.`
          : 'Type x and y in world units, or paste them from your game’s log. The floor is optional.'}
      </p>
    </Dialog>
  )
}

export function showGoTo(): Promise<void> {
  return showDialog((close) => <GoToDialog close={() => close()} />)
}
