import type { ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { renameActor } from '../../shared/level/edits/actors'
import { floorIdOf, placeOn } from '../../shared/level/edits/floors'
import { renameItem } from '../../shared/level/edits/ids'
import type { Place } from '../../shared/level/shape-types'
import { FieldPair } from '../controls/layout'
import { NumberField } from '../controls/number-field'
import { optionsOf, Select } from '../controls/select'
import { TextField } from '../controls/text-field'
import { edit } from '../editor/history'
import { useEditor, useLevel } from '../editor/hooks'
import { itemKey, type NamedItem } from '../editor/item'

export function NameField({ kind, id }: NamedItem): ReactNode {
  const editor = useEditor()
  const rename = (name: string): boolean =>
    edit(editor, 'Rename', (draft) => {
      if (kind === 'actors') renameActor(draft, id, name)
      else renameItem(draft[kind], id, name)
      return [{ kind, id: name }]
    })
  return <TextField label="Name" handle={itemKey({ kind, id })} value={id} onChange={(name) => rename(name.trim())} />
}

export function PlaceFields({
  label,
  place,
  onChange,
}: {
  label: string
  place: Place
  onChange: (place: Place) => void
}): ReactNode {
  const editor = useEditor()
  const floors = useLevel(useShallow((level) => level.floors.map(({ id }) => id)))
  const { level } = editor
  return (
    <div className="place-fields" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <FieldPair>
        <NumberField label="X" value={place.x} step={level.cellSize} onChange={(x) => onChange({ ...place, x })} />
        <NumberField label="Y" value={place.y} step={level.cellSize} onChange={(y) => onChange({ ...place, y })} />
      </FieldPair>
      {floors.length > 1 && (
        <Select
          label={`Floor of ${label}`}
          hideLabel
          value={floorIdOf(level, place)}
          options={optionsOf(floors)}
          onChange={(floor) => onChange(placeOn(level, floor, place))}
        />
      )}
    </div>
  )
}
