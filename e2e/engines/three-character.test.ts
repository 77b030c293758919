/** The character on the web's page walks as it is printed. */
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Object3D, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { levelText, workspace } from '../cli/navpaint'
import { codeOf, PROJECT } from '../manual/pages'

/** At ten times its size, the way from (5, 5) to (75, 5) leads round the end of a wall at y = 30. */
function bakedYard(axes: object) {
  const shapes = [{ type: 'rect', paint: 'barrier', x: 4, y: 0, width: 1, height: 3 }]
  const floors = [{ id: 'yard', elevation: 2, layers: [{ id: 'wall', shapes }] }]
  const folder = workspace({ 'yard.navlevel': levelText({ floors, axes: { scale: 10, ...axes } }) })
  folder.run('bake yard.navlevel -o level.pathmap.json')
  return folder
}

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
