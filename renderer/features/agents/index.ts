import type { Feature } from '../feature'
import { AgentsPanel } from './agents-panel'

export const agents: Feature = {
  panels: [{ id: 'agents', title: 'Agents', dock: 'left', Content: AgentsPanel }],
}
