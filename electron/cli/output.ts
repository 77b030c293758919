/** Standard output carries results only; all else goes to standard error. */
import { once } from 'node:events'
import { InputError } from '../../shared/base/input-error'

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const

/** Names from files must not move the cursor or start lines of their own. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`)
}

/** Waits for a slow reader, so that a long result is never held whole. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${printable(line)}\n`).join(''))
}

export function tell(message: string): void {
  console.error(`navpaint: ${printable(message)}`)
}

export function warn(message: string): void {
  tell(`warning: ${message}`)
}

export function reportFailure(error: unknown): void {
  if (error instanceof InputError) tell(error.message)
  else if (process.env.NAVPAINT_DEBUG) console.error(error)
  else tell(`internal error: ${String(error)} (set NAVPAINT_DEBUG=1 for the stack)`)
}

/** For people: at most three decimals. */
export const rounded = (number: number): number => Number(number.toFixed(3))
