import { createHash } from 'node:crypto'

/** Tells whether a file's content changed, which its time does not: a checkout touches files that it leaves alike. */
export function fingerprintOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex')
}
