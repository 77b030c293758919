import type { ReactNode } from 'react'
import { nameOf, valueFor } from '../../../shared/level/defaults'
import { setEntry, withId } from '../../../shared/level/edits/ids'
import type { Door, SavedRoute } from '../../../shared/level/types'
import { optionsOf, Select } from '../../controls/select'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'

const STATES = [
  { id: 'shut', label: 'shut' },
  { id: 'open', label: 'open' },
  { id: 'level', label: 'as in the level' },
]

/** The doors that this route alone finds open or shut. */
export function DoorStates({ route }: { route: SavedRoute }): ReactNode {
  const editor = useEditor()
  const doors = useLevel((level) => level.doors)
  const stateOf = ({ id }: Door): boolean | undefined => valueFor(id, route.doors)
  const set = (door: string, open: boolean | undefined): boolean =>
    edit(editor, 'Change route’s doors', (draft) => setEntry(withId(draft.routes, route.id), 'doors', door, open))
  const others = doors.filter((door) => stateOf(door) === undefined)
  return (
    <>
      {doors
        .filter((door) => !others.includes(door))
        .map((door) => (
          <Select
            key={door.id}
            label={`With ${nameOf(door)}`}
            value={stateOf(door) ? 'open' : 'shut'}
            options={STATES}
            onChange={(state) => set(door.id, state === 'level' ? undefined : state === 'open')}
          />
        ))}
      {others.length > 0 && (
        <Select
          label="Set a door"
          value={undefined}
          options={optionsOf(others)}
          onChange={(id) => set(id, !withId(doors, id).open)}
        />
      )}
    </>
  )
}
