import type { Command } from '../commands/command'
import { useCurrentEditor } from '../editor/current'
import type { Editor } from '../editor/editor'
import { showPanel } from '../editor/shown-panels'
import type { SidePanel } from '../features/feature'
import { toolCommand } from '../tools/tool-command'
import { FEATURES } from './features'

function panelCommand({ id, title }: SidePanel): Command {
  return {
    id: `panel.${id}`,
    label: `${title} panel`,
    menu: 'View',
    section: 'panels',
    rank: 1,
    submenu: 'Panels',
    run: () => showPanel(id),
  }
}

/** Every command, in the order of the menus. */
export function commandsOf(editor: Editor): Command[] {
  return FEATURES.flatMap(({ tools = [], commands, panels = [] }) => [
    ...tools.map((button) => toolCommand(editor, button)),
    ...(commands?.(editor) ?? []),
    ...panels.map(panelCommand),
  ]).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
}

export function currentCommands(): Command[] {
  const { editor } = useCurrentEditor.getState()
  return editor ? commandsOf(editor) : []
}
