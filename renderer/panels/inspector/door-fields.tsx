import type { ReactNode } from 'react'
import { withId } from '../../../shared/level/edits/ids'
import { Switch } from '../../controls/switch'
import { edit } from '../../document/store'
import { useLevel } from '../hooks'
import { NameField } from './common-fields'
import { GeometryFields } from './geometry-fields'

export function DoorFields({ id }: { id: string }): ReactNode {
  const door = useLevel((level) => level.doors.find((each) => each.id === id))
  if (!door) return null
  const setOpen = (open: boolean): boolean =>
    edit(open ? 'Open door' : 'Close door', (draft) => void (withId(draft.doors, id).open = open))
  return (
    <>
      <NameField kind="doors" id={id} />
      <Switch label="Open" isSelected={door.open} onChange={setOpen} />
      <GeometryFields />
    </>
  )
}
