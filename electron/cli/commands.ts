import type { Command } from 'commander'
import { addBake } from './bake'
import { addCheck } from './check'
import { addEdit } from './edit'
import { addImport } from './import'
import { addInfo } from './info'
import { addRender } from './render'
import { addRoute } from './route'
import { addRuntime } from './runtime'
import { addSimulate } from './simulate'
import { addTimes } from './times'

/** Each adds one command. Its action throws an input error for exit 2, and sets `process.exitCode` for exit 1. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addEdit,
  addImport,
  addBake,
  addRoute,
  addTimes,
  addCheck,
  addInfo,
  addRender,
  addSimulate,
  addRuntime,
]
