/** The package and the manual's scripts, among stand-ins for Unity. */
import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { levelText, workspace } from '../../cli/navpaint'
import { codeOf } from '../../manual/pages'
import { AS_UNITY, buildOnMono, hasMono, run, source, sourcesUnder } from './toolchains'

const scriptOf = (name: string) => codeOf('docs/unity.md', 'csharp').find((code) => code.includes(`class ${name}`))!

/** At ten times its size, the way from (5, 5) to (75, 5) leads round the end of a wall at y = 30. A ladder leads up. */
function bakedYard() {
  const shapes = [{ type: 'rect', paint: 'barrier', x: 4, y: 0, width: 1, height: 3 }]
  const level = levelText({
    floors: [
      { id: 'yard', elevation: 2, layers: [{ id: 'wall', shapes }] },
      { id: 'loft', elevation: 6 },
    ],
    links: [{ id: 'ladder', from: { x: 0.5, y: 3.5 }, to: { x: 0.5, y: 3.5, floor: 'loft' }, cost: 9 }],
    places: [{ id: 'well', at: { x: 7, y: 1 } }],
    axes: { scale: 10, y: 'up', z: 'north' },
  })
  const folder = workspace({ 'yard.navlevel': level })
  folder.run('bake yard.navlevel -o level.pathmap.json')
  return folder
}

it('the package has a .meta file with a GUID of its own for each file and folder, the same each time', () => {
  const folder = workspace()
  for (const name of ['first', 'second']) folder.run(`runtime unity -o ${name}`)
  const paths = readdirSync(folder.path('first'), { recursive: true, encoding: 'utf8' })
  const assets = paths.filter((path) => !path.endsWith('.meta'))
  const guidsIn = (name: string) =>
    assets.map((path) => /^guid: ([\da-f]{32})$/m.exec(folder.read(`${name}/${path}.meta`))![1])
  expect(new Set(guidsIn('first')).size).toBe(paths.length / 2)
  expect(guidsIn('second')).toEqual(guidsIn('first'))
  expect(JSON.parse(folder.read('first/package.json'))).toMatchObject({
    name: 'com.navpaint.pathmap',
    version: folder.run('--version').stdout.trim(),
  })
  expect(JSON.parse(folder.read('first/Runtime/Navpaint.asmdef')).name).toBe('Navpaint')
})

it.skipIf(!hasMono())('the manual’s character walks round a wall with the single file', () => {
  const folder = bakedYard()
  folder.run('runtime csharp -o .')
  folder.write('Character.cs', scriptOf('Character'))
  const game = buildOnMono(folder.path('.'), [
    ...AS_UNITY,
    source('unity/CharacterScene.cs'),
    'Character.cs',
    'PathMap.cs',
  ])
  expect(run(folder.path('.'), ...game)).toContain('at (75, 20, -5) by way of -30')
})

it.skipIf(!hasMono())('the package’s agent walks, climbs, waits for a way, and draws gizmos', () => {
  const folder = bakedYard()
  const root = folder.path('.')
  folder.run('runtime unity -o package')
  folder.write('Order.cs', scriptOf('Order'))
  // An assembly of its own, as in Unity, so that the scene sees only what is public.
  buildOnMono(root, [...AS_UNITY, '-target:library', ...sourcesUnder(folder.path('package'))], 'Navpaint.dll')
  const seen = JSON.parse(
    run(root, ...buildOnMono(root, ['-r:Navpaint.dll', source('unity/AgentScene.cs'), 'Order.cs'])),
  )

  const arrived = { state: 'Arrived', at: [75, 20, -5], byWayOf: -30 }
  expect(seen.walks).toEqual({ ...arrived, seconds: expect.closeTo(seen.planned, 1) })
  expect(seen.cutOff).toMatchObject({ state: 'Stuck', seconds: 1 / 60 })
  expect(seen.freed).toMatchObject(arrived)
  expect(seen.climbs).toMatchObject({ state: 'Arrived', at: [15, 60, -5] })
  expect(seen.turnsBack).toMatchObject({ state: 'Arrived', at: [5, 20, -5] })
  expect(seen.links).toEqual(['ladder', 'ladder'])
  expect(seen.mapGizmos).toEqual(
    expect.arrayContaining(['red 40,20,0 40,20,-30', 'cyan 5,20,-35 5,60,-35', 'yellow 70,20,-10 r5']),
  )
  expect(seen.routeGizmos.slice(1)).toEqual(['green 40,20,-30 50,20,-30', 'green 50,20,-30 75,20,-5'])
})
