import { FilePlus2, FolderOpen, PackageOpen, Repeat2, Save } from 'lucide-react'
import { chooseExport } from '../app/export-dialog'
import { baseName, exportLevel, listedExports, toggleExportOnSave } from '../app/exporting'
import { refreshLibrary, useLibrary } from '../app/library'
import { newLevel } from '../app/new-level-dialog'
import { openLevel, revertLevel } from '../app/opening'
import { closeWindow, saveLevel } from '../app/saving'
import { request } from '../session/bridge'
import { useFile } from '../session/file'
import type { Command } from './command'

const inSection = (section: string): Pick<Command, 'menu' | 'section' | 'whileTyping'> => ({
  menu: 'File',
  section,
  whileTyping: true,
})

function openCommands(): Command[] {
  const { recent, samples } = useLibrary.getState()
  const open = inSection('open')
  const isAmbiguous = (name: string): boolean => recent.filter((each) => each.name === name).length > 1
  return [
    {
      ...open,
      id: 'file.new',
      label: 'New…',
      keys: ['Ctrl+N'],
      keywords: 'level create',
      icon: FilePlus2,
      toolbar: 'left',
      run: newLevel,
    },
    {
      ...open,
      id: 'file.open',
      label: 'Open…',
      keys: ['Ctrl+O'],
      keywords: 'level map load',
      icon: FolderOpen,
      toolbar: 'left',
      run: () => openLevel({ from: 'dialog' }),
    },
    ...recent.map(({ path, name }, index) => ({
      ...open,
      id: `file.recent.${index}`,
      label: isAmbiguous(name) ? path : name,
      submenu: 'Open recent',
      run: () => openLevel({ from: 'recent', path }),
    })),
    {
      ...open,
      id: 'file.clearRecent',
      label: 'Clear recent files',
      submenu: 'Open recent',
      enabled: () => recent.length > 0,
      run: () => request('clearRecent', undefined).then(refreshLibrary),
    },
    ...samples.map(({ id, name }) => ({
      ...open,
      id: `file.sample.${id}`,
      label: name,
      submenu: 'Open sample',
      run: () => openLevel({ from: 'sample', id }),
    })),
  ]
}

const SAVE_COMMANDS: Command[] = [
  {
    ...inSection('save'),
    id: 'file.save',
    label: 'Save',
    keys: ['Ctrl+S'],
    icon: Save,
    toolbar: 'left',
    run: () => saveLevel(),
  },
  {
    ...inSection('save'),
    id: 'file.saveAs',
    label: 'Save as…',
    keys: ['Ctrl+Shift+S'],
    run: () => saveLevel({ as: true }),
  },
  {
    ...inSection('save'),
    id: 'file.revert',
    label: 'Revert to saved',
    keywords: 'reload',
    enabled: () => useFile.getState().file?.path !== undefined,
    run: () => revertLevel(),
  },
]

const EXPORT_COMMANDS: Command[] = [
  {
    ...inSection('export'),
    id: 'file.export',
    label: 'Export…',
    keys: ['Ctrl+Shift+E'],
    keywords: 'bake path map navgraph navmesh',
    icon: PackageOpen,
    toolbar: 'left',
    run: () => chooseExport(),
  },
  {
    ...inSection('export'),
    id: 'file.exportAgain',
    label: 'Repeat last export',
    title: () => {
      const last = listedExports().at(0)
      return last ? `Export again to ${baseName(last.path)}` : 'Export path map…'
    },
    keys: ['Ctrl+E'],
    keywords: 'bake repeat',
    icon: Repeat2,
    toolbar: 'left',
    run: () => exportLevel(),
  },
  {
    ...inSection('export'),
    id: 'file.exportOnSave',
    label: 'Export on save',
    keywords: 'live reload',
    checked: () => listedExports().some(({ onSave }) => onSave),
    run: () => toggleExportOnSave(),
  },
]

export function fileCommands(): Command[] {
  return [...openCommands(), ...SAVE_COMMANDS, ...EXPORT_COMMANDS]
}

export function quitCommand(): Command {
  return {
    ...inSection('quit'),
    id: 'file.quit',
    label: 'Quit',
    keys: ['Ctrl+Q'],
    keywords: 'exit close',
    run: closeWindow,
  }
}
