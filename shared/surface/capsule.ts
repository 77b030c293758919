/** The cells under a swept disc, row by row. Strokes, outlines, the trace and the graph's edges all come from here. */

/** Receives the cells `left` up to `right` of one row. Returning false stops the sweep. */
export type SpanTest<Context> = (context: Context, row: number, left: number, right: number) => boolean

/** How far right a capsule reaches at height `y`: on its upper cap, its lower cap, or the side between them. */
function reach(ax: number, ay: number, bx: number, by: number, radius: number, lift: number, y: number): number {
  if (y > ay - lift && y < by - lift) {
    const aside = Math.sqrt(Math.max(0, radius * radius - lift * lift))
    return ax + aside + ((y - ay + lift) * (bx - ax)) / (by - ay)
  }
  const upper = ay === by ? ax > bx : y <= ay - lift
  const rise = y - (upper ? ay : by)
  return (upper ? ax : bx) + Math.sqrt(Math.max(0, radius * radius - rise * rise))
}

/**
 * Tests, in each row from `top` up to `bottom`, the cells that lie nearer than `radius` to the segment, once each
 * cell is shrunk by `inset`. A capsule is convex, so they are one span, and it is widest at the height in the row
 * that is nearest to the segment's outermost end.
 */
export function everyCapsuleSpan<Context>(
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  radius: number,
  inset: number,
  top: number,
  bottom: number,
  test: SpanTest<Context>,
  context: Context,
): boolean {
  const downward = fromY <= toY
  const ax = downward ? fromX : toX
  const ay = downward ? fromY : toY
  const bx = downward ? toX : fromX
  const by = downward ? toY : fromY
  const length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
  const lift = length === 0 ? 0 : (radius * (bx - ax)) / length
  const leftmostY = ax < bx ? ay : by
  const rightmostY = ax < bx ? by : ay
  const end = Math.min(bottom, Math.ceil(by + radius - inset))
  for (let row = Math.max(top, Math.floor(ay - radius + inset)); row < end; row++) {
    const upper = row + inset
    const lower = row + 1 - inset
    const left = -reach(-ax, ay, -bx, by, radius, -lift, Math.min(Math.max(leftmostY, upper), lower))
    const right = reach(ax, ay, bx, by, radius, lift, Math.min(Math.max(rightmostY, upper), lower))
    if (!test(context, row, Math.floor(left + inset), Math.ceil(right - inset))) return false
  }
  return true
}
