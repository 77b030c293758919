import type { MenuItem } from '../../shared/protocol/requests'
import { hasDialog } from '../app/dialogs'
import { useDocument } from '../document/store'
import { onMainEvent, request } from '../session/bridge'
import { inMenuOrder, isEnabled, titleOf } from './command'
import { runCommand } from './run'
import { allCommands } from './table'
import { watchCommands } from './watch'

function menuItems(): MenuItem[] {
  return inMenuOrder(allCommands()).map((command) => {
    const { id, menu, section, submenu, keys } = command
    const state = { label: titleOf(command), enabled: isEnabled(command), checked: command.checked?.() }
    return { id, menu, section, submenu, shortcut: keys?.[0], ...state }
  })
}

/** Sends the table to the main process whenever a command looks different, and runs what is chosen there. */
export function keepNativeMenu(): void {
  let sent = ''
  const send = (): void => {
    // Building native menus takes milliseconds that a moving brush needs.
    if (useDocument.getState().gesture) return
    const items = menuItems()
    const text = JSON.stringify(items)
    if (text !== sent) void request('setMenu', items)
    sent = text
  }
  watchCommands(send)
  send()
  onMainEvent('command', ({ id }) => {
    const command = allCommands().find((each) => each.id === id)
    if (command && !hasDialog()) void runCommand(command)
  })
}
