import { Route } from 'lucide-react'
import type { Feature } from '../feature'
import { agentOutline } from './agent-outline'
import { routeCommands } from './commands'
import { comparisonOverlay } from './comparison-overlay'
import { routeEndNodes } from './end-nodes'
import { keepGhost } from './ghost'
import { keepRoutesAnswered } from './previews'
import { RouteFields } from './route-fields'
import { routeLabels } from './route-labels'
import { routeLines } from './route-lines'
import { routeTool } from './route-tool'
import { routesInSpace } from './routes-in-space'
import { RoutesPanel } from './routes-panel'
import './routes.css'

export const routes: Feature = {
  start(editor) {
    keepRoutesAnswered(editor)
    keepGhost(editor)
  },
  tools: [{ id: 'route', tool: routeTool, key: 'T', icon: Route, section: 'place' }],
  commands: routeCommands,
  overlays: [routeLines, comparisonOverlay, routeEndNodes, agentOutline],
  labels: routeLabels,
  inSpace: routesInSpace,
  panels: [{ id: 'routes', title: 'Routes', dock: 'right', Content: RoutesPanel }],
  inspectors: { routes: { title: 'Route', Content: RouteFields } },
}
