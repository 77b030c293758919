import { BringToFront, ClipboardPaste, Copy, CopyPlus, Redo2, Scissors, SendToBack, Trash2, Undo2 } from 'lucide-react'
import { LIMITS } from '../../../shared/base/limits'
import { boxAround } from '../../../shared/level/edits/hit'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { deleteSelection, nudgeSelection, reorderSelection, repaintSelection } from '../../editor/edits/selection-edits'
import { cancelGesture, redo, redoLabel, select, undo, undoLabel } from '../../editor/history'
import { notify } from '../../editor/notice'
import { startNaming } from '../../panels/inspecting'
import { chooseTool } from '../../tools/active-tool'
import { itemsInBox } from '../../tools/hit'
import { selectTool } from '../../tools/select'
import { copySelection, duplicateSelection, pasteCopy } from './copying'
const isIdle = (editor: Editor): boolean => !editor.document.getState().gesture
const hasSelection = (editor: Editor): boolean => isIdle(editor) && editor.document.getState().selection.length > 0
const hasShapes = (editor: Editor): boolean =>
  isIdle(editor) && editor.document.getState().selection.some(({ kind }) => kind === 'shape')

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }

function paste(editor: Editor, inPlace: boolean): void {
  if (pasteCopy(editor, inPlace)) chooseTool(editor, selectTool)
  else notify(editor, 'Nothing has been copied yet.')
}

function cut(editor: Editor): void {
  copySelection(editor)
  deleteSelection(editor, 'Cut')
}

function selectAll(editor: Editor): void {
  chooseTool(editor, selectTool)
  select(editor, itemsInBox(editor, boxAround({ x: 0, y: 0 }, 4 * LIMITS.magnitude)))
}

function cancel(editor: Editor): void {
  if (editor.document.getState().gesture) return cancelGesture(editor)
  select(editor, [])
  editor.camera.setState({ ringed: undefined })
}

function historyCommands(editor: Editor): Command[] {
  const history = { menu: 'Edit', section: 'history', toolbar: 'left', repeats: true } as const
  return [
    {
      ...history,
      id: 'edit.undo',
      label: 'Undo',
      title: () => `Undo ${undoLabel(editor.document.getState()) ?? ''}`.trim(),
      icon: Undo2,
      keys: ['Ctrl+Z'],
      enabled: () => undoLabel(editor.document.getState()) !== undefined,
      run: () => undo(editor),
    },
    {
      ...history,
      id: 'edit.redo',
      label: 'Redo',
      title: () => `Redo ${redoLabel(editor.document.getState()) ?? ''}`.trim(),
      icon: Redo2,
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      enabled: () => redoLabel(editor.document.getState()) !== undefined,
      run: () => redo(editor),
    },
  ]
}

function arrangeCommands(editor: Editor): Command[] {
  const arrange = { menu: 'Edit', section: 'arrange', contextMenu: true, enabled: () => hasShapes(editor) } as const
  const reorder = (id: string, label: string, steps: number, keys: string[]): Command => ({
    ...arrange,
    id: `edit.${id}`,
    label,
    keys,
    keywords: 'reorder',
    run: () => reorderSelection(editor, label, steps),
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
      enabled: () => hasSelection(editor),
      run: () => nudgeSelection(editor, { x: x * cells, y: y * cells }),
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
      title: () => `Repaint as ${editor.view.getState().paint}`,
      run: () => repaintSelection(editor, editor.view.getState().paint),
    },
    ...nudges,
  ]
}

export function editCommands(editor: Editor): Command[] {
  const clipboard = {
    menu: 'Edit',
    section: 'clipboard',
    contextMenu: true,
    enabled: () => hasSelection(editor),
  } as const
  const pasting = { ...clipboard, enabled: () => isIdle(editor) }
  const selecting = { menu: 'Edit', section: 'select' } as const
  return [
    ...historyCommands(editor),
    { ...clipboard, id: 'edit.cut', label: 'Cut', icon: Scissors, keys: ['Ctrl+X'], run: () => cut(editor) },
    { ...clipboard, id: 'edit.copy', label: 'Copy', icon: Copy, keys: ['Ctrl+C'], run: () => copySelection(editor) },
    {
      ...pasting,
      id: 'edit.paste',
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['Ctrl+V'],
      run: () => paste(editor, false),
    },
    {
      ...pasting,
      id: 'edit.pasteInPlace',
      label: 'Paste in place',
      keys: ['Ctrl+Shift+V'],
      run: () => paste(editor, true),
    },
    {
      ...clipboard,
      id: 'edit.duplicate',
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['Ctrl+D'],
      run: () => duplicateSelection(editor),
    },
    {
      ...clipboard,
      id: 'edit.delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      run: () => deleteSelection(editor),
    },
    {
      ...clipboard,
      id: 'edit.rename',
      label: 'Rename',
      keys: ['F2'],
      enabled: () => isIdle(editor) && editor.document.getState().selection.length === 1,
      run: () => startNaming(editor.document.getState().selection[0]),
    },
    ...arrangeCommands(editor),
    {
      ...selecting,
      id: 'edit.selectAll',
      label: 'Select all',
      keys: ['Ctrl+A'],
      contextMenu: true,
      enabled: () => isIdle(editor),
      run: () => selectAll(editor),
    },
    { ...selecting, id: 'edit.cancel', label: 'Cancel or deselect', keys: ['Escape'], run: () => cancel(editor) },
  ]
}
