/** The characters on the engines' pages walk as they are printed. */
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Object3D, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { levelText, workspace } from '../cli/navpaint'
import { codeOf, PROJECT } from '../manual/pages'
import { AS_UNITY, driver, HAS_MONO, runInMono, runProgram } from './loader-engines'
import { hasProgram } from './programs'

/** At ten times its size, the way from (5, 5) to (75, 5) leads round the end of a wall at y = 30. */
function bakedYard(axes: object) {
  const shapes = [{ type: 'rect', paint: 'barrier', x: 4, y: 0, width: 1, height: 3 }]
  const floors = [{ id: 'yard', elevation: 2, layers: [{ id: 'wall', shapes }] }]
  const folder = workspace({ 'yard.navlevel': levelText({ floors, axes: { scale: 10, ...axes } }) })
  folder.run('bake yard.navlevel -o level.pathmap.json')
  return folder
}

const PLAY = `extends SceneTree
func _init():
	var character = preload("res://character.gd").new()
	character._ready()
	character.position = Vector2(5, 5)
	character.walk_to(Vector2(75, 5))
	var furthest = 0
	for _frame in range(600):
		character._process(1.0 / 60)
		furthest = max(furthest, character.position.y)
	print("at ", character.position, " by way of ", round(furthest))
	character.free()
	quit()
`

it.skipIf(!hasProgram('godot3-server'))('the Godot character walks round a wall', () => {
  const { run, write, path } = bakedYard({})
  write('project.godot', 'config_version=4\n')
  write('character.gd', codeOf('docs/godot.md', 'gdscript')[0])
  write('play.gd', PLAY)
  run('runtime gdscript -o .')
  expect(runProgram(path('.'), 'godot3-server', '--path', '.', '-s', 'play.gd')).toContain('at (75, 5) by way of 30')
})

it.skipIf(!HAS_MONO)('the Unity character walks round a wall, among stand-ins for Unity', () => {
  const { write, path } = bakedYard({ y: 'up', z: 'north' })
  const [character, outsideUnity] = codeOf('docs/unity.md', 'csharp')
  write('Character.cs', character)
  const printed = runInMono(path('.'), ...AS_UNITY, driver('UnityScene.cs'), 'Character.cs')
  expect(printed).toContain('at (75, 20, -5) by way of -30')

  const main = `static void Main() { ${outsideUnity} System.Console.Write(map.SpeedOf()); }`
  write('Plain.cs', `using System.IO; using Navpaint; using Newtonsoft.Json; class Plain { ${main} }`)
  expect(runInMono(path('.'), '-r:System.Numerics', 'Plain.cs')).toBe('30')
})

it('the three.js character walks round a wall', async () => {
  const { read, path } = bakedYard({ y: 'up', z: 'south' })
  const three = join(createRequire(import.meta.url).resolve('three'), '../three.module.js')
  const script = codeOf('docs/web.md', 'js')[0]
    .replace("'three'", `'${pathToFileURL(three)}'`)
    .replace("'navpaint/runtime'", `'${pathToFileURL(join(PROJECT, 'out/runtime/index.js'))}'`)
  writeFileSync(path('character.mjs'), script)
  const { createCharacter } = await import(path('character.mjs'))
  const object = new Object3D()
  object.position.set(5, 20, 5)
  const character = createCharacter(JSON.parse(read('level.pathmap.json')), object)
  character.walkTo(new Vector3(75, 0, 5))
  let furthest = 0
  for (let frame = 0; frame < 600; frame++) {
    character.update(1 / 60)
    furthest = Math.max(furthest, object.position.z)
  }
  expect([...object.position, Math.round(furthest)]).toEqual([75, 20, 5, 30])
})
