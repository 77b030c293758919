import { useContext, type KeyboardEvent, type ReactNode } from 'react'
import { NumberField as AriaNumberField, Input, NumberFieldStateContext, useLocale } from 'react-aria-components'
import { FieldLabel, type FieldProps } from './field-label'

interface NumberFieldProps extends FieldProps {
  value: number | undefined
  /** Called on Enter, an arrow key or leaving the field. */
  onChange: (value: number) => void
  /** Lets the field be emptied; without it the last value comes back. */
  onClear?: () => void
  min?: number
  max?: number
  /** What an arrow key adds. A typed number is never rounded to it. */
  step?: number
  placeholder?: string
}

const FORMAT = { maximumFractionDigits: 6, useGrouping: false }

type NumberInputProps = Pick<NumberFieldProps, 'value' | 'placeholder'> & { onOtherKey: (event: KeyboardEvent) => void }

/** Esc takes the typing back. */
function NumberInput({ value, placeholder, onOtherKey }: NumberInputProps): ReactNode {
  const state = useContext(NumberFieldStateContext)
  const { locale } = useLocale()
  const onKey = (event: KeyboardEvent): void =>
    event.key === 'Escape' ? state?.setInputValue(value?.toLocaleString(locale, FORMAT) ?? '') : onOtherKey(event)
  return <Input className="input" placeholder={placeholder} onKeyDownCapture={onKey} />
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, hideLabel, isDisabled, value, onChange, onClear, min, max, step, placeholder } = props
  const clamp = (typed: number): number => Math.min(max ?? Infinity, Math.max(min ?? -Infinity, typed))
  const stepWith = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!direction) return
    event.preventDefault()
    event.stopPropagation()
    onChange(clamp(Number(((value ?? 0) + direction * (step ?? 1) * (event.shiftKey ? 10 : 1)).toFixed(6))))
  }
  return (
    <AriaNumberField
      className="field"
      value={value ?? NaN}
      onChange={(typed) => (Number.isNaN(typed) ? onClear?.() : onChange(typed))}
      minValue={min}
      maxValue={max}
      formatOptions={FORMAT}
      isDisabled={isDisabled}
      isWheelDisabled
    >
      <FieldLabel label={label} hideLabel={hideLabel} />
      <NumberInput value={value} placeholder={placeholder} onOtherKey={stepWith} />
    </AriaNumberField>
  )
}
