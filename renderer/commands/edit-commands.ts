import { BringToFront, ClipboardPaste, Copy, CopyPlus, Redo2, Scissors, SendToBack, Trash2, Undo2 } from 'lucide-react'
import { LIMITS } from '../../shared/base/limits'
import { boxAround } from '../../shared/level/edits/hit'
import { startTyping } from '../controls/text-field'
import { notify } from '../document/notice'
import { usePointer } from '../document/pointer'
import { itemKey } from '../document/selection'
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  pasteCopy,
  reorderSelection,
  repaintSelection,
} from '../document/selection-edits'
import { cancelGesture, redo, redoLabel, select, undo, undoLabel, useDocument } from '../document/store'
import { useView } from '../document/view'
import { showPanel } from '../panels/shown'
import { chooseTool } from '../tools/active-tool'
import { itemsInBox } from '../tools/hit'
import type { Command } from './command'

const state = useDocument.getState
const isIdle = (): boolean => !state().gesture
const hasSelection = (): boolean => isIdle() && state().selection.length > 0
const hasShapes = (): boolean => isIdle() && state().selection.some(({ kind }) => kind === 'shape')

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }

function paste(inPlace: boolean): void {
  if (pasteCopy(inPlace)) chooseTool('select')
  else notify('Nothing has been copied yet.')
}

function cut(): void {
  copySelection()
  deleteSelection('Cut')
}

function rename(): void {
  showPanel('inspector')
  startTyping(itemKey(state().selection[0]))
}

function selectAll(): void {
  chooseTool('select')
  select(itemsInBox(boxAround({ x: 0, y: 0 }, 4 * LIMITS.magnitude)))
}

function cancel(): void {
  if (state().gesture) return cancelGesture()
  select([])
  usePointer.setState({ ringed: undefined })
}

function historyCommands(): Command[] {
  const history = { menu: 'Edit', section: 'history', toolbar: 'left', repeats: true } as const
  return [
    {
      ...history,
      id: 'edit.undo',
      label: 'Undo',
      title: () => `Undo ${undoLabel(state()) ?? ''}`.trim(),
      icon: Undo2,
      keys: ['Ctrl+Z'],
      enabled: () => undoLabel(state()) !== undefined,
      run: undo,
    },
    {
      ...history,
      id: 'edit.redo',
      label: 'Redo',
      title: () => `Redo ${redoLabel(state()) ?? ''}`.trim(),
      icon: Redo2,
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      enabled: () => redoLabel(state()) !== undefined,
      run: redo,
    },
  ]
}

function arrangeCommands(): Command[] {
  const arrange = { menu: 'Edit', section: 'arrange', contextMenu: true, enabled: hasShapes } as const
  const reorder = (id: string, label: string, steps: number, keys: string[]): Command => ({
    ...arrange,
    id: `edit.${id}`,
    label,
    keys,
    keywords: 'reorder',
    run: () => reorderSelection(label, steps),
  })
  const nudges = Object.entries(ARROWS).flatMap(([name, [x, y]]) =>
    [1, 10].map((cells): Command => ({
      id: `edit.nudge${name}${cells}`,
      label: `Nudge ${name.toLowerCase()}${cells > 1 ? ` ${cells} cells` : ''}`,
      menu: 'Edit',
      section: 'nudge',
      family: cells > 1 ? `Nudge ${cells} cells` : 'Nudge',
      keys: [`${cells > 1 ? 'Shift+' : ''}Arrow${name}`],
      unlisted: true,
      repeats: true,
      enabled: hasSelection,
      run: () => nudgeSelection({ x: x * cells, y: y * cells }),
    })),
  )
  return [
    { ...reorder('toFront', 'Bring to front', Infinity, ['Ctrl+Shift+]', 'Ctrl+}']), icon: BringToFront },
    reorder('forward', 'Bring forward', 1, ['Ctrl+]']),
    reorder('backward', 'Send backward', -1, ['Ctrl+[']),
    { ...reorder('toBack', 'Send to back', -Infinity, ['Ctrl+Shift+[', 'Ctrl+{']), icon: SendToBack },
    {
      ...arrange,
      id: 'edit.repaint',
      label: 'Repaint',
      title: () => `Repaint as ${useView.getState().paint}`,
      run: () => repaintSelection(useView.getState().paint),
    },
    ...nudges,
  ]
}

export function editCommands(): Command[] {
  const clipboard = { menu: 'Edit', section: 'clipboard', contextMenu: true, enabled: hasSelection } as const
  const pasting = { ...clipboard, enabled: isIdle }
  const selecting = { menu: 'Edit', section: 'select' } as const
  return [
    ...historyCommands(),
    { ...clipboard, id: 'edit.cut', label: 'Cut', icon: Scissors, keys: ['Ctrl+X'], run: cut },
    { ...clipboard, id: 'edit.copy', label: 'Copy', icon: Copy, keys: ['Ctrl+C'], run: copySelection },
    { ...pasting, id: 'edit.paste', label: 'Paste', icon: ClipboardPaste, keys: ['Ctrl+V'], run: () => paste(false) },
    { ...pasting, id: 'edit.pasteInPlace', label: 'Paste in place', keys: ['Ctrl+Shift+V'], run: () => paste(true) },
    {
      ...clipboard,
      id: 'edit.duplicate',
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['Ctrl+D'],
      run: duplicateSelection,
    },
    {
      ...clipboard,
      id: 'edit.delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      run: () => deleteSelection(),
    },
    {
      ...clipboard,
      id: 'edit.rename',
      label: 'Rename',
      keys: ['F2'],
      enabled: () => isIdle() && state().selection.length === 1 && !hasShapes(),
      run: rename,
    },
    ...arrangeCommands(),
    {
      ...selecting,
      id: 'edit.selectAll',
      label: 'Select all',
      keys: ['Ctrl+A'],
      contextMenu: true,
      enabled: isIdle,
      run: selectAll,
    },
    { ...selecting, id: 'edit.cancel', label: 'Cancel or deselect', keys: ['Escape'], run: cancel },
  ]
}
