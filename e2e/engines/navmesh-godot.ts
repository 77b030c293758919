import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Vector } from '../../shared/level/axes'

export interface GodotCase {
  file: string
  text: string
  queries: Vector[][]
  /** Doors to open before the queries. */
  open?: string[]
}

interface GodotResult {
  type: string
  paths: Vector[][]
  regions: { area: string; cost: number; doors: string[] }[]
}

/** Asks Godot 3's own navigation for paths on exported files. Any error that it prints is a failure. */
export function navigateInGodot(cases: GodotCase[]): GodotResult[] {
  const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
  try {
    writeFileSync(join(folder, 'project.godot'), 'config_version=4\n')
    copyFileSync(join(import.meta.dirname, 'navmesh-check.gd'), join(folder, 'check.gd'))
    for (const { file, text } of cases) writeFileSync(join(folder, file), text)
    writeFileSync(join(folder, 'cases.json'), JSON.stringify(cases.map((each) => ({ ...each, text: undefined }))))
    const env = { ...process.env, HOME: folder, LANG: 'en_US', LC_ALL: 'en_US' }
    const options = { encoding: 'utf8', timeout: 60_000, env } as const
    const { stdout, stderr } = spawnSync('godot3-server', ['--path', folder, '-s', 'check.gd'], options)
    if (!/^OK$/m.test(stdout) || /ERROR/.test(stderr)) throw new Error(`Godot failed:\n${stdout}${stderr}`)
    return JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
