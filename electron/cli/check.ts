import type { Command } from 'commander'
import { InputError } from '../../shared/base/input-error'
import { IMPORT_FORMATS } from '../../shared/formats/import/registry'
import { extensionOf } from '../../shared/formats/source-file'
import { listLevelFiles } from '../files/level-files'
import { levelsInFile } from '../files/open'
import { endsOfFile, refuseOverwrite } from '../files/protect'
import { runOnAllCores } from './all-cores'
import { isWarning, junitReport, reportLines, type LevelReport } from './check-report'
import { writeOutput } from './interrupt'
import type { CheckJob, Outcome } from './level-jobs'
import { EXIT, print, printLines, tell } from './output'

interface CheckOptions {
  json?: boolean
  junit?: string
  strict?: boolean
}

function reportOf(job: CheckJob, outcome: Outcome<'check'>, strict: boolean): LevelReport {
  if ('error' in outcome)
    return { ...job, passed: false, error: outcome.error, routes: [], diagnostics: [], truncated: [], dismissed: 0 }
  const { routes, diagnostics } = outcome.result
  const passed = routes.every((route) => route.passed) && !(strict && diagnostics.some(isWarning))
  return { ...job, passed, ...outcome.result }
}

/** A shell expands `--junit *.csv` so that the first map takes the report's place. */
function refuseAsReport(path: string): void {
  refuseOverwrite(path)
  const extension = extensionOf(path)
  const isImportable = extension !== 'xml' && IMPORT_FORMATS.some(({ extensions }) => extensions.includes(extension))
  const held = endsOfFile(path)
  if (!isImportable || held === '' || held.includes('<testsuite')) return
  throw new InputError(`${path}: is no earlier report, and is never written over; put the report's name after --junit`)
}

async function check(paths: string[], { json, junit, strict = false }: CheckOptions): Promise<void> {
  if (junit !== undefined) refuseAsReport(junit)
  const jobs = listLevelFiles(paths).flatMap(({ path: file }): CheckJob[] => {
    const names = levelsInFile(file)
    return names.length > 1 ? names.map((level) => ({ file, level })) : [{ file }]
  })
  const outcomes = await runOnAllCores('check', jobs)
  const levels = outcomes.map((outcome, index) => reportOf(jobs[index], outcome, strict))
  const errors = levels.flatMap(({ error }) => error ?? [])
  errors.forEach(tell)
  if (junit !== undefined) {
    const inputs = outcomes.flatMap((outcome) => outcome.files)
    refuseOverwrite(junit, inputs)
    await writeOutput(junit, junitReport(levels, strict))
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
