import { jumps } from '../features/jumps'
import { space } from '../features/space'
import { agents } from '../features/agents'
import { areas } from '../features/areas'
import { bridges } from '../features/bridges'
import { camera } from '../features/camera'
import { checks } from '../features/checks'
import { costs } from '../features/costs'
import { currents } from '../features/currents'
import { doors } from '../features/doors'
import { editing } from '../features/editing'
import { exporting } from '../features/export'
import type { Feature } from '../features/feature'
import { files } from '../features/files'
import { graph } from '../features/graph'
import { help } from '../features/help'
import { importing } from '../features/import'
import { inspector } from '../features/inspector'
import { layers } from '../features/layers'
import { levelSettings } from '../features/level'
import { links } from '../features/links'
import { navmesh } from '../features/navmesh'
import { painting } from '../features/painting'
import { penalties } from '../features/penalties'
import { places } from '../features/places'
import { playtest } from '../features/playtest'
import { routes } from '../features/routes'
import { search } from '../features/search'
import { terrain } from '../features/terrain'

/** Menus, toolbars and tabs follow this order. */
export const FEATURES: readonly Feature[] = [
  files,
  importing,
  exporting,
  editing,
  painting,
  currents,
  bridges,
  areas,
  penalties,
  agents,
  layers,
  levelSettings,
  inspector,
  graph,
  navmesh,
  routes,
  places,
  links,
  doors,
  terrain,
  camera,
  space,
  checks,
  costs,
  jumps,
  search,
  playtest,
  help,
]
