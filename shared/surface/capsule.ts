/** The cells under a swept disc, row by row. Strokes, outlines, the trace and the graph's edges all come from here. */

/** Receives the cells `left` up to `right` of one row. Returning false stops the sweep. */
export type SpanTest<Context> = (context: Context, row: number, left: number, right: number) => boolean

/** How far to the side a disc reaches, `rise` above or below its centre. */
function halfChord(radius: number, rise: number): number {
  return Math.sqrt(Math.max(0, radius * radius - rise * rise))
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
  const aside = halfChord(radius, lift)
  const slope = ay === by ? 0 : (bx - ax) / (by - ay)
  const leftmostY = ax < bx ? ay : by
  const rightmostY = ax < bx ? by : ay
  const end = Math.min(bottom, Math.ceil(by + radius - inset))
  for (let row = Math.max(top, Math.floor(ay - radius + inset)); row < end; row++) {
    const upper = row + inset
    const lower = row + 1 - inset
    const leftY = leftmostY < upper ? upper : leftmostY > lower ? lower : leftmostY
    const rightY = rightmostY < upper ? upper : rightmostY > lower ? lower : rightmostY
    // Each edge lies on the side between the two caps, on the upper cap, or on the lower.
    let left: number
    if (leftY > ay + lift && leftY < by + lift) left = ax - aside + (leftY - ay - lift) * slope
    else if (ay === by ? ax < bx : leftY <= ay + lift) left = ax - halfChord(radius, leftY - ay)
    else left = bx - halfChord(radius, leftY - by)
    let right: number
    if (rightY > ay - lift && rightY < by - lift) right = ax + aside + (rightY - ay + lift) * slope
    else if (ay === by ? ax > bx : rightY <= ay - lift) right = ax + halfChord(radius, rightY - ay)
    else right = bx + halfChord(radius, rightY - by)
    if (!test(context, row, Math.floor(left + inset), Math.ceil(right - inset))) return false
  }
  return true
}
