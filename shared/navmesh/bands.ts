/** A polygon has one cost, so penalties that fade are rounded to a few values. */
import type { Walker } from '../surface/walker'

/** Besides the band without a penalty. Each adds a ring of polygons round a fading shape. */
const MOST_BANDS = 4

/** The amounts above the band before it, up to `most`, all count as `amount`. */
export interface Band {
  most: number
  amount: number
}

export const bandOf = (bands: readonly Band[], amount: number): number => bands.findIndex(({ most }) => amount <= most)

/** Groups ascending values so that none is more than `ratio` times the first of its group. */
function groupWithin(values: readonly number[], ratio: number): number[][] {
  const groups: number[][] = []
  for (const value of values) {
    const last = groups.at(-1)
    if (last && value <= last[0] * ratio) last.push(value)
    else groups.push([value])
  }
  return groups
}

/** At most `count` groups of ascending values above 0, with about the least ratio within a group that allows it. */
export function groupByRatio(values: readonly number[], count: number): number[][] {
  for (let spread = 1e-9; ; spread = Math.max(1.1 * spread, 0.01)) {
    const groups = groupWithin(values, 1 + spread)
    if (groups.length <= count) return groups
  }
}

/** The same on all floors, in ascending order. The first has the amount 0. A few flat amounts are kept exactly. */
export function penaltyBands(walkers: readonly Walker[]): Band[] {
  const cells = new Map([[0, 1]])
  for (const { penalties = [], costs, surface } of walkers) {
    for (let cell = 0; cell < penalties.length; cell++) {
      const amount = penalties[cell]
      if (amount > 0 && costs[surface.cells[cell]] < Infinity) cells.set(amount, (cells.get(amount) ?? 0) + 1)
    }
  }
  if (cells.size === 1) return [{ most: Infinity, amount: 0 }]
  // A route is misled by the ratio of costs, which is greatest on the cheapest ground.
  const base = Math.min(...walkers.map(({ leastCost }) => leastCost))
  const amounts = [...cells.keys()].sort((a, b) => a - b)
  const rates = amounts.map((amount) => base + amount)
  return groupByRatio(rates, MOST_BANDS + 1).map(({ length }, band) => {
    const own = amounts.splice(0, length)
    let [sum, count] = [0, 0]
    for (const amount of own) {
      sum += amount * (cells.get(amount) ?? 0)
      count += cells.get(amount) ?? 0
    }
    return {
      most: amounts.length > 0 ? own[length - 1] : Infinity,
      amount: band === 0 ? 0 : Number((sum / count).toPrecision(4)),
    }
  })
}
