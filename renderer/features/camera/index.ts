import type { Feature } from '../feature'
import { cameraCommands } from './commands'
import { ring } from './ring'

export const camera: Feature = { commands: cameraCommands, overlays: [ring] }
