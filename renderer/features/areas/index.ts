import type { Feature } from '../feature'
import { AreasPanel } from './areas-panel'
import './areas.css'

export const areas: Feature = {
  panels: [{ id: 'areas', title: 'Areas', dock: 'left', Content: AreasPanel }],
}
