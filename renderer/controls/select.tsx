import { Check, ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ListBox, ListBoxItem, Popover, Select as AriaSelect, SelectValue } from 'react-aria-components'
import { nameOf } from '../../shared/level/defaults'
import type { Named } from '../../shared/level/types'
import { FieldLabel, type FieldProps } from './field-label'

interface SelectProps<Id> extends FieldProps {
  value: Id | undefined
  options: readonly { id: Id; label: string }[]
  onChange: (id: Id) => void
}

export function Select<Id extends string | number>(props: SelectProps<Id>): ReactNode {
  const { label, hideLabel, isDisabled, value, options, onChange } = props
  return (
    <AriaSelect className="field" value={value ?? null} onChange={(id) => onChange(id as Id)} isDisabled={isDisabled}>
      <FieldLabel label={label} hideLabel={hideLabel} />
      <Button className="input select-button">
        <SelectValue className="ellipsis">{({ selectedText }) => selectedText || '—'}</SelectValue>
        <ChevronDown size={14} aria-hidden />
      </Button>
      <Popover className="popover select-popover" offset={4}>
        <ListBox className="menu" items={options}>
          {(option) => (
            <ListBoxItem className="menu-item" textValue={option.label}>
              <Check className="menu-check" size={14} aria-hidden />
              <span className="ellipsis">{option.label}</span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </AriaSelect>
  )
}

export function optionsOf(ids: readonly (string | Named)[]): { id: string; label: string }[] {
  return ids.map((each) =>
    typeof each === 'string' ? { id: each, label: each } : { id: each.id, label: nameOf(each) },
  )
}
