import type { ReactNode } from 'react'
import { Group, Toolbar } from 'react-aria-components'
import { IconButton } from '../controls/button'
import { isEnabled, sectionsOf, titleOf, type Command } from './command'
import { useCommands } from './context'
import { showShortcut } from './keys'
import { runCommand } from './run'

function CommandButton({ command }: { command: Command }): ReactNode {
  if (!command.icon) return null
  return (
    <IconButton
      icon={command.icon}
      label={titleOf(command).replace('…', '')}
      shortcut={command.keys?.[0] && showShortcut(command.keys[0])}
      tooltipPlacement={command.toolbar === 'rail' ? 'right' : 'bottom'}
      isSelected={command.checked?.()}
      isDisabled={!isEnabled(command)}
      onPress={() => void runCommand(command)}
    />
  )
}

/** Buttons for a few commands, for a panel to show. */
export function CommandButtons({ ids }: { ids: readonly string[] }): ReactNode {
  const commands = useCommands()
  return ids
    .flatMap((id) => commands.filter((command) => command.id === id))
    .map((command) => <CommandButton key={command.id} command={command} />)
}

export function CommandToolbar({ place, label }: { place: Command['toolbar']; label: string }): ReactNode {
  const all = useCommands()
  return (
    <Toolbar
      className={`toolbar ${place}`}
      aria-label={label}
      orientation={place === 'rail' ? 'vertical' : 'horizontal'}
    >
      {sectionsOf(all.filter(({ toolbar }) => toolbar === place)).map(([section, commands]) => (
        <Group key={section} className="toolbar-group">
          {commands.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </Group>
      ))}
    </Toolbar>
  )
}
