import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { levelText, workspace } from './navpaint'

const files = {
  'yard.navlevel': levelText({
    agents: [{ id: 'ox', radius: 1 }],
    floors: [{ id: 'yard' }, { id: 'loft', base: 'mud', elevation: 3 }],
  }),
}

test.each([
  ['navmesh', 'out', '{"format":"navpaint-navmesh"'],
  ['godot4', 'out', '[gd_scene load_steps=3 format=3]'],
  ['godot3', 'out.TRES', '[gd_resource type="NavigationMesh" format=2]'],
  ['detour', 'out', 'TESM'],
  ['gltf', 'out', '{"asset"'],
  ['gltf', 'out.glb', 'glTF'],
  ['obj', 'out', '# Navpaint navmesh'],
  ['csv --floor loft', 'out', '0,0,0,0,0,0,0,0\n0,3,3'],
])('bake --format %s writes %s', (format, name, start) => {
  const { run, path } = workspace(files)
  expect(run(`bake yard.navlevel -o ${name} --format ${format}`)).toMatchObject({ status: 0, stdout: '' })
  expect(readFileSync(path(name), 'latin1').slice(0, start.length)).toBe(start)
})

test("--axes and --scale stand in for the level's, and a flag that would do nothing is refused", () => {
  const { run, read, refuses } = workspace(files)
  const { stderr } = run('bake yard.navlevel -o out.tres --format godot4 --axes godot-2d --scale 16')
  expect(read('out.tres')).toMatch(/PackedVector2Array\(.*\b112, 48\b/)
  expect(stderr).toMatch(/note: In 2D.*"loft"/)
  refuses('bake yard.navlevel -o out --format obj --scale 2', '--scale needs --axes')
  refuses('bake yard.navlevel -o out --format obj --axes unreal', 'godot-2d')
  refuses('bake yard.navlevel -o out --format navmesh --axes unity-3d', "in the level's own coordinates")
  refuses('bake yard.navlevel -o out --format obj --floor loft', 'holds every floor')
  refuses('bake yard.navlevel -o out --format csv --floor attic', 'yard.navlevel: unknown floor "attic"')
})

test("a Detour export writes its filter's file beside it, or neither file", () => {
  const { run, read, refuses } = workspace({
    ...files,
    'kept.bin': 'old',
    'kept.bin.json/inside': '',
    'level.json': files['yard.navlevel'],
  })
  expect(run('bake yard.navlevel -o yard.detour').status).toBe(0)
  expect(JSON.parse(read('yard.detour.json'))).toMatchObject({ format: 'navpaint-detour', agent: 'ox' })
  expect(run('bake yard.navlevel -o yard.navmesh --format detour').status).toBe(0)
  expect(read('yard.navmesh.detour.json')).toBe(read('yard.detour.json'))
  refuses('bake yard.navlevel -o kept.bin --format detour', 'kept.bin.json: cannot be written')
  expect(read('kept.bin')).toBe('old')
  refuses('bake yard.navlevel -o level --format detour', 'level.json: is a level')
})
