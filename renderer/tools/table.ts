import { reach } from '../checks/reach-tool'
import { actor, pickup, player } from './actor'
import { ellipse, rectangle } from './box'
import { brush } from './brush'
import { door } from './door'
import { eraser } from './eraser'
import { fill } from './fill'
import { link } from './link'
import { picker } from './picker'
import { polygon } from './polygon'
import { route } from './route'
import { selectTool } from './select'
import type { Tool } from './tool'

/** Each also has a line in commands/tool-commands.ts, for its key and icon. */
export const TOOLS = {
  select: selectTool,
  brush,
  eraser,
  rectangle,
  ellipse,
  polygon,
  fill,
  picker,
  route,
  link,
  door,
  reach,
  actor,
  pickup,
  player,
}

export type ToolId = keyof typeof TOOLS

export function toolWithId(id: string): Tool {
  return TOOLS[id as ToolId]
}
