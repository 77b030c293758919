/** Runs the built command line, as a user's script would. `npm test` builds it first. */
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { SAMPLE_FILES, type Files } from '../../shared/formats/testing/sample-files'

export const NAVPAINT = join(import.meta.dirname, '../../out/cli/navpaint.js')

/** A folder with the sample files and `files`, which is removed after the test. */
export function workspace(files: Files = {}, nodeFlags: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = (name: string) => join(folder, name)
  const write = (name: string, content: Files[string]) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), content)
  }
  for (const [name, content] of Object.entries({ ...SAMPLE_FILES, ...files })) write(name, content)

  /** `command` is split at its spaces; `more` are passed as they are. */
  const run = (command: string, ...more: string[]) => {
    const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 100_000 } as const
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [...nodeFlags, NAVPAINT, ...command.split(' '), ...more],
      options,
    )
    return { status, stdout, stderr }
  }
  return {
    path,
    write,
    run,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    json: (command: string, ...more: string[]) => JSON.parse(run(command, ...more, '--json').stdout),
    /** Expects exit 2, no result, and a message without a stack trace. */
    refuses(command: string, message: string | RegExp) {
      const { status, stdout, stderr } = run(command)
      expect(stderr).toMatch(message)
      expect(stderr).not.toMatch(/^\s+at |internal error/m)
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    },
  }
}

export const levelText = (fields: object) =>
  JSON.stringify({ format: 'navpaint-level', version: 1, width: 8, height: 4, ...fields }, null, 1)
