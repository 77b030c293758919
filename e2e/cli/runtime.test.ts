import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { levelText, workspace } from './navpaint'

const GAME = `
import { readFileSync } from 'node:fs'
import { loadPathMap } from './lib/navpaint-runtime.js'
const map = loadPathMap(JSON.parse(readFileSync('a.pathmap.json', 'utf8')))
console.log(String(map.findPath({ from: { x: 0.5, y: 0.5 }, to: { x: 4.5, y: 3.5 } }).cost))
`

it('hands out the JavaScript runtime as one file with its types, and it keeps the level’s coordinates', () => {
  const level = levelText({ axes: { scale: 10, x: 'east', y: 'up', z: 'north' } })
  const { run, read, path } = workspace({ 'a.navlevel': level, 'game.js': GAME, 'package.json': '{"type":"module"}' })
  run('bake a.navlevel -o a.pathmap.json')
  expect(run('runtime js -o lib').status).toBe(0)
  expect(readdirSync(path('lib')).sort()).toEqual(['navpaint-runtime.d.ts', 'navpaint-runtime.js'])
  expect(read('lib/navpaint-runtime.js')).not.toContain('sourceMappingURL')
  expect(read('lib/navpaint-runtime.d.ts')).toContain('loadPathMap')
  expect(execFileSync(process.execPath, ['game.js'], { cwd: path('.'), encoding: 'utf8' })).toBe('5\n')
})

it('gives a Godot project the loader of its own version, and any other folder both', () => {
  const { run, read, path } = workspace({
    'old/project.godot': '; Settings\r\nconfig_version=4\r\n',
    'new/project.godot': 'config_version=5\n',
  })
  for (const folder of ['old', 'new/addons/navpaint', 'elsewhere']) run(`runtime gdscript -o ${folder}`)
  expect(read('old/path_map.gd')).toContain('extends Reference')
  expect(read('new/addons/navpaint/path_map.gd')).toContain('extends RefCounted')
  expect(readdirSync(path('elsewhere')).sort()).toEqual(['path_map_godot3.gd', 'path_map_godot4.gd'])
})

it('refuses an unknown language, no folder, and a file in the folder’s place', () => {
  const { refuses } = workspace({ taken: 'text' })
  refuses('runtime lua -o lib', 'js, gdscript, godot')
  refuses('runtime js', '--output')
  refuses('runtime csharp -o taken', 'taken: cannot be made a folder')
})
