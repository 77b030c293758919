import type { Command } from './command'
import { fileCommands } from './file-commands'

/** Every command, in the order of the menus. */
export function allCommands(): Command[] {
  return [
    // One line for each file of commands.
    ...fileCommands(),
  ]
}
