import type { Command } from '../../commands/command'
import { showPanel } from '../../editor/docks'
import type { Editor } from '../../editor/editor'
import { checksOf } from './checks-state'

export const ANALYSES = [
  { id: 'islands', label: 'Islands', keywords: 'cut off pocket sealed connected' },
  { id: 'clearance', label: 'Clearance', keywords: 'gap width narrow room' },
  { id: 'costs', label: 'Cost to reach', keywords: 'budget range distance flood leak' },
] as const

export function analysisCommands(editor: Editor): Command[] {
  return ANALYSES.map(({ id, label, keywords }, index) => ({
    id: `analysis.${id}`,
    label,
    keywords,
    menu: 'View',
    section: 'analysis',
    keys: [`Alt+${index + 1}`],
    checked: () => checksOf(editor).getState().analysis === id,
    run() {
      checksOf(editor).setState(({ analysis }) => ({ analysis: analysis === id ? 'off' : id }))
      showPanel('right', 'analysis')
    },
  }))
}
