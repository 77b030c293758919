import { resolve } from 'node:path'
import type { Command } from 'commander'
import { readBytes } from '../files/read'

export function addEdit(program: Command): void {
  program
    .command('edit', { isDefault: true })
    .description('open the editor (the default)')
    .argument('[file]', 'a level, or anything that import reads')
    .action(async (file?: string) => {
      // A mistyped command lands here too, and should not open a window.
      if (file !== undefined) readBytes(file, 'level')
      const { launchEditor } = await import('../launch/launch')
      process.exitCode = await launchEditor(file === undefined ? [] : [resolve(file)])
    })
}
