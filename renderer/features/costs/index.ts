import type { Feature } from '../feature'
import { CostTable } from './cost-table'
import './costs.css'

export const costs: Feature = {
  panels: [{ id: 'costs', title: 'Costs and speeds', dock: 'bottom', Content: CostTable }],
}
