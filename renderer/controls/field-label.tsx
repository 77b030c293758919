import type { ReactNode } from 'react'
import { Label, VisuallyHidden } from 'react-aria-components'

export interface FieldProps {
  label: string
  /** Leaves the label to screen readers only. */
  hideLabel?: boolean
  isDisabled?: boolean
}

export function FieldLabel({ label, hideLabel }: FieldProps): ReactNode {
  const element = <Label className="field-label">{label}</Label>
  return hideLabel ? <VisuallyHidden>{element}</VisuallyHidden> : element
}
