import type { RoutePreview } from '../../shared/protocol/queries'

/** Three significant digits or the whole number, for reading rather than for editing. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return '∞'
  return String(Math.abs(value) >= 100 ? Math.round(value * 10) / 10 : Number(value.toPrecision(3)))
}

/** A route's points before and after smoothing, such as "36 → 14". */
function pointCounts({ route, unsmoothed }: RoutePreview): string {
  return `${unsmoothed.length} → ${route.points.length}`
}

export function routeFigures(preview: RoutePreview): string {
  const { cost, length } = preview.route
  return `cost ${formatNumber(cost)} · length ${formatNumber(length)} · ${pointCounts(preview)}`
}
