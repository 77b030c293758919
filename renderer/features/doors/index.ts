import { DoorOpen } from 'lucide-react'
import type { Feature } from '../feature'
import { DoorFields } from './door-fields'
import { doorLabels } from './door-labels'
import { doorNodes } from './door-nodes'
import { doorTool } from './door-tool'
import { doorsInSpace } from './doors-in-space'

export const doors: Feature = {
  tools: [{ id: 'door', tool: doorTool, key: 'D', icon: DoorOpen, section: 'place' }],
  overlays: [doorNodes],
  labels: doorLabels,
  inSpace: doorsInSpace,
  inspectors: { doors: { title: 'Door', Content: DoorFields } },
}
