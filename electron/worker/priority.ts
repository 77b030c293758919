import { getPriority, setPriority } from 'node:os'

const LOWEST = 19

/** Lets the window's frames go before this thread when cores are few. Only Linux has a priority for each thread. */
export function yieldToWindow(steps: number): void {
  if (process.platform === 'linux') setPriority(Math.min(LOWEST, getPriority() + steps))
}
