import { showFailure } from '../controls/dialogs'
import { finishTyping } from '../controls/typing'
import { isEnabled, type Command } from './command'

/** The one way that a command runs, so that no failure goes unseen. */
export async function runCommand(command: Command): Promise<void> {
  try {
    finishTyping()
    if (isEnabled(command)) await command.run()
  } catch (error) {
    await showFailure(`${command.label.replace('…', '')} failed`, error)
  }
}
