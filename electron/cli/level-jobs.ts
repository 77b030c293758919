/** The work that a command does for each of many levels. Input and result are plain data, to pass between threads. */
import { indexOfId, InputError, within } from '../../shared/base/input-error'
import { checkLevel, type LevelCheck } from '../../shared/checks/check-level'
import { sourceDiagnostic } from '../../shared/checks/source-problems'
import { exportFormat, outputsOf } from '../../shared/formats/export/registry'
import type { Axes, Level } from '../../shared/level/types'
import type { FilesRead } from '../files/folder'
import { refuseOverwrite } from '../files/protect'
import { openWorld } from './input'
import { writeOutputs } from './interrupt'

export interface BakeJob {
  file: string
  output: string
  format: string
  agent?: string
  floor?: string
  /** In place of the level's own. */
  axes?: Omit<Axes, 'scale'>
  scale?: number
}

function withAxes(level: Level, { axes, scale }: BakeJob): Level {
  if (!axes && !scale) return level
  const bearings = axes ?? level.axes
  if (!bearings) throw new InputError('the level has no axes, so --scale needs --axes')
  return { ...level, axes: { ...bearings, scale: scale ?? level.axes?.scale ?? 1 } }
}

/** Gives the format's notes. */
export async function bakeFile(job: BakeJob, read?: FilesRead): Promise<string[]> {
  const { file, output, format, agent, floor } = job
  const { level, world, files } = openWorld(file, read)
  const outputs = outputsOf(format, output)
  for (const path of outputs) refuseOverwrite(path, files)
  const {
    content,
    companion = '',
    notes,
  } = within(file, () => {
    indexOfId(level.agents, agent, 'agent')
    return exportFormat(format).write({ level: withAxes(level, job), world, agent, floor, path: output })
  })
  await writeOutputs(outputs, [await content, companion])
  return notes
}

export interface CheckJob {
  file: string
  /** Which level, in a file that holds several. */
  level?: string
}

function checkFile({ file, level }: CheckJob, read: FilesRead): LevelCheck {
  const { world, problems } = openWorld(file, read, level)
  const check = within(file, () => checkLevel(world))
  const ofSources = problems.map((problem) => sourceDiagnostic(world.level, problem))
  return { ...check, diagnostics: [...ofSources, ...check.diagnostics] }
}

export interface LevelJobs {
  bake: { input: BakeJob; result: string[] }
  check: { input: CheckJob; result: LevelCheck }
}

export type JobName = keyof LevelJobs

/** One level's bad input does not stop the others. `files` are all that the job read or looked for. */
export type Outcome<Name extends JobName> = ({ result: LevelJobs[Name]['result'] } | { error: string }) & {
  files: string[]
}

type Job<Name extends JobName> = (
  input: LevelJobs[Name]['input'],
  read: FilesRead,
) => LevelJobs[Name]['result'] | Promise<LevelJobs[Name]['result']>

const JOBS: { [Name in JobName]: Job<Name> } = { bake: bakeFile, check: checkFile }

export async function runLevelJob<Name extends JobName>(
  name: Name,
  input: LevelJobs[Name]['input'],
): Promise<Outcome<Name>> {
  const read: FilesRead = new Map()
  try {
    return { result: await JOBS[name](input, read), files: [...read.keys()] }
  } catch (error) {
    if (error instanceof InputError) return { error: error.message, files: [...read.keys()] }
    throw error
  }
}
