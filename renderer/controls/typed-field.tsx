import type { KeyboardEvent, ReactNode, Ref } from 'react'
import { FieldError, Input, TextField } from 'react-aria-components'
import { FieldLabel, type FieldProps } from './field-label'
import type { Typing } from './typing'

interface TypedFieldProps extends FieldProps {
  typing: Typing
  placeholder?: string
  autoFocus?: boolean
  inputMode?: 'decimal'
  inputRef?: Ref<HTMLInputElement>
  onKeyDown?: (event: KeyboardEvent) => void
}

/** What text and number fields look like. */
export function TypedField(props: TypedFieldProps): ReactNode {
  const { label, hideLabel, typing, placeholder, inputRef, onKeyDown = typing.onKeyDown, ...rest } = props
  return (
    <TextField
      {...rest}
      className="field"
      value={typing.text}
      onChange={typing.type}
      onBlur={typing.onBlur}
      isInvalid={typing.refusal !== undefined}
      validationBehavior="aria"
    >
      <FieldLabel label={label} hideLabel={hideLabel} />
      <Input ref={inputRef} className="input" placeholder={placeholder} spellCheck={false} onKeyDown={onKeyDown} />
      <FieldError className="refusal">
        <span role="alert">{typing.refusal}</span>
      </FieldError>
    </TextField>
  )
}
