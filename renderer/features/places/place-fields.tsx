import type { ReactNode } from 'react'
import { setList, withId } from '../../../shared/level/edits/ids'
import type { NamedPlace } from '../../../shared/level/types'
import { TextField } from '../../controls/text-field'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { NameField, PlaceFields } from '../../panels/common-fields'

export function NamedPlaceFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const place = useLevel((level) => level.places.find((each) => each.id === id))
  if (!place) return null
  const change = (apply: (held: NamedPlace) => unknown): boolean =>
    edit(editor, 'Change place', (draft) => void apply(withId(draft.places, id)))
  const tagsIn = (text: string): string[] => [
    ...new Set(
      text
        .split(',')
        .map((tag) => tag.trim())
        .filter(Boolean),
    ),
  ]
  return (
    <>
      <NameField item={{ kind: 'places', id }} />
      <TextField
        label="Tags"
        value={place.tags?.join(', ') ?? ''}
        placeholder="spawn, shop"
        onChange={(text) => change((held) => setList(held, 'tags', tagsIn(text)))}
      />
      <PlaceFields label="At" place={place.at} onChange={(at) => change((held) => (held.at = at))} />
    </>
  )
}
