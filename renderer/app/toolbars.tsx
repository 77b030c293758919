import type { ReactNode } from 'react'
import { Group, Toolbar } from 'react-aria-components'
import { isEnabled, sectionsOf, titleOf, type Command } from '../commands/command'
import { showShortcut } from '../commands/keys'
import { runCommand } from '../commands/run'
import { allCommands } from '../commands/table'
import { useCommandStates } from '../commands/watch'
import { IconButton } from '../controls/button'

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
  useCommandStates()
  const commands = allCommands()
  return ids
    .flatMap((id) => commands.filter((command) => command.id === id))
    .map((command) => <CommandButton key={command.id} command={command} />)
}

export function CommandToolbar({ place, label }: { place: Command['toolbar']; label: string }): ReactNode {
  useCommandStates()
  return (
    <Toolbar
      className={`toolbar ${place}`}
      aria-label={label}
      orientation={place === 'rail' ? 'vertical' : 'horizontal'}
    >
      {sectionsOf(allCommands().filter(({ toolbar }) => toolbar === place)).map(([section, commands]) => (
        <Group key={section} className="toolbar-group">
          {commands.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </Group>
      ))}
    </Toolbar>
  )
}
