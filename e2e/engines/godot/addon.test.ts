import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { AXES_PRESETS } from '../../../shared/level/axes'
import { createLevel } from '../../../shared/level/create'
import { readLevel } from '../../../shared/level/read'
import { writePathMap } from '../../../shared/pathmap/write'
import { buildWorld } from '../../../shared/world/level-world'
import { codeOf, PROJECT } from '../../manual/pages'
import { hasGodot4, runGodot4, writeProject } from '../godot4'
import { inProject, writeRuntime } from './engines'

const demoFile = (name: string) => readFileSync(join(PROJECT, 'resources/godot/demo', name), 'utf8')

/** A ladder leads up to the loft, and not down. */
function tower() {
  const floors = [{ id: 'ground' }, { id: 'loft', elevation: 5 }]
  const links = [
    { id: 'ladder', from: { x: 4, y: 2, floor: 'ground' }, to: { x: 4, y: 2, floor: 'loft' }, oneWay: true },
  ]
  return writePathMap(buildWorld(createLevel({ width: 8, height: 4, floors, links })), {
    scale: 1,
    ...AXES_PRESETS['Godot 3D'],
  })
}

const said = (stdout: string) => stdout.match(/(?<=^SAID ).*/gm)

it('has the demo’s level baked as it is today', () => {
  const level = readLevel(demoFile('yard.json'))
  expect(demoFile('yard.pathmap.json')).toBe(writePathMap(buildWorld(level), level.axes))
})

it.skipIf(!hasGodot4())('walks the demo’s agent, round a gate that shuts, and a 3D agent up a ladder', () => {
  const files = { 'main.gd': readFileSync(join(import.meta.dirname, 'addon.gd'), 'utf8'), 'tower.json': tower() }
  const { stdout, stderr } = inProject(files, (folder) => {
    writeRuntime('godot-demo', folder)
    writeProject(folder, 'main.gd')
    return runGodot4(folder)
  })
  expect(stderr).toBe('')
  expect(said(stdout)).toEqual([
    'demo (880.0, 520.0) on time true',
    'round the wall true',
    'back (80.0, 160.0)',
    'link ladder at (4.0, 0.0, 2.0)',
    'top (7.0, 5.0, 3.0) loft',
    'refused nothing that the agent can pass leads from the start to the goal',
    'steers (-3.0, 0.0, 0.0) from (7.0, 5.0, 3.0)',
  ])
})

const CLICKER = `extends Node
func _ready():
	var character = load("res://character.gd").new()
	var agent := NavpaintAgent2D.new()
	agent.name = "NavpaintAgent2D"
	agent.map = NavpaintMap.new()
	agent.map.file = "res://level.json"
	character.add_child(agent)
	character.position = Vector2(40, 40)
	add_child(character)
	var click := InputEventMouseButton.new()
	click.pressed = true
	character._unhandled_input(click)
	print("SAID ", (await agent.route_found).status)
	get_tree().quit()
`

it.skipIf(!hasGodot4())('runs the manual’s script with the addon alone', () => {
  const [character] = codeOf('docs/godot.md', 'gdscript')
  const files = { 'main.gd': CLICKER, 'character.gd': character, 'level.json': demoFile('yard.pathmap.json') }
  const { stdout } = inProject(files, (folder) => {
    writeRuntime('godot', folder)
    writeProject(folder, 'main.gd')
    return runGodot4(folder, 60_000)
  })
  expect(said(stdout)).toEqual(['found'])
})
