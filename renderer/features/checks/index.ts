import { Gauge } from 'lucide-react'
import type { Feature } from '../feature'
import { AnalysisOptions } from './analysis-options'
import { analysisOverlay } from './analysis-overlay'
import { keepChecked } from './checking'
import { analysisCommands } from './commands'
import { findingLabels, findingsInSpace, findingsOverlay } from './findings-overlay'
import { ProblemsBadge, ProblemsPanel } from './problems-panel'
import { reachTool } from './reach-tool'

export const checks: Feature = {
  start: keepChecked,
  tools: [{ id: 'reach', tool: reachTool, key: 'C', icon: Gauge, section: 'analyse' }],
  commands: analysisCommands,
  overlays: [analysisOverlay, findingsOverlay],
  labels: findingLabels,
  inSpace: findingsInSpace,
  panels: [
    { id: 'problems', title: 'Problems', dock: 'bottom', Content: ProblemsPanel, Badge: ProblemsBadge },
    { id: 'analysis', title: 'Analysis', dock: 'right', Content: AnalysisOptions },
  ],
}
