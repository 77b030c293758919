import { PanelBottom, PanelLeft, PanelRight } from 'lucide-react'
import type { Command } from '../commands/command'
import { useCurrentEditor } from '../editor/current'
import { changeDock, showPanel, useDocks } from '../editor/docks'
import type { Editor } from '../editor/editor'
import type { SidePanel } from '../features/feature'
import { toolCommand } from '../tools/tool-command'
import { DOCK_NAMES } from './docks'
import { FEATURES } from './features'

function panelCommand({ id, title, dock }: SidePanel): Command {
  return {
    id: `panel.${id}`,
    label: `${title} panel`,
    menu: 'View',
    section: 'panels',
    rank: 1,
    submenu: 'Panels',
    run: () => showPanel(dock, id),
  }
}

const DOCKS = [
  ['left', PanelLeft, 'Ctrl+1'],
  ['bottom', PanelBottom, 'Ctrl+2'],
  ['right', PanelRight, 'Ctrl+3'],
] as const

const dockCommands = DOCKS.map(([side, icon, key]): Command => {
  const checked = (): boolean => useDocks.getState()[side].isOpen
  const place = { menu: 'View', section: 'docks', rank: 1, toolbar: 'right' } as const
  return {
    ...place,
    id: `dock.${side}`,
    label: DOCK_NAMES[side],
    keywords: 'panel show hide collapse',
    icon,
    keys: [key],
    checked,
    run: () => changeDock(side, { isOpen: !checked() }),
  }
})

/** Every command, in the order of the menus. */
export function commandsOf(editor: Editor): Command[] {
  return FEATURES.flatMap(({ tools = [], commands, panels = [] }) => [
    ...tools.map((button) => toolCommand(editor, button)),
    ...(commands?.(editor) ?? []),
    ...panels.map(panelCommand),
  ])
    .concat(dockCommands)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
}

export function currentCommands(): Command[] {
  const { editor } = useCurrentEditor.getState()
  return editor ? commandsOf(editor) : []
}
