import { useState, type ReactNode } from 'react'
import { InputError } from '../../../shared/base/input-error'
import { LIMITS } from '../../../shared/base/limits'
import { createLevel } from '../../../shared/level/create'
import { inPlainWords } from '../../../shared/level/field-words'
import { gridOf } from '../../../shared/level/grid'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { NumberField } from '../../controls/number-field'
import { TextField } from '../../controls/text-field'
import type { Editor } from '../../editor/editor'
import { BLANK_LEVEL, openLevel, type NewLevel } from '../../editor/files/opening'

function describe({ width, height, cellSize }: NewLevel): { text: string; isValid: boolean } {
  try {
    const { columns, rows } = gridOf(createLevel({ width, height, cellSize }))
    return {
      text: `${columns} × ${rows} cells. All of this can be changed later, in the level's settings.`,
      isValid: true,
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { text: inPlainWords(error.message), isValid: false }
  }
}

function NewLevelDialog({ close }: { close: (level?: NewLevel) => void }): ReactNode {
  const [level, setLevel] = useState(BLANK_LEVEL)
  const change = (fields: Partial<NewLevel>): void => setLevel({ ...level, ...fields })
  const { text, isValid } = describe(level)
  const range = { min: LIMITS.smallest, max: LIMITS.magnitude }
  return (
    <Dialog
      title="New level"
      onClose={() => close()}
      onSubmit={() => isValid && close(level)}
      actions={
        <>
          <Button onPress={() => close()}>Cancel</Button>
          <Button variant="primary" isDisabled={!isValid} onPress={() => close(level)}>
            Create
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        placeholder="Untitled"
        autoFocus
        value={level.name ?? ''}
        onChange={(name) => change({ name: name.trim().slice(0, LIMITS.idLength) || undefined })}
      />
      <NumberField label="Width" {...range} value={level.width} onChange={(width) => change({ width })} />
      <NumberField label="Height" {...range} value={level.height} onChange={(height) => change({ height })} />
      <NumberField
        label="Cell size"
        {...range}
        step={0.25}
        value={level.cellSize}
        onChange={(cellSize) => change({ cellSize })}
      />
      <p className={isValid ? 'muted' : 'failure'} role="status">
        {text}
      </p>
    </Dialog>
  )
}

export async function newLevel(editor: Editor): Promise<void> {
  const level = await showDialog<NewLevel>((close) => <NewLevelDialog close={close} />)
  if (level) await openLevel(editor, level)
}
