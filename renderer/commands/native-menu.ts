import type { MenuItem } from '../../shared/protocol/requests'
import { hasDialog } from '../controls/dialogs'
import type { Editor } from '../editor/editor'
import { onMainEvent, request } from '../editor/main-process/bridge'
import { inMenuOrder, isEnabled, titleOf, type Command, type ListCommands } from './command'
import { runCommand } from './run'

function menuItems(commands: readonly Command[]): MenuItem[] {
  return inMenuOrder(commands).map((command) => {
    const { id, menu, section, submenu, keys } = command
    const state = { label: titleOf(command), enabled: isEnabled(command), checked: command.checked?.() }
    return { id, menu, section, submenu, shortcut: keys?.[0], ...state }
  })
}

/** Sends the commands to the main process whenever one looks different, and runs what is chosen there. */
export function keepNativeMenu(editor: Editor, listCommands: ListCommands): void {
  let sent = ''
  const send = (): void => {
    // Building native menus takes milliseconds that a moving brush needs.
    if (editor.document.getState().gesture) return
    const items = menuItems(listCommands())
    const text = JSON.stringify(items)
    if (text !== sent) void request('setMenu', items)
    sent = text
  }
  const run = ({ id }: { id: string }): void => {
    const command = listCommands().find((each) => each.id === id)
    if (command && !hasDialog()) void runCommand(command)
  }
  editor.onChange(send)
  send()
  onMainEvent('command', run, editor.closed)
}
