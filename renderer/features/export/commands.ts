import { Share, Zap } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { chooseExport } from './export-dialog'
import { baseName, exportLevel, listedExports, toggleExportOnSave } from './exporting'

const IN_SECTION = { menu: 'File', section: 'export', whileTyping: true } as const

export const exportCommands = (editor: Editor): Command[] => [
  {
    ...IN_SECTION,
    id: 'file.export',
    label: 'Export…',
    keys: ['Ctrl+Shift+E'],
    keywords: 'bake path map navgraph navmesh',
    icon: Share,
    toolbar: 'left',
    run: () => chooseExport(editor),
  },
  {
    ...IN_SECTION,
    id: 'file.exportAgain',
    label: 'Repeat last export',
    title: () => {
      const last = listedExports(editor).at(0)
      return last ? `Export again to ${baseName(last.path)}` : 'Export path map…'
    },
    keys: ['Ctrl+E'],
    keywords: 'bake repeat',
    icon: Zap,
    toolbar: 'left',
    run: () => exportLevel(editor),
  },
  {
    ...IN_SECTION,
    id: 'file.exportOnSave',
    label: 'Export on save',
    keywords: 'live reload',
    checked: () => listedExports(editor).some(({ onSave }) => onSave),
    run: () => toggleExportOnSave(editor),
  },
]
