import type { Feature } from '../feature'
import { AgentsPanel } from './agents-panel'
import './agents.css'

export const agents: Feature = {
  panels: [{ id: 'agents', title: 'Agents', group: 'upper', Content: AgentsPanel }],
}
