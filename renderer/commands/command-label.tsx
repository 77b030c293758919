import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { titleOf, type Command } from './command'
import { showShortcut } from './keys'
import './commands.css'

/** A command's line in the context menu or the palette. */
export function CommandLabel({ command, place }: { command: Command; place?: string }): ReactNode {
  const { icon: Icon, keys } = command
  return (
    <>
      <span className="command-icon">{Icon && <Icon size={14} aria-hidden />}</span>
      <span className="ellipsis">{titleOf(command)}</span>
      {place && <span className="command-place muted">{place}</span>}
      {command.checked?.() && <Check size={14} className="command-check" role="img" aria-label="on" />}
      {keys?.[0] && <kbd className="command-keys">{showShortcut(keys[0])}</kbd>}
    </>
  )
}
