import { roundedUp } from '../../shared/checks/finding'
import type { RoutePreview } from '../../shared/protocol/queries'

/** Three significant digits or the whole number, for reading rather than for editing. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return '∞'
  return String(Math.abs(value) >= 100 ? Math.round(value * 10) / 10 : Number(value.toPrecision(3)))
}

/** The same for a route's cost, but rounded up. */
export function formatCost(cost: number): string {
  return cost > 0 ? formatNumber(roundedUp(cost, Math.max(1, 2 - Math.floor(Math.log10(cost))))) : '0'
}

/** A route's points before and after smoothing, such as "36 → 14". */
function pointCounts({ route, unsmoothed }: RoutePreview): string {
  return `${unsmoothed.length} → ${route.points.length}`
}

export const formatSeconds = (seconds: number): string => `${formatNumber(seconds)} s`

export function routeFigures(preview: RoutePreview): string {
  const { cost, length } = preview.route
  return `cost ${formatCost(cost)} · length ${formatNumber(length)} · ${pointCounts(preview)}`
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const SHAPE_NAMES = {
  rect: 'Rectangle',
  ellipse: 'Ellipse',
  polygon: 'Polygon',
  stroke: 'Stroke',
  tiles: 'Tiles',
}
