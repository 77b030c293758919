import { analysis } from '../../checks/analysis-overlay'
import { findings } from '../../checks/findings-overlay'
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
  graph,
  // Marks:
  doors,
  links,
  routes,
  comparison,
  routeLabels,
  findings,
  selection,
  ring,
  sketch,
  brushOutline,
  legend,
]
