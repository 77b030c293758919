/** Costs on the portal graph are whole units, so that ties are real whatever the order of a sum. */
import type { Walker } from '../../surface/walker'

/** A cell of the agent's cheapest area has 1024 units, unless sums over its costliest would then pass 2⁵³. */
export function unitOf({ costs }: Walker): number {
  const allowed = costs.filter((cost) => cost < Infinity)
  return Math.max(Math.min(...allowed), Math.max(...allowed) / 2 ** 24) / 1024
}

/** Rounded up, so that a lower bound of the cost is one of the units too. The cap keeps sums over vast penalties exact. */
export const inUnits = ({ unit }: { unit: number }, cost: number): number =>
  Math.min(Math.max(1, Math.ceil(cost / unit)), 2 ** 46)
