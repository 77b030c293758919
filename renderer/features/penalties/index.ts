import type { Feature } from '../feature'
import { PenaltyFields } from './penalty-fields'
import { PenaltyLegend } from './penalty-legend'
import { PenaltyList } from './penalty-list'
import './penalties.css'

export const penalties: Feature = {
  inspectors: { penalties: { title: 'Penalty', Content: PenaltyFields } },
  slots: { underAreas: PenaltyList, overCanvas: PenaltyLegend },
}
