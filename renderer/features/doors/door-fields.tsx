import type { ReactNode } from 'react'
import { floorIdOf, placeOn } from '../../../shared/level/edits/floors'
import { boxOf } from '../../../shared/level/edits/hit'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Place } from '../../../shared/level/shape-types'
import type { Door } from '../../../shared/level/types'
import { Checklist } from '../../controls/checkbox'
import { Switch } from '../../controls/switch'
import type { Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { NameField, PlaceFields } from '../../panels/common-fields'
import { GeometryFields } from '../../panels/geometry-fields'

function besideDoor(editor: Editor, door: Door): Place {
  const { level } = editor
  const { x, y } = boxOf(door.shape)
  return placeOn(level, floorIdOf(level, door), { x: x - 2 * level.cellSize, y: y - 2 * level.cellSize })
}

export function DoorFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const door = useLevel((level) => level.doors.find((each) => each.id === id))
  const agents = useLevel((level) => level.agents)
  if (!door) return null
  const set = <Key extends keyof Door>(key: Key, value: Door[Key]): boolean =>
    edit(editor, 'Change door', (draft) => setOptional(withId(draft.doors, id), key, value))
  const setOpen = (open: boolean): boolean =>
    edit(editor, open ? 'Open door' : 'Close door', (draft) => void (withId(draft.doors, id).open = open))
  return (
    <>
      <NameField item={{ kind: 'doors', id }} />
      <Switch label="Open" isSelected={door.open} onChange={setOpen} />
      <Checklist
        label="Opened by"
        items={agents}
        chosen={door.openedBy ?? []}
        onChange={(chosen) => set('openedBy', chosen.length > 0 ? chosen : undefined)}
      />
      <Switch
        label="Has a switch"
        isSelected={door.switch !== undefined}
        onChange={(isOn) => set('switch', isOn ? besideDoor(editor, door) : undefined)}
      />
      {door.switch && <PlaceFields label="Switch" place={door.switch} onChange={(place) => set('switch', place)} />}
      <GeometryFields />
    </>
  )
}
