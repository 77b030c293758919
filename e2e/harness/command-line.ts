import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { PROJECT } from './editor'

/** Runs the built command line in a folder, and gives what it prints. Any exit but 0 throws. */
export function navpaintIn(cwd: string, ...args: string[]): string {
  const program = join(PROJECT, 'out/cli/navpaint.js')
  return execFileSync(process.execPath, [program, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' })
}
