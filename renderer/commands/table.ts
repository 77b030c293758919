import type { Command } from './command'
import { fileCommands, quitCommand } from './file-commands'
import { windowCommands } from './window-commands'

/** Every command, in the order of the menus. */
export function allCommands(): Command[] {
  return [
    // One line for each file of commands.
    ...fileCommands(),
    // These two stay last.
    ...windowCommands(),
    quitCommand(),
  ]
}
