#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { limitHeapForFiles } from '../files/heap'
import { COMMANDS } from './commands'
import { EXIT, reportFailure } from './output'

limitHeapForFiles()

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit()
  console.error(`navpaint: the result cannot be written (${error.code})`)
  process.exit(EXIT.badInput)
})

const program = new Command('navpaint')
  .description('Paint barriers and costs, preview routes, and bake the same routes for a game.')
  .version(version)
  .showHelpAfterError('Add --help for the usage.')
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'navpaint:')) })
  .exitOverride()
for (const addCommand of COMMANDS) addCommand(program)

// Setting the code instead of exiting lets a long result drain into a pipe.
try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommanderError)) reportFailure(error)
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.badInput
}
