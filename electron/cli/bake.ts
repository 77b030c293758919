import { Option, type Command } from 'commander'
import { EXPORT_FORMATS, exportFormat } from '../../shared/formats/export/registry'
import { indexOfId, InputError, within } from '../../shared/level/input-error'
import type { FilesRead } from '../files/folder'
import { refuseOverwrite } from '../files/protect'
import { rerunOnChange } from '../files/watch'
import { writeFileAtomic } from '../files/write'
import { openWorld } from './input'
import { reportFailure, tell } from './output'

interface BakeOptions {
  output: string
  format: string
  agent?: string
  watch?: boolean
}

async function bake(file: string, { output, format, agent }: BakeOptions, read?: FilesRead): Promise<void> {
  const { level, world, files } = openWorld(file, read)
  refuseOverwrite(output, files)
  const { content, notes } = within(file, () => {
    indexOfId(level.agents, agent, 'agent')
    return exportFormat(format).write({ level, world, agent })
  })
  await writeFileAtomic(output, content)
  for (const note of notes) tell(`note: ${note}`)
}

/** A first bake that fails ends the command; a later one keeps the last good output and waits for the next save. */
function bakeOnChange(file: string, options: BakeOptions): Promise<void> {
  let hasBaked = false
  return rerunOnChange(async (read) => {
    try {
      await bake(file, options, read)
      hasBaked = true
      tell(`baked ${options.output}; watching for changes`)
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
    .argument('<file>', 'a level, or anything that import reads')
    .requiredOption('-o, --output <out>', 'the file to write')
    .addOption(new Option('--format <format>', 'what to write').choices(formats).default(formats[0]))
    .option('--agent <id>', 'for a format that holds one agent (default: the first)')
    .option('--watch', 'bake again whenever the level or a file that it names changes')
    .action((file: string, options: BakeOptions) => (options.watch ? bakeOnChange : bake)(file, options))
}
