import { Rainbow } from 'lucide-react'
import type { Feature } from '../feature'
import { bridgeSketch, bridgeTool } from './bridge-tool'

export const bridges: Feature = {
  tools: [{ id: 'bridge', tool: bridgeTool, key: 'J', icon: Rainbow, section: 'ground' }],
  overlays: [bridgeSketch],
}
