/** Three significant digits or the whole number, for reading rather than for editing. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return '∞'
  return String(Math.abs(value) >= 100 ? Math.round(value * 10) / 10 : Number(value.toPrecision(3)))
}
