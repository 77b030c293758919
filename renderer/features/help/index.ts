import type { Feature } from '../feature'
import { helpCommands } from './commands'
import './help.css'

export const help: Feature = { commands: helpCommands }
