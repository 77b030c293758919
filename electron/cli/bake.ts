import { dirname, join, parse } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { InputError } from '../../shared/base/input-error'
import { EXPORT_FORMATS, exportFormat, formatNamedBy, outputsOf } from '../../shared/formats/export/registry'
import { AXES_PRESETS } from '../../shared/level/axes'
import { isFolder, listLevelFiles } from '../files/level-files'
import { makeFolder } from '../files/make-folder'
import { refuseOverwrite } from '../files/protect'
import { rerunOnChange } from '../files/watch'
import { runOnAllCores } from './all-cores'
import { positiveNumber } from './arguments'
import { bakeFile, type BakeJob } from './level-jobs'
import { EXIT, reportFailure, tell } from './output'

type BakeOptions = Omit<BakeJob, 'file'>
type BakeFlags = Omit<BakeOptions, 'format'> & { format?: string; watch?: boolean }

const PRESETS = new Map(
  Object.entries(AXES_PRESETS).map(([name, axes]) => [name.toLowerCase().replace('.js', '').replace(' ', '-'), axes]),
)

function axesPreset(text: string): BakeJob['axes'] {
  const axes = PRESETS.get(text.toLowerCase())
  if (axes) return axes
  throw new InvalidArgumentError(`It must be one of ${[...PRESETS.keys()].join(', ')}.`)
}

function refuseIdleFlags({ format, floor, axes, scale }: BakeOptions): void {
  const { perFloor, hasAxes } = exportFormat(format)
  if (floor !== undefined && !perFloor) throw new InputError(`--floor: the ${format} format holds every floor`)
  if ((axes || scale) && !hasAxes) {
    throw new InputError(`--${axes ? 'axes' : 'scale'}: the ${format} format is in the level's own coordinates`)
  }
}

/** Many levels go into a folder, each under its own name and subfolder. */
async function jobsInFolder(paths: readonly string[], options: BakeOptions): Promise<BakeJob[]> {
  const { extension } = exportFormat(options.format)
  // By the name in lower case, since some file systems do not tell cases apart.
  const jobs = new Map<string, BakeJob>()
  for (const { path, name } of listLevelFiles(paths)) {
    const output = join(options.output, dirname(name), `${parse(name).name}.${extension}`)
    const rival = jobs.get(output.toLowerCase())
    if (rival) throw new InputError(`${rival.file} and ${path} would both be baked to ${output}`)
    for (const each of outputsOf(options.format, output)) refuseOverwrite(each, paths)
    jobs.set(output.toLowerCase(), { ...options, file: path, output })
  }
  for (const { output } of jobs.values()) await makeFolder(dirname(output))
  return [...jobs.values()]
}

async function bakeAll(jobs: readonly BakeJob[]): Promise<void> {
  const outputs = jobs.flatMap(({ format, output }) => outputsOf(format, output))
  for (const [index, outcome] of (await runOnAllCores('bake', jobs, outputs)).entries()) {
    const place = jobs.length > 1 ? `${jobs[index].file}: ` : ''
    if ('result' in outcome) for (const note of outcome.result) tell(`note: ${place}${note}`)
    else {
      tell(outcome.error)
      process.exitCode = EXIT.badInput
    }
  }
}

/** A first bake that fails ends the command; a later one keeps the last good output and waits for the next save. */
function bakeOnChange(job: BakeJob): Promise<void> {
  let hasBaked = false
  return rerunOnChange(async (read) => {
    try {
      for (const note of await bakeFile(job, read)) tell(`note: ${note}`)
      hasBaked = true
      tell(`baked ${job.output}; watching for changes`)
    } catch (error) {
      if (!hasBaked || !(error instanceof InputError)) throw error
      reportFailure(error)
    }
  })
}

export function addBake(program: Command): void {
  const formats = EXPORT_FORMATS.map((format) => format.id)
  program
    .command('bake')
    .description('write the file that a game loads')
    .argument('<file...>', 'levels, folders of levels, or anything that import reads')
    .requiredOption('-o, --output <out>', 'the file to write; for a folder or several files, the folder')
    .addOption(
      new Option('--format <format>', `what to write (default: by the output's name, or ${formats[0]})`).choices(
        formats,
      ),
    )
    .option('--agent <id>', 'for a format that holds one agent (default: the first)')
    .option('--floor <id>', 'for a format that holds one floor (default: the first)')
    .option('--axes <preset>', `in place of the level's axes: ${[...PRESETS.keys()].join(', ')}`, axesPreset)
    .option('--scale <n>', "engine units to one world unit, in place of the level's scale", positiveNumber)
    .option('--watch', 'bake one level again whenever it or a file that it names changes')
    .action(async (paths: string[], { watch, ...flags }: BakeFlags) => {
      const isOne = paths.length === 1 && !isFolder(paths[0])
      const { id } = (isOne && flags.format === undefined && formatNamedBy(flags.output)) || exportFormat(flags.format)
      const options = { ...flags, format: id }
      refuseIdleFlags(options)
      if (watch && !isOne) throw new InputError('--watch takes one level, not a folder or several')
      const jobs = isOne ? [{ ...options, file: paths[0] }] : await jobsInFolder(paths, options)
      await (watch ? bakeOnChange(jobs[0]) : bakeAll(jobs))
    })
}
