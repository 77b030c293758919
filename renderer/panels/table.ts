import type { ComponentType } from 'react'
import { ProblemsBadge, ProblemsPanel } from '../checks/problems-panel'
import { PlaytestPanel } from '../playtest/playtest-panel'
import { SearchPanel } from '../search/search-panel'
import { AgentsPanel } from './agents-panel'
import { AreasPanel } from './areas-panel'
import { Inspector } from './inspector/inspector'
import { LayersPanel } from './layers-panel'
import { LevelPanel } from './level-panel'
import { RoutesPanel } from './routes-panel'

export interface SidePanel {
  id: string
  title: string
  /** The upper tabs change the level; the lower ones show what comes of it. */
  group: 'upper' | 'lower'
  /** Rendered only while its tab is chosen. */
  Content: ComponentType
  /** Always rendered, after the title: a count, say. */
  Badge?: ComponentType
}

export const PANELS: readonly SidePanel[] = [
  { id: 'areas', title: 'Areas', group: 'upper', Content: AreasPanel },
  { id: 'agents', title: 'Agents', group: 'upper', Content: AgentsPanel },
  { id: 'layers', title: 'Layers', group: 'upper', Content: LayersPanel },
  { id: 'level', title: 'Level', group: 'upper', Content: LevelPanel },
  { id: 'inspector', title: 'Inspector', group: 'upper', Content: Inspector },
  { id: 'routes', title: 'Routes', group: 'lower', Content: RoutesPanel },
  { id: 'problems', title: 'Problems', group: 'lower', Content: ProblemsPanel, Badge: ProblemsBadge },
  { id: 'search', title: 'Search', group: 'lower', Content: SearchPanel },
  { id: 'playtest', title: 'Playtest', group: 'lower', Content: PlaytestPanel },
]
