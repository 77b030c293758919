import { useState, type ReactNode } from 'react'
import { quote } from '../../../shared/base/input-error'
import { REGIONS_LAYER } from '../../../shared/level/create'
import { BARRIER, ERASE, nameOf } from '../../../shared/level/defaults'
import { removeArea } from '../../../shared/level/edits/areas'
import { withId } from '../../../shared/level/edits/ids'
import { paintsOf } from '../../../shared/level/references'
import type { Shape } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import { keepLooks, lookOf } from '../../../shared/picture/palette'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { optionsOf, Select } from '../../controls/select'
import { paintsOfLevel } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { grasp } from '../../editor/edits/erasures'
import { repaintItems } from '../../editor/edits/items'
import { edit } from '../../editor/history'
import { useEditor } from '../../editor/hooks'

function DeleteAreaDialog({ area, close }: { area: string; close: (becomes?: string) => void }): ReactNode {
  const editor = useEditor()
  const { level } = editor
  const others = paintsOfLevel(level).filter((paint) => paint !== area)
  const [becomes, setBecomes] = useState(others[1])
  const layers = level.floors.flatMap((floor) => floor.layers)
  const uses = layers.flatMap(({ shapes }) => shapes.filter((shape) => paintsOf(shape).includes(area))).length
  const isInLocked = layers.some(
    ({ locked, shapes }) => locked && shapes.some((shape) => paintsOf(shape).includes(area)),
  )
  const actions = (
    <>
      <Button onPress={() => close()}>Cancel</Button>
      <Button variant="danger" onPress={() => close(becomes)}>
        Delete
      </Button>
    </>
  )
  return (
    <Dialog
      title={`Delete the area ${quote(nameOf(withId(level.areas, area)))}?`}
      role="alertdialog"
      onClose={() => close()}
      actions={actions}
    >
      <p className="muted">
        {uses === 1 ? 'One shape uses' : `${uses || 'No'} shapes use`} it{isInLocked && ', also in locked layers'}.
        Agents’ own costs and speeds for it go with it, and no route has to avoid or take it.
      </p>
      <Select
        label="Its paint becomes"
        value={becomes}
        options={[
          ...optionsOf([BARRIER, ...level.areas.filter(({ id }) => id !== area)]),
          { id: ERASE, label: 'erased' },
        ]}
        onChange={setBecomes}
      />
    </Dialog>
  )
}

/** The area's shapes join the other walls, where no later paint cuts through them. */
function raiseAsBarriers(draft: Level, before: Level, area: string): void {
  const isOfArea = (shape: Shape): boolean => paintsOf(shape).every((paint) => paint === area)
  for (const { id: floor, layers } of before.floors) {
    const { shapes = [] } = layers.find(({ id, enabled }) => id === REGIONS_LAYER && enabled !== false) ?? {}
    const place = { kind: 'shape', floor, layer: REGIONS_LAYER } as const
    const { level, items, prepare } = grasp(
      before,
      shapes.flatMap((shape, index) => (isOfArea(shape) ? { ...place, index } : [])),
    )
    prepare(draft)
    repaintItems(draft, level, items, BARRIER)
  }
}

export async function askToDeleteArea(editor: Editor, area: string): Promise<void> {
  const becomes = await showDialog<string>((close) => <DeleteAreaDialog area={area} close={close} />)
  if (becomes === undefined) return
  const looks = editor.level.areas.flatMap((each, index) => (each.id === area ? [] : lookOf(each, index)))
  edit(editor, 'Delete area', (draft) => {
    if (becomes === BARRIER) raiseAsBarriers(draft, editor.level, area)
    removeArea(draft, area, becomes)
    keepLooks(draft.areas, looks)
  })
}
