import type { LucideIcon } from 'lucide-react'
import { createContext, useContext, type ReactNode } from 'react'
import {
  Button as AriaButton,
  ToggleButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps as AriaButtonProps,
} from 'react-aria-components'

interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  variant?: 'plain' | 'primary' | 'danger' | 'quiet'
  icon?: LucideIcon
  children: ReactNode
}

/** True while a dialog has a field with refused text, which its main button would pass over. */
export const HeldContext = createContext(false)

export function Button({ variant = 'plain', icon: Icon, isDisabled, children, ...rest }: ButtonProps): ReactNode {
  const isHeld = useContext(HeldContext) && variant === 'primary'
  return (
    <AriaButton {...rest} isDisabled={isDisabled || isHeld} className={`button ${variant}`}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </AriaButton>
  )
}

interface IconButtonProps {
  icon: LucideIcon
  /** The button's name and its tooltip. */
  label: string
  shortcut?: string
  onPress?: () => void
  /** Makes it a toggle. */
  isSelected?: boolean
  isDisabled?: boolean
  tooltipPlacement?: 'bottom' | 'right' | 'top'
}

export function IconButton(props: IconButtonProps): ReactNode {
  const { icon: Icon, label, shortcut, isSelected, tooltipPlacement = 'bottom', ...rest } = props
  const shared = { ...rest, className: 'icon-button', 'aria-label': label, children: <Icon size={16} aria-hidden /> }
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {isSelected === undefined ? <AriaButton {...shared} /> : <ToggleButton {...shared} isSelected={isSelected} />}
      <Tooltip className="tooltip" placement={tooltipPlacement} offset={6}>
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  )
}
