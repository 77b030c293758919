import { ArrowLeftRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Link } from '../../../shared/level/types'
import { Button } from '../../controls/button'
import { Checklist } from '../../controls/checkbox'
import { NumberField } from '../../controls/number-field'
import { Switch } from '../../controls/switch'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { NameField, PlaceFields } from '../../panels/common-fields'

export function LinkFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const link = useLevel((level) => level.links.find((each) => each.id === id))
  const agents = useLevel((level) => level.agents)
  if (!link) return null
  const set = <Key extends keyof Link>(key: Key, value: Link[Key]): boolean =>
    edit(editor, 'Change link', (draft) => setOptional(withId(draft.links, id), key, value))
  const reverse = (): boolean =>
    edit(
      editor,
      'Reverse link',
      (draft) => void Object.assign(withId(draft.links, id), { from: link.to, to: link.from }),
    )
  return (
    <>
      <NameField item={{ kind: 'links', id }} />
      <NumberField
        label="Cost"
        value={link.cost}
        min={0}
        placeholder="its length"
        onChange={(cost) => set('cost', cost)}
        onClear={() => set('cost', undefined)}
      />
      <Switch label="One way" isSelected={link.oneWay ?? false} onChange={(isOn) => set('oneWay', isOn || undefined)} />
      <Checklist
        label="For agents"
        items={agents}
        chosen={link.agents ?? agents.map((agent) => agent.id)}
        onChange={(chosen) => set('agents', chosen.length === agents.length ? undefined : chosen)}
      />
      <PlaceFields label="From" place={link.from} onChange={(from) => set('from', from)} />
      <PlaceFields label="To" place={link.to} onChange={(to) => set('to', to)} />
      <Button icon={ArrowLeftRight} onPress={reverse}>
        Swap the ends
      </Button>
    </>
  )
}
