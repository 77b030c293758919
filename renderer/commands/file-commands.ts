import { FolderOpen, Repeat2, Save } from 'lucide-react'
import { exportLevel } from '../app/exporting'
import { openLevel } from '../app/opening'
import { closeWindow, saveLevel } from '../app/saving'
import type { Command } from './command'

const file = { menu: 'File', whileTyping: true } as const

export function fileCommands(): Command[] {
  return [
    {
      ...file,
      id: 'file.open',
      section: 'open',
      label: 'Open…',
      keys: ['Ctrl+O'],
      icon: FolderOpen,
      toolbar: 'left',
      run: () => openLevel({ from: 'dialog' }),
    },
    {
      ...file,
      id: 'file.save',
      section: 'save',
      label: 'Save',
      keys: ['Ctrl+S'],
      icon: Save,
      toolbar: 'left',
      run: () => saveLevel(),
    },
    {
      ...file,
      id: 'file.exportAgain',
      section: 'export',
      label: 'Export Again',
      keys: ['Ctrl+E'],
      icon: Repeat2,
      run: () => exportLevel(),
    },
    { ...file, id: 'file.quit', section: 'quit', label: 'Quit', keys: ['Ctrl+Q'], run: closeWindow },
  ]
}
