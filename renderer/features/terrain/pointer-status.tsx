import type { ReactNode } from 'react'
import type { Point } from '../../../shared/base/geometry'
import { agentCost, mayEnter, nameOf, penaltyWeight } from '../../../shared/level/defaults'
import { withId } from '../../../shared/level/edits/ids'
import { penaltiesOf } from '../../../shared/level/edits/penalties'
import { toCellPoint } from '../../../shared/level/grid'
import { currentAt } from '../../../shared/surface/currents'
import { heightAt } from '../../../shared/surface/heights'
import { cellIndex } from '../../../shared/surface/surface'
import { groundLimitsOf, isTooSteep } from '../../../shared/surface/walker'
import { paintUnder, shownSurface } from '../../editor/cells'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { useChosenFloor, useEditor, useEditorStore, usePointer } from '../../editor/hooks'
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
  const area = level.areas.find(({ id }) => id === paint)
  const agent = chosenAgent(editor)
  const [column, row] = [Math.floor(x), Math.floor(y)]
  parts.push(area ? nameOf(area) : paint)
  if (!area) return parts.join(' · ')
  parts.push(
    mayEnter(agent, area)
      ? `cost ${formatNumber(agentCost(agent, area))}`
      : agent.forbidden.includes(paint)
        ? 'forbidden'
        : 'too deep',
  )
  for (const { id, values } of surface.penalties) {
    const added = values[cellIndex(surface, column, row)] * penaltyWeight(agent, id)
    if (added > 0) parts.push(`${nameOf(withId(penaltiesOf(level), id))} +${formatNumber(added)}`)
  }
  const current = currentAt(surface, column, row)
  if (current) parts.push(`${current.oneWay ? 'one-way ' : ''}current ${formatNumber(current.strength)}`)
  if (isTooSteep(groundLimitsOf(surface, agent, level.areas), column, row)) parts.push('too steep')
  return parts.join(' · ')
}

export function PointerStatus(): ReactNode {
  const editor = useEditor()
  const point = usePointer((state) => state.input?.point)
  const chosen = useChosenFloor().id
  const isOnChosenFloor = usePointer(({ input }) => (input?.floor ?? chosen) === chosen)
  const tool = useEditorStore(toolStateOf, (state) => state.tool)
  const hint = useEditorStore(sketchOf, (sketch) => sketch.hint) ?? tool.hint
  return (
    <>
      {point && isOnChosenFloor && <span className="pointer-place">{describePlace(editor, point)}</span>}
      <span className="ellipsis">{hint}</span>
    </>
  )
}
