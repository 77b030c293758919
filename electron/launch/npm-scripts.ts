// The scripts of package.json that need Electron: `tsx npm-scripts.ts start|dev|e2e [ARGUMENTS]`.
import { join, resolve } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { packageFolder } from '../files/package-folder'
import {
  electronEnvironment,
  hasDisplay,
  launchEditor,
  prepareDesktop,
  runDesktop,
  runToEnd,
  sandboxFlags,
} from './launch'
import { findElectron } from './runtime'
import { withSoftwareWebGl } from './software-webgl'
import { installLibraries } from './system-libraries'

const SCREEN = '2880x1800x24'

const toolAt = (path: string): string => join(packageFolder(), 'node_modules', path)

/** npm runs scripts in the package's folder, but a file is named from where the user typed. */
function start(args: string[]): Promise<number> {
  const typedIn = process.env.INIT_CWD ?? '.'
  return launchEditor(args.map((each) => (each.startsWith('-') ? each : resolve(typedIn, each))))
}

async function dev(args: string[]): Promise<number> {
  const program = await prepareDesktop()
  const env = { ...electronEnvironment(), ELECTRON_EXEC_PATH: program }
  const tool = toolAt('electron-vite/bin/electron-vite.js')
  return runDesktop(program, process.execPath, [tool, 'dev', '--watch', '--', ...sandboxFlags(), ...args], env)
}

async function e2e(args: string[]): Promise<number> {
  const program = await findElectron()
  installLibraries(program, !hasDisplay())
  const env = {
    ...electronEnvironment(),
    ELECTRON_EXEC_PATH: program,
    NAVPAINT_WEBGL_ELECTRON: withSoftwareWebGl(program),
  }
  const playwright = [toolAt('@playwright/test/cli.js'), 'test', ...args]
  if (hasDisplay()) return runToEnd(process.execPath, playwright, env)
  const virtual = { ...env, NAVPAINT_VIRTUAL_SCREEN: SCREEN }
  return runToEnd('xvfb-run', ['-a', '-s', `-screen 0 ${SCREEN}`, process.execPath, ...playwright], virtual)
}

const SCRIPTS: Record<string, (args: string[]) => Promise<number>> = { start, dev, e2e }

const [name, ...args] = process.argv.slice(2)
try {
  process.exitCode = await SCRIPTS[name](args)
} catch (error) {
  if (!(error instanceof InputError)) throw error
  console.error(`navpaint: ${error.message}`)
  process.exitCode = 2
}
