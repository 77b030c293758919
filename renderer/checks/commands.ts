import type { Command } from '../commands/command'
import { showPanel } from '../panels/shown'
import { useChecks } from './store'

export const ANALYSES = [
  { id: 'islands', label: 'Islands', keywords: 'cut off pocket sealed connected' },
  { id: 'clearance', label: 'Clearance', keywords: 'gap width narrow room' },
  { id: 'costs', label: 'Cost to reach', keywords: 'budget range distance flood leak' },
] as const

export function analysisCommands(): Command[] {
  return ANALYSES.map(({ id, label, keywords }, index) => ({
    id: `analysis.${id}`,
    label,
    keywords,
    menu: 'View',
    section: 'analysis',
    keys: [`Alt+${index + 1}`],
    checked: () => useChecks.getState().analysis === id,
    run() {
      useChecks.setState(({ analysis }) => ({ analysis: analysis === id ? 'off' : id }))
      showPanel('problems')
    },
  }))
}
