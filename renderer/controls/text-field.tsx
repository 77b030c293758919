import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { TextField as AriaTextField, Input } from 'react-aria-components'
import { FieldLabel, type FieldProps } from './field-label'

interface TextFieldProps extends FieldProps {
  value: string
  /** Called on Enter or on leaving the field, if the text changed. Esc takes the typing back. */
  onChange: (value: string) => void
  placeholder?: string
  autoFocus?: boolean
}

export function TextField({ label, hideLabel, value, onChange, placeholder, ...rest }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>()
  const commit = (): void => {
    setTyped(undefined)
    if (typed !== undefined && typed !== value) onChange(typed)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') commit()
    if (event.key !== 'Escape' || typed === undefined) return
    event.stopPropagation()
    setTyped(undefined)
  }
  return (
    <AriaTextField {...rest} className="field" value={typed ?? value} onChange={setTyped} onBlur={commit}>
      <FieldLabel label={label} hideLabel={hideLabel} />
      <Input className="input" placeholder={placeholder} spellCheck={false} onKeyDown={onKeyDown} />
    </AriaTextField>
  )
}
