import { useState, type ReactNode } from 'react'
import { quote } from '../../../shared/base/input-error'
import { ERASE } from '../../../shared/level/defaults'
import { removeArea } from '../../../shared/level/edits/areas'
import { paintsOf } from '../../../shared/level/references'
import { keepLooks, lookOf } from '../../../shared/picture/palette'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { optionsOf, Select } from '../../controls/select'
import { paintsOfLevel } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { useEditor } from '../../editor/hooks'

function DeleteAreaDialog({ area, close }: { area: string; close: (becomes?: string) => void }): ReactNode {
  const editor = useEditor()
  const { level } = editor
  const others = paintsOfLevel(level).filter((paint) => paint !== area)
  const [becomes, setBecomes] = useState(others[1])
  const layers = level.floors.flatMap((floor) => floor.layers)
  const uses = layers.flatMap(({ shapes }) => shapes.filter((shape) => paintsOf(shape).includes(area))).length
  const actions = (
    <>
      <Button onPress={() => close()}>Cancel</Button>
      <Button variant="danger" onPress={() => close(becomes)}>
        Delete
      </Button>
    </>
  )
  return (
    <Dialog title={`Delete the area ${quote(area)}?`} role="alertdialog" onClose={() => close()} actions={actions}>
      <p className="muted">
        {uses === 1 ? 'One shape uses' : `${uses || 'No'} shapes use`} it. Its costs and rules for agents go with it.
      </p>
      <Select
        label="Its paint becomes"
        value={becomes}
        options={[...optionsOf(others), { id: ERASE, label: 'erased' }]}
        onChange={setBecomes}
      />
    </Dialog>
  )
}

export async function askToDeleteArea(editor: Editor, area: string): Promise<void> {
  const becomes = await showDialog<string>((close) => <DeleteAreaDialog area={area} close={close} />)
  if (becomes === undefined) return
  const looks = editor.level.areas.flatMap((each, index) => (each.id === area ? [] : lookOf(each, index)))
  edit(editor, 'Delete area', (draft) => {
    removeArea(draft, area, becomes)
    keepLooks(draft.areas, looks)
  })
}
