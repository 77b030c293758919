import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '../../shared/base/input-error'

/** The same through any link or letter case. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return ino === 0n ? resolve(path) : `${dev}:${ino}`
  } catch {
    return resolve(path)
  }
}

/** Refuses an output that is one of `inputs`. */
export function refuseOverwrite(output: string, inputs: readonly string[]): void {
  const identity = identityOf(output)
  if (!inputs.some((input) => identityOf(input) === identity)) return
  throw new InputError(`${output}: is the input or a file that it names, and is never written over; choose another`)
}
