import { InputError, quote } from './input-error'

/** Refuses a file of another kind, or of a version newer than this release reads. */
export function checkFormatHeader(data: unknown, format: string, version: number, kind: string): void {
  const header = (typeof data === 'object' && data !== null ? data : {}) as { format?: unknown; version?: unknown }
  if (header.format !== format) {
    const found = typeof header.format === 'string' ? `, not ${quote(header.format)}` : ''
    throw new InputError(`not a Navpaint ${kind}: format must be "${format}"${found}`)
  }
  if (typeof header.version === 'number' && header.version > version) {
    throw new InputError(
      `version: ${header.version} is a newer version than this Navpaint reads (${version}); update Navpaint`,
    )
  }
  if (!Number.isInteger(header.version) || Number(header.version) < 1) {
    throw new InputError(`version: must be ${version === 1 ? 1 : `from 1 to ${version}`}`)
  }
}
