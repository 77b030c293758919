import { Brush, Circle, Eraser, PaintBucket, Pentagon, Pipette, SplinePointer, Square } from 'lucide-react'
import { chooseTool } from '../../tools/active-tool'
import type { Feature } from '../feature'
import { ellipseTool, rectangleTool } from './box-tools'
import { brushTool } from './brush'
import { brushInSpace, brushOutline } from './brush-outline'
import { watchForBuriedPaint } from './buried-paint'
import { paintCommands } from './commands'
import { eraserTool } from './eraser'
import { fillTool } from './fill'
import { PaintOptions } from './paint-options'
import { pickerTool } from './picker'
import { curveTool, polygonTool } from './point-tools'

export const painting: Feature = {
  start(editor) {
    chooseTool(editor, brushTool)
    watchForBuriedPaint(editor)
  },
  tools: [
    { id: 'brush', tool: brushTool, key: 'B', icon: Brush, section: 'paint' },
    { id: 'eraser', tool: eraserTool, key: 'E', icon: Eraser, section: 'paint' },
    { id: 'rectangle', tool: rectangleTool, key: 'R', icon: Square, section: 'paint' },
    { id: 'ellipse', tool: ellipseTool, key: 'O', icon: Circle, section: 'paint' },
    { id: 'polygon', tool: polygonTool, key: 'P', icon: Pentagon, section: 'paint' },
    { id: 'curve', tool: curveTool, key: 'U', icon: SplinePointer, section: 'paint' },
    { id: 'fill', tool: fillTool, key: 'G', icon: PaintBucket, section: 'paint' },
    { id: 'picker', tool: pickerTool, key: 'I', icon: Pipette, section: 'paint' },
  ],
  commands: paintCommands,
  overlays: [brushOutline],
  inSpace: brushInSpace,
  slots: { toolOptions: PaintOptions },
}
