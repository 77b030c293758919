import type { ReactNode } from 'react'
import type { Point } from '../../../shared/base/geometry'
import { agentCost } from '../../../shared/level/defaults'
import { toCellPoint } from '../../../shared/level/grid'
import { heightAt } from '../../../shared/surface/heights'
import { paintUnder, shownSurface } from '../../editor/cells'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { useEditor, useEditorStore, usePointer } from '../../editor/hooks'
import { chosenAgent } from '../../editor/view'
import { toolStateOf } from '../../tools/active-tool'
import { sketchOf } from '../../tools/tool'

/** Position, height, paint, and what the chosen agent pays there. */
function describePlace(editor: Editor, point: Point): string {
  const { level } = editor
  const digits = Math.max(0, Math.min(8, 1 - Math.floor(Math.log10(level.cellSize))))
  const parts = [`${point.x.toFixed(digits)}, ${point.y.toFixed(digits)}`]
  const paint = paintUnder(editor, point)
  if (paint === undefined) return parts[0]
  const surface = shownSurface(editor)
  const { x, y } = toCellPoint(level, point)
  if (surface.heights) parts.push(`height ${formatNumber(heightAt(surface, x, y))}`)
  parts.push(paint)
  const area = level.areas.find(({ id }) => id === paint)
  const agent = chosenAgent(editor)
  if (area) parts.push(agent.forbidden.includes(paint) ? 'forbidden' : `cost ${formatNumber(agentCost(agent, area))}`)
  return parts.join(' · ')
}

export function PointerStatus(): ReactNode {
  const editor = useEditor()
  const point = usePointer((state) => state.input?.point)
  const tool = useEditorStore(toolStateOf, (state) => state.tool)
  const hint = useEditorStore(sketchOf, (sketch) => sketch.hint) ?? tool.hint
  return (
    <>
      {point && <span className="pointer-place">{describePlace(editor, point)}</span>}
      <span className="ellipsis">{hint}</span>
    </>
  )
}
