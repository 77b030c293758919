import { MapPin } from 'lucide-react'
import type { Feature } from '../feature'
import { NamedPlaceFields } from './place-fields'
import { placeLabels, placeNodes } from './place-nodes'
import { placeTool } from './place-tool'
import { placesInSpace } from './places-in-space'
import { pointedRoute } from './times'
import { TimesPanel } from './times-panel'
import './places.css'

export const places: Feature = {
  tools: [{ id: 'place', tool: placeTool, key: 'N', icon: MapPin, section: 'place' }],
  overlays: [pointedRoute, placeNodes],
  labels: placeLabels,
  inSpace: placesInSpace,
  panels: [{ id: 'times', title: 'Travel times', dock: 'bottom', Content: TimesPanel }],
  inspectors: { places: { title: 'Place', Content: NamedPlaceFields } },
}
