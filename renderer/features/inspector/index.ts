import type { Feature } from '../feature'
import { Inspector } from './inspector'
import './inspector.css'

export const inspector: Feature = {
  slots: { underLeftDock: Inspector },
}
