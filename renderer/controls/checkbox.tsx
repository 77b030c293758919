import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Checkbox as AriaCheckbox } from 'react-aria-components'
import { nameOf } from '../../shared/level/defaults'
import type { Named } from '../../shared/level/types'

interface CheckboxProps {
  label: string
  hideLabel?: boolean
  isSelected: boolean
  onChange: (isSelected: boolean) => void
}

export function Checkbox({ label, hideLabel, ...rest }: CheckboxProps): ReactNode {
  return (
    <AriaCheckbox {...rest} className="checkbox" aria-label={label}>
      <span className="checkbox-box">
        <Check size={12} strokeWidth={3} aria-hidden />
      </span>
      {!hideLabel && <span className="ellipsis">{label}</span>}
    </AriaCheckbox>
  )
}

interface ChecklistProps {
  label: string
  items: readonly Named[]
  chosen: readonly string[]
  onChange: (chosen: string[]) => void
}

export function Checklist({ label, items, chosen, onChange }: ChecklistProps): ReactNode {
  const ids = items.map(({ id }) => id)
  return (
    <div className="field checklist" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <div>
        {ids.map((id, index) => (
          <Checkbox
            key={id}
            label={nameOf(items[index])}
            isSelected={chosen.includes(id)}
            onChange={(isOn) => onChange(ids.filter((each) => (each === id ? isOn : chosen.includes(each))))}
          />
        ))}
      </div>
    </div>
  )
}
