/** Runs trials through the loaders that `navpaint runtime` hands out, each in its own engine. */
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { SmoothMode } from '../../shared/level/types'
import { NAVPAINT } from '../cli/navpaint'
import { hasProgram } from './programs'

/** In the engine's coordinates, with two or three parts to a position. */
export interface Question {
  from: number[]
  to: number[]
  agent?: string
  fromFloor?: string
  toFloor?: string
  smooth?: SmoothMode
  partial?: boolean
  maxSnap?: number
}

export interface Trial {
  pathMap: string
  steps: (Question | { door: string; open: boolean })[]
}

export interface Answer {
  error?: string
  status: string
  points: { engine: number[]; level: number[]; floor: string; link: string }[]
  cost: number
  length: number
  graphCost: number
  nodeCount: number
  snapped: number[]
  canWalk: boolean
  floorAt: string
  speed: number
}

export interface Engine {
  name: string
  installed: boolean
  /** Returns what the driver printed. */
  run(folder: string): string
}

const NEWTONSOFT = '/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll'

export const driver = (name: string) => join(import.meta.dirname, 'drivers', name)

/** Godot hangs after some errors in a script, and exits with 0 after others. */
export function runProgram(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 2 ** 28,
  })
  if (status === 0 && !stderr.includes('SCRIPT ERROR')) return stdout
  throw new Error(`${program} failed:\n${stderr.slice(0, 2000)}\n${stdout.slice(-500)}`)
}

export const HAS_MONO = ['mcs', 'mono', NEWTONSOFT].every(hasProgram)
export const AS_UNITY = ['-define:UNITY_5_3_OR_NEWER', driver('UnityVectors.cs')]

/** Compiles the loader with these flags and files, and returns what the program printed. */
export function runInMono(folder: string, ...args: string[]) {
  runProgram(folder, process.execPath, NAVPAINT, 'runtime', 'csharp', '-o', '.')
  copyFileSync(NEWTONSOFT, join(folder, 'Newtonsoft.Json.dll'))
  runProgram(folder, 'mcs', '-langversion:7', '-r:Newtonsoft.Json.dll', '-out:driver.exe', ...args, 'PathMap.cs')
  return runProgram(folder, 'mono', 'driver.exe')
}

const mono = (name: string, ...flags: string[]): Engine => ({
  name,
  installed: HAS_MONO,
  run: (folder) => runInMono(folder, '-warnaserror', ...flags, driver('Driver.cs')),
})

export const ENGINES: Engine[] = [
  {
    name: 'GDScript in Godot 3',
    installed: hasProgram('godot3-server'),
    run(folder) {
      writeFileSync(join(folder, 'project.godot'), 'config_version=4\n')
      runProgram(folder, process.execPath, NAVPAINT, 'runtime', 'gdscript', '-o', '.')
      copyFileSync(driver('driver.gd'), join(folder, 'driver.gd'))
      return runProgram(folder, 'godot3-server', '--path', '.', '-s', 'driver.gd')
    },
  },
  mono('C# in Mono', '-r:System.Numerics'),
  mono('C# with stand-ins for Unity’s vectors', ...AS_UNITY),
]

/** One answer for each question, or one error for a file that does not load. */
export function answersOf(engine: Engine, trials: Trial[]): Answer[] {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  try {
    const list = trials.map(({ pathMap, steps }, index) => {
      writeFileSync(join(folder, `${index}.pathmap.json`), pathMap)
      return { file: `${index}.pathmap.json`, steps }
    })
    writeFileSync(join(folder, 'trials.json'), JSON.stringify(list))
    const lines = engine.run(folder).split('\n')
    if (!lines.includes('OK')) throw new Error(`${engine.name} did not finish:\n${lines.slice(-20).join('\n')}`)
    return lines.filter((line) => line.startsWith('ANSWER ')).map((line) => JSON.parse(line.slice('ANSWER '.length)))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
