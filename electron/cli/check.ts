import type { Command } from 'commander'
import { listLevelFiles } from '../files/level-files'
import { refuseOverwrite } from '../files/protect'
import { writeFileAtomic } from '../files/write'
import { runOnAllCores } from './all-cores'
import { isWarning, junitReport, reportLines, type LevelReport } from './check-report'
import type { Outcome } from './level-jobs'
import { EXIT, print, printLines, tell } from './output'

interface CheckOptions {
  json?: boolean
  junit?: string
  strict?: boolean
}

function reportOf(file: string, outcome: Outcome<'check'>, strict: boolean): LevelReport {
  if ('error' in outcome)
    return { file, passed: false, error: outcome.error, routes: [], diagnostics: [], truncated: [] }
  const { routes, diagnostics } = outcome.result
  const passed = routes.every((route) => route.passed) && !(strict && diagnostics.some(isWarning))
  return { file, passed, ...outcome.result }
}

async function check(paths: string[], { json, junit, strict = false }: CheckOptions): Promise<void> {
  const files = listLevelFiles(paths).map(({ path }) => path)
  const outcomes = await runOnAllCores('check', files)
  const levels = outcomes.map((outcome, index) => reportOf(files[index], outcome, strict))
  const errors = levels.flatMap(({ error }) => error ?? [])
  errors.forEach(tell)
  if (junit !== undefined) {
    const inputs = outcomes.flatMap((outcome) => outcome.files)
    refuseOverwrite(junit, inputs)
    await writeFileAtomic(junit, junitReport(levels, strict))
  }
  const passed = levels.every((level) => level.passed)
  process.exitCode = errors.length > 0 ? EXIT.badInput : passed ? EXIT.done : EXIT.failed
  if (errors.length === levels.length) return
  await (json ? print(`${JSON.stringify({ passed, levels }, null, 2)}\n`) : printLines(reportLines(levels)))
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('run the route tests and diagnostics of levels')
    .argument('<file...>', 'levels, folders of levels, or anything that import reads')
    .option('--json', 'print JSON')
    .option('--junit <out>', 'also write a JUnit XML report')
    .option('--strict', 'fail on warnings too')
    .action(check)
}
