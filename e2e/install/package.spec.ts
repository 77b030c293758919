import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, PROJECT, test } from '../harness/editor'
import { writeYard } from '../harness/levels'

const GAME = `
import { loadPathMap } from 'navpaint/runtime'
import baked from './yard.pathmap.json' with { type: 'json' }

const map = loadPathMap(baked)
const cost: number = map.findPath({ from: { x: 0.5, y: 0.5 }, to: { x: 3.5, y: 4.5 } }).cost
// @ts-expect-error The types know the modes.
export const mistake = () => map.findPath({ from: { x: 0, y: 0 }, to: { x: 1, y: 1 }, smooth: 'very' })
console.log(String(cost))
`

/** As in a user's terminal: npm hands the checkout's settings down to its scripts. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
)

const run = (cwd: string, program: string, args: string[], env = {}) =>
  execFileSync(program, args, { cwd, env: { ...ENVIRONMENT, ...env }, encoding: 'utf8', stdio: 'pipe' })

const SOURCES: Record<string, (folder: string) => string> = {
  'npm pack': (folder) => {
    run(PROJECT, 'npm', ['pack', '--pack-destination', folder])
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    )
  },
  'a git URL': () => `git+${pathToFileURL(PROJECT)}`,
}

for (const [name, makeSource] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it bakes, gives a typed runtime and opens the editor`, async ({ folder }) => {
    const game = join(folder, 'game')
    mkdirSync(game)
    writeFileSync(join(game, 'package.json'), '{ "private": true, "type": "module" }')
    const cache = join(folder, 'electron-cache')
    const noElectron = { NAVPAINT_CACHE: cache, electron_config_cache: cache, ELECTRON_EXEC_PATH: '' }
    run(game, 'npm', ['install', '--prefer-offline', '--no-audit', makeSource(folder)], noElectron)
    const navpaint = join(game, 'node_modules/.bin/navpaint')

    const level = writeYard(game)
    run(game, navpaint, ['bake', level, '-o', 'yard.pathmap.json'], noElectron)
    writeFileSync(join(game, 'game.ts'), GAME)
    const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc')
    run(game, process.execPath, [tsc, 'game.ts', '--strict', '--module', 'nodenext', '--resolveJsonModule'])
    expect(Number(run(game, process.execPath, ['game.js']))).toBeCloseTo(5, 9)

    for (const language of ['js', 'gdscript', 'csharp']) run(game, navpaint, ['runtime', language, '-o', 'loaders'])
    expect(readdirSync(join(game, 'loaders'))).toHaveLength(5)

    expect(readdirSync(join(game, 'node_modules')).filter((each) => !each.startsWith('.'))).toEqual(['navpaint'])
    expect(existsSync(cache)).toBe(false)

    // The window itself asks for the file, so its place among the recent ones shows that the page ran.
    const settings = join(folder, 'Navpaint/settings.json')
    const editor = spawn(navpaint, ['edit', 'yard.navlevel'], {
      cwd: game,
      env: { ...ENVIRONMENT, XDG_CONFIG_HOME: folder },
      stdio: 'ignore',
    })
    const exited = once(editor, 'exit')
    try {
      await expect
        .poll(() => existsSync(settings) && JSON.parse(readFileSync(settings, 'utf8')).recent)
        .toEqual([level])
    } finally {
      editor.kill()
    }
    expect(await exited).toEqual([0, null])
  })
}
