import { Magnet } from 'lucide-react'
import type { Command } from '../../commands/command'
import { paintsOfLevel } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { setView } from '../../editor/view'
import { chooseNextPenalty, choosePaint, stepBrushSize } from './paint'

/** In the order of the paints, barrier first. */
export const PAINT_KEYS = [...'1234567890']

const OPTION = { menu: 'Tools', section: 'options', rank: 1 } as const

function paintCommand(editor: Editor, key: string, index: number): Command {
  const paint = (): string | undefined => paintsOfLevel(editor.level).at(index)
  return {
    ...OPTION,
    id: `paint.${index + 1}`,
    label: `Paint ${index + 1}`,
    title: () => `Paint ${index + 1}${paint() === undefined ? '' : `: ${paint()}`}`,
    submenu: 'Paint',
    family: 'Choose the paint',
    keys: [key],
    enabled: () => paint() !== undefined,
    checked: () => editor.view.getState().paint === paint() && editor.view.getState().penalty === undefined,
    run: () => choosePaint(editor, paintsOfLevel(editor.level)[index]),
  }
}

export function paintCommands(editor: Editor): Command[] {
  const sizing = { ...OPTION, repeats: true }
  return [
    ...PAINT_KEYS.map((key, index) => paintCommand(editor, key, index)),
    {
      ...OPTION,
      id: 'paint.penalty',
      label: 'Paint a penalty',
      keywords: 'soft brush danger heat',
      keys: ['Y'],
      run: () => chooseNextPenalty(editor),
    },
    { ...sizing, id: 'brush.smaller', label: 'Smaller brush', keys: ['['], run: () => stepBrushSize(editor, -1) },
    { ...sizing, id: 'brush.larger', label: 'Larger brush', keys: [']'], run: () => stepBrushSize(editor, 1) },
    {
      ...OPTION,
      id: 'tool.snap',
      label: 'Snap to cells',
      icon: Magnet,
      keys: ['Shift+S'],
      toolbar: 'rail',
      checked: () => editor.view.getState().snap,
      run: () => setView(editor, { snap: !editor.view.getState().snap }),
    },
  ]
}
