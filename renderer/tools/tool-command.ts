import type { LucideIcon } from 'lucide-react'
import type { Command } from '../commands/command'
import type { Editor } from '../editor/editor'
import { activeTool, chooseTool } from './active-tool'
import type { Tool } from './tool'

/** A tool with its place on the rail and its key. */
export interface ToolButton {
  id: string
  tool: Tool
  key: string
  icon: LucideIcon
  section: string
}

export function toolCommand(editor: Editor, { id, tool, key, icon, section }: ToolButton): Command {
  return {
    id: `tool.${id}`,
    label: tool.label,
    menu: 'Tools',
    section,
    icon,
    keys: [key],
    keywords: 'tool',
    toolbar: 'rail',
    checked: () => activeTool(editor) === tool,
    run: () => chooseTool(editor, tool),
  }
}
