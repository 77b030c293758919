/** The editor's rows. Playwright measures them in the real app (editor/speed.bench.ts), which must be built. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Section } from './section'

export const editorSpeed: Section = ({ progress }) => {
  progress('driving the real app')
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  const rows = join(folder, 'rows.jsonl')
  try {
    const script = join(import.meta.dirname, '../../electron/launch/npm-scripts.ts')
    const args = [
      '--import',
      'tsx',
      script,
      'e2e',
      '--config',
      join(import.meta.dirname, '../../e2e/bench/editor/playwright.config.ts'),
    ]
    execFileSync(process.execPath, args, { env: { ...process.env, BENCH_ROWS: rows }, stdio: ['ignore', 2, 2] })
    return readFileSync(rows, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
