import { useEffect, useRef, type ReactNode } from 'react'
import { create } from 'zustand'
import type { FieldProps } from './field-label'
import { TypedField } from './typed-field'
import { useTyping } from './typing'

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
  const { value, onChange, handle, ...rest } = props
  const input = useRef<HTMLInputElement>(null)
  const isWanted = useWanted((wanted) => handle !== undefined && wanted.handle === handle)
  useEffect(() => {
    if (!isWanted) return
    useWanted.setState({ handle: undefined })
    input.current?.focus()
    input.current?.select()
  }, [isWanted])
  const typing = useTyping(value, (text) => void (text !== value && onChange(text)))
  return <TypedField {...rest} typing={typing} inputRef={input} />
}
