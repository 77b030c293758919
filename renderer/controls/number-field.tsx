import type { KeyboardEvent, ReactNode } from 'react'
import { LIMITS } from '../../shared/base/limits'
import { parseLocalNumber } from '../../shared/base/numbers'
import type { FieldProps } from './field-label'
import { TypedField } from './typed-field'
import { useTyping } from './typing'

interface NumberFieldProps extends FieldProps {
  value: number | undefined
  /** Called on Enter, an arrow key or leaving the field. */
  onChange: (value: number) => void
  /** Lets the field be emptied; without it the last value comes back. */
  onClear?: () => void
  min?: number
  max?: number
  isWhole?: boolean
  /** What an arrow key adds. A typed number is never rounded to it. */
  step?: number
  placeholder?: string
}

const shortened = (value: number): number => Number(value.toFixed(6))

export function NumberField(props: NumberFieldProps): ReactNode {
  const {
    value,
    onChange,
    onClear,
    min = -LIMITS.magnitude,
    max = LIMITS.magnitude,
    isWhole,
    step = 1,
    ...rest
  } = props
  const refusalOf = (typed: number): string | undefined => {
    if (Number.isNaN(typed)) return 'Type a number, such as 1.5'
    if (typed < min) return typed <= 0 && min > 0 && min < 1 ? 'Must be more than 0' : `Must be at least ${min}`
    if (typed > max) return `Must be at most ${max}`
    return isWhole && !Number.isInteger(typed) ? 'Must be a whole number' : undefined
  }
  const typing = useTyping(value === undefined ? '' : String(shortened(value)), (text) => {
    if (text.trim() === '') return void (value !== undefined && onClear?.())
    const [, thousands, digits] = /^\s*(-?[1-9]\d{0,2}),(\d{3})\s*$/.exec(text) ?? []
    if (thousands) return `Type ${thousands}${digits} or ${thousands}.${digits}`
    const typed = parseLocalNumber(text)
    const refusal = refusalOf(typed)
    if (refusal === undefined && typed !== value) onChange(typed)
    return refusal
  })
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!direction) return typing.onKeyDown(event)
    event.preventDefault()
    event.stopPropagation()
    const from = [typing.text, rest.placeholder ?? ''].map(parseLocalNumber).find(Number.isFinite) ?? value ?? 0
    const next = shortened(from + direction * step * (event.shiftKey ? 10 : 1))
    typing.discard()
    // A step down to nothing stops where it is, and not at the smallest number that there is.
    if (next > 0 || min !== LIMITS.smallest) onChange(Math.min(max, Math.max(min, next)))
  }
  return <TypedField {...rest} typing={typing} inputMode="decimal" onKeyDown={onKeyDown} />
}
