/** The native menus, built from the window's table of commands. */
import { Menu, type KeyboardEvent, type MenuItemConstructorOptions as Template } from 'electron'
import type { MenuItem } from '../../shared/protocol/requests'
import { tellWindow, type Editor } from './editor'

const IS_MAC = process.platform === 'darwin'

/** On macOS a text field gets these from the menu, when the window leaves their keys alone. */
const TEXT_ACTIONS: Record<string, 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll' | undefined> = {
  'Ctrl+Z': 'undo',
  'Ctrl+Shift+Z': 'redo',
  'Ctrl+X': 'cut',
  'Ctrl+C': 'copy',
  'Ctrl+V': 'paste',
  'Ctrl+A': 'selectAll',
}

const distinct = (names: string[]): string[] => [...new Set(names)]

/** A shortcut without modifiers cannot be told from Return in an open menu, and counts as pressed. */
function isHeld(shortcut: string, { metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const modifiers = { Ctrl: metaKey, Shift: shiftKey, Alt: altKey }
  return Object.entries(modifiers).every(([name, isDown]) => isDown || !shortcut.includes(`${name}+`))
}

function itemTemplate(editor: Editor, { id, label, shortcut, enabled, checked }: MenuItem): Template {
  const textAction = IS_MAC && shortcut ? TEXT_ACTIONS[shortcut] : undefined
  return {
    id,
    label: label.replaceAll('&', '&&'),
    enabled: enabled || textAction !== undefined,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    // Keys are only shown here. The window acts on them, so that none fires twice or while typing.
    accelerator: shortcut?.replace('Ctrl', 'CmdOrCtrl').replace('Arrow', '').replace(/\+$/, 'Plus'),
    registerAccelerator: false,
    click(item, _window, event) {
      // Only the window's state moves the tick.
      if (checked !== undefined) item.checked = checked
      // The flag is set for any choice but the mouse's. Only on macOS can a shortcut reach the menu, and then the window
      // has had the keys already.
      const isShortcut = IS_MAC && shortcut !== undefined && event?.triggeredByAccelerator && isHeld(shortcut, event)
      if (!isShortcut) tellWindow(editor, { type: 'command', id })
      else if (textAction) editor.window.webContents[textAction]()
    },
  }
}

function sectionTemplates(editor: Editor, items: MenuItem[]): Template[] {
  return items.flatMap((item): Template[] => {
    if (item.submenu === undefined) return [itemTemplate(editor, item)]
    const members = items.filter(({ submenu }) => submenu === item.submenu)
    if (members[0] !== item) return []
    return [{ label: item.submenu, submenu: members.map((member) => itemTemplate(editor, member)) }]
  })
}

function menuTemplate(editor: Editor, menu: string, items: MenuItem[]): Template {
  const submenu = distinct(items.map(({ section }) => section)).flatMap((name): Template[] => [
    { type: 'separator' },
    ...sectionTemplates(
      editor,
      items.filter(({ section }) => section === name),
    ),
  ])
  return { label: `&${menu}`, submenu: submenu.slice(1) }
}

export function setMenu(editor: Editor, items: MenuItem[]): void {
  const menus = distinct(items.map(({ menu }) => menu)).map((name) =>
    menuTemplate(
      editor,
      name,
      items.filter(({ menu }) => menu === name),
    ),
  )
  const system: Template[] = IS_MAC ? [{ role: 'appMenu' }] : []
  Menu.setApplicationMenu(Menu.buildFromTemplate([...system, ...menus]))
}
