import { Waves } from 'lucide-react'
import { switchCommand } from '../../commands/switch-command'
import type { Feature } from '../feature'
import { currentArrows, CURRENTS } from './current-arrows'
import { CurrentFields, CurrentOptions } from './current-fields'
import { currentTool } from './current-tool'

export const currents: Feature = {
  tools: [{ id: 'current', tool: currentTool, key: 'W', icon: Waves, section: 'ground' }],
  commands: (editor) => [switchCommand(editor, CURRENTS, { section: 'ground' })],
  overlays: [currentArrows],
  inspectors: { currents: { title: 'Current', Content: CurrentFields } },
  slots: { toolOptions: CurrentOptions },
}
