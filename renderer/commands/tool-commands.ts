import { Brush, Circle, DoorOpen, Eraser, Link2, Magnet, MousePointer2, PaintBucket } from 'lucide-react'
import { Pentagon, Gauge, Pipette, Route, Square, type LucideIcon } from 'lucide-react'
import { BriefcaseMedical, Gamepad2, PersonStanding } from 'lucide-react'
import { choosePaint, paintsOfLevel, stepBrushSize } from '../document/paint'
import { currentLevel } from '../document/store'
import { setView, useView } from '../document/view'
import { chooseTool } from '../tools/active-tool'
import { TOOLS, type ToolId } from '../tools/table'
import type { Command } from './command'

const BUTTONS: Record<ToolId, { key: string; icon: LucideIcon; section: string }> = {
  select: { key: 'V', icon: MousePointer2, section: 'select' },
  brush: { key: 'B', icon: Brush, section: 'paint' },
  eraser: { key: 'E', icon: Eraser, section: 'paint' },
  rectangle: { key: 'R', icon: Square, section: 'paint' },
  ellipse: { key: 'O', icon: Circle, section: 'paint' },
  polygon: { key: 'P', icon: Pentagon, section: 'paint' },
  fill: { key: 'G', icon: PaintBucket, section: 'paint' },
  picker: { key: 'I', icon: Pipette, section: 'paint' },
  route: { key: 'T', icon: Route, section: 'place' },
  link: { key: 'L', icon: Link2, section: 'place' },
  door: { key: 'D', icon: DoorOpen, section: 'place' },
  reach: { key: 'C', icon: Gauge, section: 'analyse' },
  actor: { key: 'A', icon: PersonStanding, section: 'play' },
  pickup: { key: 'H', icon: BriefcaseMedical, section: 'play' },
  player: { key: 'M', icon: Gamepad2, section: 'play' },
}

/** In the order of the paints, barrier first. */
export const PAINT_KEYS = [...'1234567890']

function toolCommand(tool: ToolId): Command {
  const { key, ...button } = BUTTONS[tool]
  return {
    ...button,
    id: `tool.${tool}`,
    label: TOOLS[tool].label,
    menu: 'Tools',
    keys: [key],
    keywords: 'tool',
    toolbar: 'rail',
    checked: () => useView.getState().tool === tool,
    run: () => chooseTool(tool),
  }
}

function paintCommand(key: string, index: number): Command {
  const paint = (): string | undefined => paintsOfLevel(currentLevel()).at(index)
  return {
    id: `paint.${index + 1}`,
    label: `Paint ${index + 1}`,
    title: () => `Paint ${index + 1}${paint() === undefined ? '' : `: ${paint()}`}`,
    menu: 'Tools',
    section: 'options',
    submenu: 'Paint',
    family: 'Choose the paint',
    keys: [key],
    enabled: () => paint() !== undefined,
    checked: () => useView.getState().paint === paint(),
    run: () => choosePaint(paintsOfLevel(currentLevel())[index]),
  }
}

export function toolCommands(): Command[] {
  const option = { menu: 'Tools', section: 'options' } as const
  return [
    ...(Object.keys(TOOLS) as ToolId[]).map(toolCommand),
    ...PAINT_KEYS.map(paintCommand),
    {
      ...option,
      id: 'brush.smaller',
      label: 'Smaller brush',
      keys: ['['],
      repeats: true,
      run: () => stepBrushSize(-1),
    },
    { ...option, id: 'brush.larger', label: 'Larger brush', keys: [']'], repeats: true, run: () => stepBrushSize(1) },
    {
      ...option,
      id: 'tool.snap',
      label: 'Snap to cells',
      icon: Magnet,
      keys: ['Shift+S'],
      toolbar: 'rail',
      checked: () => useView.getState().snap,
      run: () => setView({ snap: !useView.getState().snap }),
    },
  ]
}
