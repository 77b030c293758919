import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'

/** Whether a program is on the path, or a file at its full path. Tests skip without it, but CI must have it. */
export function hasProgram(name: string): boolean {
  const places = isAbsolute(name) ? [name] : (process.env.PATH ?? '').split(delimiter).map((each) => join(each, name))
  if (places.some((place) => existsSync(place))) return true
  if (process.env.CI) throw new Error(`${name} is missing. .ci/run lists the packages that CI needs.`)
  return false
}
