import { analysis } from '../../checks/analysis-overlay'
import { findings } from '../../checks/findings-overlay'
import { meshOverlay, meshRouteOverlay } from '../../navmesh/overlays'
import { castOverlay } from '../../playtest/cast-overlay'
import { playOverlay } from '../../playtest/play-overlay'
import { whileEditing } from '../../playtest/while-editing'
import { trafficOverlay } from '../../playtest/traffic-overlay'
import { searchGround, searchMarks, searchNodes } from '../../search/search-overlays'
import type { Overlay } from '../overlay'
import { brushOutline } from './brush-outline'
import { comparison } from './comparison'
import { doors } from './doors'
import { graph } from './graph'
import { legend } from './legend'
import { links } from './links'
import { ring } from './ring'
import { routeLabels } from './route-labels'
import { routes } from './routes'
import { selection } from './selection'
import { sketch } from './sketch'
import { terrain } from './terrain'

/** From back to front within each layer. */
export const OVERLAYS: readonly Overlay[] = [
  terrain,
  analysis,
  searchGround,
  meshOverlay,
  graph,
  trafficOverlay,
  // Marks:
  searchNodes,
  doors,
  links,
  ...[meshRouteOverlay, routes, comparison, routeLabels].map(whileEditing),
  findings,
  castOverlay,
  playOverlay,
  searchMarks,
  selection,
  ring,
  sketch,
  brushOutline,
  legend,
]
