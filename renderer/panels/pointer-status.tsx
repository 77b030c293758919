import type { ReactNode } from 'react'
import type { Point } from '../../shared/base/geometry'
import { agentCost } from '../../shared/level/defaults'
import { toCellPoint } from '../../shared/level/grid'
import { heightAt } from '../../shared/surface/heights'
import { paintUnder, shownSurface } from '../document/cells'
import { formatNumber } from '../document/format'
import { usePointer } from '../document/pointer'
import { currentLevel } from '../document/store'
import { chosenAgent } from '../document/view'
import { useToolHint } from '../tools/active-tool'

/** Position, height, paint, and what the chosen agent pays there. */
function describePlace(point: Point): string {
  const level = currentLevel()
  const digits = Math.max(0, Math.min(8, 1 - Math.floor(Math.log10(level.cellSize))))
  const parts = [`${point.x.toFixed(digits)}, ${point.y.toFixed(digits)}`]
  const paint = paintUnder(point)
  if (paint === undefined) return parts[0]
  const surface = shownSurface()
  const { x, y } = toCellPoint(level, point)
  if (surface.heights) parts.push(`height ${formatNumber(heightAt(surface, x, y))}`)
  parts.push(paint)
  const area = level.areas.find(({ id }) => id === paint)
  const agent = chosenAgent(level)
  if (area) parts.push(agent.forbidden.includes(paint) ? 'forbidden' : `cost ${formatNumber(agentCost(agent, area))}`)
  return parts.join(' · ')
}

export function PointerStatus(): ReactNode {
  const point = usePointer((state) => state.input?.point)
  const hint = useToolHint()
  return (
    <>
      {point && <span className="pointer-place">{describePlace(point)}</span>}
      <span className="ellipsis">{hint}</span>
    </>
  )
}
