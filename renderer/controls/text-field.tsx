import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { TextField as AriaTextField, Input } from 'react-aria-components'
import { create } from 'zustand'
import { FieldLabel, type FieldProps } from './field-label'

interface TextFieldProps extends FieldProps {
  value: string
  /** Called on Enter or on leaving the field, if the text changed. Esc takes the typing back. */
  onChange: (value: string) => void
  placeholder?: string
  autoFocus?: boolean
  /** What `startTyping` knows it by. */
  handle?: string
}

const useWanted = create<{ handle?: string }>(() => ({}))

/** Selects the text of a field, now or as soon as it shows, so that typing replaces it. */
export function startTyping(handle: string): void {
  useWanted.setState({ handle })
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, hideLabel, value, onChange, placeholder, handle, ...rest } = props
  const input = useRef<HTMLInputElement>(null)
  const isWanted = useWanted((wanted) => handle !== undefined && wanted.handle === handle)
  useEffect(() => {
    if (!isWanted) return
    useWanted.setState({ handle: undefined })
    input.current?.focus()
    input.current?.select()
  }, [isWanted])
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
      <Input ref={input} className="input" placeholder={placeholder} spellCheck={false} onKeyDown={onKeyDown} />
    </AriaTextField>
  )
}
