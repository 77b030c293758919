/** Godot 3 and 4 behind one call, each with the loader that `navpaint runtime gdscript` writes for it. */
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { hasGodot4, runGodot4, writeProject } from '../godot4'
import { hasProgram } from '../programs'

/** The text of each file of a project, by its path. */
export type Files = Record<string, string>

export interface Godot {
  name: string
  version: 3 | 4
  isInstalled(): boolean
  /** Runs `main.gd` as the script of the main scene's node, and returns what it printed. */
  run(files: Files): string
}

const TIMEOUT = 500_000

/** The tests and the benchmark both run from the project's folder. */
export function writeRuntime(kind: string, folder: string): void {
  const { status, stderr } = spawnSync(process.execPath, ['out/cli/navpaint.js', 'runtime', kind, '-o', folder])
  if (status !== 0) throw new Error(`navpaint runtime ${kind} failed: ${stderr}`)
}

export function inProject<Result>(files: Files, work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text)
    }
    return work(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const GODOT_3_PROJECT = {
  'project.godot': 'config_version=4\n[application]\nrun/main_scene="res://main.tscn"\n',
  'main.tscn': `[gd_scene format=2]
[ext_resource path="res://main.gd" type="Script" id=1]
[node name="Main" type="Node"]
script = ExtResource( 1 )
`,
}

/** Godot hangs after some errors in a script, and exits with 0 after others. */
function runGodot3(folder: string): string {
  const options = { cwd: folder, encoding: 'utf8', timeout: TIMEOUT, maxBuffer: 2 ** 28 } as const
  const { status, stdout, stderr } = spawnSync('godot3-server', ['--path', '.', '--fixed-fps', '60'], options)
  if (status === 0 && !stderr.includes('SCRIPT ERROR')) return stdout
  throw new Error(`Godot 3 failed:\n${stderr.slice(0, 3000)}\n${stdout.slice(-500)}`)
}

export const GODOTS: Godot[] = [
  {
    name: 'Godot 4',
    version: 4,
    isInstalled: hasGodot4,
    run: (files) =>
      inProject(files, (folder) => {
        writeProject(folder, 'main.gd')
        writeRuntime('gdscript', folder)
        return runGodot4(folder, TIMEOUT).stdout
      }),
  },
  {
    name: 'Godot 3',
    version: 3,
    isInstalled: () => hasProgram('godot3-server'),
    run: (files) =>
      inProject({ ...files, ...GODOT_3_PROJECT }, (folder) => {
        writeRuntime('gdscript', folder)
        return runGodot3(folder)
      }),
  },
]
