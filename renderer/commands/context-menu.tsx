import { useRef, type ReactNode } from 'react'
import { Menu, MenuItem, MenuSection, Popover } from 'react-aria-components'
import { showDialog } from '../controls/dialogs'
import { isEnabled, sectionsOf } from './command'
import { CommandLabel } from './command-label'
import { useCommands } from './context'
import { runCommand } from './run'

function ContextMenu({ x, y, close }: { x: number; y: number; close: () => void }): ReactNode {
  const all = useCommands()
  const anchor = useRef<HTMLDivElement>(null)
  return (
    <>
      <div ref={anchor} style={{ position: 'fixed', left: x, top: y }} />
      <Popover
        className="popover context-menu"
        aria-label="Context menu"
        triggerRef={anchor}
        placement="bottom start"
        offset={2}
        isOpen
        onOpenChange={close}
      >
        <Menu className="menu" aria-label="Context menu" autoFocus onClose={close}>
          {sectionsOf(all.filter(({ contextMenu }) => contextMenu)).map(([section, commands]) => (
            <MenuSection key={section} aria-label={commands[0].section}>
              {commands.map((command) => (
                <MenuItem
                  key={command.id}
                  className="menu-item"
                  textValue={command.label}
                  isDisabled={!isEnabled(command)}
                  onAction={() => void runCommand(command)}
                >
                  <CommandLabel command={command} />
                </MenuItem>
              ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </>
  )
}

/** `x` and `y` are in the window's CSS pixels. */
export function openContextMenu(x: number, y: number): void {
  void showDialog((close) => <ContextMenu x={x} y={y} close={() => close()} />)
}
