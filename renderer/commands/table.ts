import type { Command } from './command'

/** Every command, in the order of the menus. */
export function allCommands(): Command[] {
  return [
    // One line for each file of commands.
  ]
}
