import { FilePlus2, FolderOpen, Save } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { refreshLibrary, useLibrary } from '../../editor/files/library'
import { openLevel, revertLevel } from '../../editor/files/opening'
import { closeWindow, saveLevel } from '../../editor/files/saving'
import { request } from '../../editor/main-process/bridge'
import { newLevel } from './new-level-dialog'

const inSection = (section: string): Pick<Command, 'menu' | 'section' | 'whileTyping'> => ({
  menu: 'File',
  section,
  whileTyping: true,
})

function openCommands(editor: Editor): Command[] {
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
      run: () => newLevel(editor),
    },
    {
      ...open,
      id: 'file.open',
      label: 'Open…',
      keys: ['Ctrl+O'],
      keywords: 'level map load',
      icon: FolderOpen,
      toolbar: 'left',
      run: () => openLevel(editor, { from: 'dialog' }),
    },
    ...recent.map(({ path, name }, index) => ({
      ...open,
      id: `file.recent.${index}`,
      label: isAmbiguous(name) ? path : name,
      submenu: 'Open recent',
      run: () => openLevel(editor, { from: 'recent', path }),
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
      run: () => openLevel(editor, { from: 'sample', id }),
    })),
  ]
}

const saveCommands = (editor: Editor): Command[] => [
  {
    ...inSection('save'),
    id: 'file.save',
    label: 'Save',
    keys: ['Ctrl+S'],
    icon: Save,
    toolbar: 'left',
    run: () => saveLevel(editor),
  },
  {
    ...inSection('save'),
    id: 'file.saveAs',
    label: 'Save as…',
    keys: ['Ctrl+Shift+S'],
    run: () => saveLevel(editor, { as: true }),
  },
  {
    ...inSection('save'),
    id: 'file.revert',
    label: 'Revert to saved',
    keywords: 'reload',
    enabled: () => editor.file.getState().file.path !== undefined,
    run: () => revertLevel(editor),
  },
]

export function fileCommands(editor: Editor): Command[] {
  return [...openCommands(editor), ...saveCommands(editor), quitCommand(editor)]
}

function quitCommand(editor: Editor): Command {
  return {
    ...inSection('quit'),
    id: 'file.quit',
    rank: 1,
    label: 'Quit',
    keys: ['Ctrl+Q'],
    keywords: 'exit close',
    run: () => closeWindow(editor),
  }
}
