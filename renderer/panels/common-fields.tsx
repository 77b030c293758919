import type { ReactNode } from 'react'
import { floorIdOf, placeOn } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import type { TiedPlace } from '../../shared/level/shape-types'
import { tiedTo } from '../../shared/level/ties'
import { FieldPair } from '../controls/layout'
import { NumberField } from '../controls/number-field'
import { optionsOf, Select } from '../controls/select'
import { TextField } from '../controls/text-field'
import { renameThing } from '../editor/edits/renaming'
import { edit } from '../editor/history'
import { useEditor, useFloorOptions, useLevel } from '../editor/hooks'
import { itemKey, thingOf, type Item } from '../editor/item'

export function NameField({ item }: { item: Item }): ReactNode {
  const editor = useEditor()
  const name = useLevel((level) => thingOf(level, item)?.name || ('index' in item ? '' : item.id))
  const rename = (text: string): boolean => edit(editor, 'Rename', (draft) => [renameThing(draft, item, text.trim())])
  return <TextField label="Name" handle={itemKey(item)} value={name} placeholder="none" onChange={rename} />
}

interface PlaceFieldsProps {
  label: string
  place: TiedPlace
  /** Offers the level's named places. */
  canTie?: boolean
  onChange: (place: TiedPlace) => void
}

const FREE = { id: '', label: 'a point' }

export function PlaceFields({ label, place, canTie, onChange }: PlaceFieldsProps): ReactNode {
  const editor = useEditor()
  const floors = useFloorOptions()
  const places = useLevel((level) => level.places)
  const { level } = editor
  const tie = canTie ? places.find(({ id }) => id === place.place) : undefined
  const choose = (id: string): void =>
    onChange(id === FREE.id ? placeOn(level, floorIdOf(level, place), place) : tiedTo(withId(places, id)))
  return (
    <div className="place-fields" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      {canTie && places.length > 0 && (
        <Select
          label={`Place of ${label}`}
          hideLabel
          value={tie?.id ?? FREE.id}
          options={[FREE, ...optionsOf(places)]}
          onChange={choose}
        />
      )}
      {!tie && (
        <FieldPair>
          <NumberField label="X" value={place.x} step={level.cellSize} onChange={(x) => onChange({ ...place, x })} />
          <NumberField label="Y" value={place.y} step={level.cellSize} onChange={(y) => onChange({ ...place, y })} />
        </FieldPair>
      )}
      {!tie && floors.length > 1 && (
        <Select
          label={`Floor of ${label}`}
          hideLabel
          value={floorIdOf(level, place)}
          options={floors}
          onChange={(floor) => onChange(placeOn(level, floor, place))}
        />
      )}
    </div>
  )
}
