import { analysisCommands } from '../checks/commands'
import { playCommands } from '../playtest/commands'
import { searchCommands } from '../search/commands'
import type { Command } from './command'
import { editCommands } from './edit-commands'
import { fileCommands, quitCommand } from './file-commands'
import { IMPORT_COMMANDS } from './import-commands'
import { toolCommands } from './tool-commands'
import { viewCommands } from './view-commands'
import { windowCommands } from './window-commands'

/** Every command, in the order of the menus. */
export function allCommands(): Command[] {
  return [
    // One line for each file of commands.
    ...fileCommands(),
    ...IMPORT_COMMANDS,
    ...editCommands(),
    ...viewCommands(),
    ...analysisCommands(),
    ...toolCommands(),
    ...playCommands(),
    ...searchCommands(),
    // These two stay last.
    ...windowCommands(),
    quitCommand(),
  ]
}
