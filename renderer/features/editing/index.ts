import { MousePointer2 } from 'lucide-react'
import { selectTool } from '../../tools/select'
import type { Feature } from '../feature'
import { editCommands } from './commands'
import { handleNodes } from './handle-nodes'
import { selectionOverlay } from './selection-overlay'
import { sketch } from './sketch'

export const editing: Feature = {
  tools: [{ id: 'select', tool: selectTool, key: 'V', icon: MousePointer2, section: 'select' }],
  commands: editCommands,
  overlays: [selectionOverlay, handleNodes, sketch],
}
