import { Search } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Autocomplete, Dialog, Input, Menu, MenuItem, Modal, ModalOverlay, TextField } from 'react-aria-components'
import { inMenuOrder, isEnabled, titleOf, type Command } from '../../commands/command'
import { CommandLabel } from '../../commands/command-label'
import { useCommands } from '../../commands/context'
import { matchCommands } from '../../commands/match'
import { runCommand } from '../../commands/run'
import { showDialog } from '../../controls/dialogs'

function Palette({ close }: { close: (command?: Command) => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const found = matchCommands(inMenuOrder(useCommands()), typed)
  return (
    <ModalOverlay className="overlay palette-overlay" isOpen isDismissable onOpenChange={() => close()}>
      <Modal className="modal palette">
        <Dialog aria-label="Command palette" className="dialog">
          <Autocomplete inputValue={typed} onInputChange={setTyped}>
            <TextField className="palette-search" aria-label="Search commands" autoFocus>
              <Search size={16} aria-hidden />
              <Input
                role="combobox"
                aria-expanded
                aria-haspopup="menu"
                placeholder="Type a command"
                onKeyDownCapture={({ key }) => key === 'Escape' && close()}
              />
            </TextField>
            <Menu
              className="menu"
              aria-label="Commands"
              renderEmptyState={() => <p className="muted">No command matches.</p>}
            >
              {found.map((command) => (
                <MenuItem
                  key={command.id}
                  id={command.id}
                  className="menu-item"
                  textValue={titleOf(command)}
                  isDisabled={!isEnabled(command)}
                  onAction={() => close(command)}
                >
                  <CommandLabel command={command} place={command.submenu ?? command.menu} />
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  )
}

export async function showPalette(): Promise<void> {
  const command = await showDialog<Command>((close) => <Palette close={close} />)
  if (command) await runCommand(command)
}
