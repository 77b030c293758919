import type { Feature } from '../feature'
import { LayersPanel } from './layers-panel'
import './layers.css'

export const layers: Feature = {
  panels: [{ id: 'layers', title: 'Layers', dock: 'left', Content: LayersPanel }],
}
