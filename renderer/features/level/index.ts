import type { Feature } from '../feature'
import { LevelPanel } from './level-panel'
import './level.css'

export const levelSettings: Feature = {
  panels: [{ id: 'level', title: 'Level', dock: 'left', Content: LevelPanel }],
}
