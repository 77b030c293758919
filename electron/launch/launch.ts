import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { packageFolder } from '../files/package-folder'
import { findElectron } from './runtime'
import { checkLibraries } from './system-libraries'

/** Chromium refuses to run as root with its sandbox on. */
export function sandboxFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}

/** Terminals inside Electron apps set a variable that would make ours run as plain Node. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'))
}

/**
 * Runs a program in this terminal, passes on the signals that end one, and gives its exit code.
 * `onComplaint` also hears what it writes to standard error.
 */
export async function runToEnd(
  program: string,
  args: string[],
  env = electronEnvironment(),
  onComplaint?: (text: string) => void,
): Promise<number> {
  const child = spawn(program, args, { stdio: ['inherit', 'inherit', onComplaint ? 'pipe' : 'inherit'], env })
  child.stderr?.on('data', (chunk: Buffer) => onComplaint?.(chunk.toString())).pipe(process.stderr)
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal)
  process.on('SIGINT', forward).on('SIGTERM', forward)
  try {
    const [code] = await once(child, 'close')
    return code ?? 1
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward)
  }
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** The Electron program, with all that it needs to open a window here. */
export async function prepareDesktop(): Promise<string> {
  if (!hasDisplay()) throw new InputError('the editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set')
  const program = await findElectron()
  checkLibraries(program)
  return program
}

/** Chromium aborts with this where user namespaces are restricted, as on Ubuntu 24.04. */
const SANDBOX_ABORT = /SUID sandbox helper|No usable sandbox/

/** Runs `command`, which starts the Electron `program`, and says how to mend a sandbox that could not start. */
export async function runDesktop(
  program: string,
  command: string,
  args: string[],
  env = electronEnvironment(),
): Promise<number> {
  let hasNoSandbox = false
  const code = await runToEnd(command, args, env, (text) => (hasNoSandbox ||= SANDBOX_ABORT.test(text)))
  if (code === 0 || !hasNoSandbox) return code
  const helper = `'${join(dirname(program), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  console.error(
    [
      "navpaint: this system restricts user namespaces, so Electron's sandbox needs its helper. Run these once:",
      `  sudo chown root:root ${helper}`,
      `  sudo chmod 4755 ${helper}`,
    ].join('\n'),
  )
  return code
}

/** Opens the editor on `args` (a file, Chromium flags), and gives its exit code. */
export async function launchEditor(args: string[]): Promise<number> {
  const given = args.map((each) => (each.startsWith('-') ? each : resolve(each)))
  const program = await prepareDesktop()
  return runDesktop(program, program, [packageFolder(), ...sandboxFlags(), ...given])
}
