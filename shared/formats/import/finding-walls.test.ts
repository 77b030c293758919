import { describe, expect, test } from 'vitest'
import { imported } from '../testing/imported'
import { ldtkProject, tileLayer, tmx } from '../testing/sample-files'
import { guessRole } from './guess'

describe('LDtk', () => {
  const layer = { __cWid: 3, __cHei: 1, __gridSize: 8, __tilesetDefUid: 1, intGridCsv: [] }
  const cellsOf = (fields, enumTags = []) => {
    const defs = { layers: [], tilesets: [{ uid: 1, relPath: 'tiles.png', tileGridSize: 8, enumTags }] }
    const level = { identifier: 'A', pxWid: 24, pxHei: 8, layerInstances: [{ ...layer, ...fields }] }
    return imported('a.ldtk', { 'a.ldtk': ldtkProject({ defs, levels: [level] }) }).cells()[0]
  }
  const tiles = [0, 1].map((t) => ({ px: [8 + 8 * t, 0], src: [0, 0], t }))

  test.each([
    ['Wall', '.#.'],
    ['StoneWall', '.#.'],
    ['Wall_left', '.#.'],
    ['Wall_Stone', '.#.'],
    ['CollisionBox', '.#.'],
    ['CameraBlocker', '...'],
    ['WallTorch', '...'],
    ['Crate', '...'],
  ])('an entity named %s', (__identifier, cells) => {
    const entityInstances = [{ __identifier, __pivot: [0, 0], px: [8, 0], width: 8, height: 8 }]
    expect(cellsOf({ __identifier: 'Things', __type: 'Entities', entityInstances })).toBe(cells)
  })

  test.each([
    ['Collisions', '.##'],
    ['CollisionMap', '.##'],
    ['Wall_shadows', '...'],
  ])('a Tiles layer named %s', (__identifier, cells) =>
    expect(cellsOf({ __identifier, __type: 'Tiles', gridTiles: tiles })).toBe(cells),
  )

  test.each([
    ['Crate', true, '.#.'],
    ['Wall', false, '...'],
  ])('an entity %s whose field solid is %s', (__identifier, __value, cells) => {
    const fieldInstances = [{ __identifier: 'solid', __value }]
    const entityInstances = [{ __identifier, __pivot: [0, 0], px: [8, 0], width: 8, height: 8, fieldInstances }]
    expect(cellsOf({ __identifier: 'Things', __type: 'Entities', entityInstances })).toBe(cells)
  })

  test.each(['gridTiles', 'autoLayerTiles'])('enum tags on %s', (list) => {
    const tags = [
      { enumValueId: 'Water', tileIds: [0, 1] },
      { enumValueId: 'Solid', tileIds: [1] },
    ]
    expect(cellsOf({ __identifier: 'Art', __type: 'Tiles', [list]: tiles }, tags)).toBe('.~#')
  })
})

describe('Tiled', () => {
  const collides = (value) => `<properties><property name="collides" type="bool" value="${value}"/></properties>`
  const member = (value) =>
    `<properties><property name="physics" type="class" propertytype="Body">${value}</property></properties>`
  const project = JSON.stringify({
    propertyTypes: [
      { name: 'Rock', type: 'class', members: [{ name: 'collides', type: 'bool', value: true }] },
      { name: 'Prop', type: 'class', members: [{ name: 'collides', type: 'bool', value: false }] },
      { name: 'Body', type: 'class', members: [{ name: 'solid', type: 'bool', value: true }] },
    ],
  })
  const cellsOf = (layers, files = {}) =>
    imported('a.tmx', { 'a.tmx': tmx(2, 1, layers), 'game.tiled-project': project, ...files }).cells()
  const object = (attributes, inner = '') =>
    `<objectgroup name="Things"><object x="8" width="8" height="8" ${attributes}>${inner}</object></objectgroup>`

  test.each([
    ['a class’s default', object('y="0" type="Rock"'), '.#'],
    ['an object’s false over its class’s default', object('y="0" type="Rock"', collides(false)), '..'],
    ['a member of a class property', object('y="0"', member(collides(true))), '.#'],
    ['a member’s default', object('y="0"', member('')), '.#'],
    ['a member set to false', object('y="0"', member(collides(false).replace('collides', 'solid'))), '..'],
    ['a tile’s true', object('y="8" gid="2"'), '.#'],
    ['an object’s false over its tile’s true', object('y="8" gid="2"', collides(false)), '..'],
    ['an object’s false over its tile’s shapes', object('y="8" gid="4"', collides(false)), '..'],
    ['a tile’s true over its object’s class', object('y="8" gid="2" type="Prop"'), '.#'],
    ['a tile’s false over its object’s class', object('y="8" gid="1" type="Rock"'), '..'],
    ['a class that only belongs to a wall', object('y="0" type="WallTorch"'), '..'],
    ['a property that blocks only light', object('y="0"', collides(true).replace('collides', 'blocksLight')), '..'],
    ['walkable = 0', object('y="0"', collides(0).replace('collides', 'walkable')), '.#'],
    ['a trigger among collisions', object('y="0" type="Trigger"').replace('Things', 'Collision'), '..'],
    ['a layer’s false over its name', tileLayer('Walls', ['.9']).replace('<data', `${collides(false)}<data`), '..'],
    ['a layer named NonWalkable', tileLayer('NonWalkable', ['.9']), '.#'],
    ['a layer named collisionlayer', tileLayer('collisionlayer', ['.9']), '.#'],
    ['a layer of a class', tileLayer('L', ['.5'], 'class="Rock"').replace('5', '9'), '.#'],
  ])('%s', (_, layers, cells) => expect(cellsOf(layers)).toEqual([cells]))

  test('a terrain set paints whole tiles, and the quarters of those at its shore', () => {
    const wangsets = `<wangsets><wangset name="Land" type="corner"><wangcolor name="Grass"/><wangcolor name="Water"/>
      <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2"/><wangtile tileid="1" wangid="0,1,0,1,0,2,0,2"/></wangset></wangsets>`
    const files = {
      'a.tmx': tmx(2, 1, tileLayer('Ground', ['12'])),
      'tiles.tsx': `<tileset name="t" tilewidth="8" tileheight="8">${wangsets}</tileset>`,
    }
    expect(imported('a.tmx', files, { cellSize: 4 }).cells()).toEqual(['~~~.', '~~~.'])
  })

  test.each([
    ['Walls', '<wangcolor name="Stone"/><wangcolor name="Floor"/>', '0,1,0,1,0,1,0,1', '0,2,0,2,0,2,0,2', '#.'],
    ['Stone Walls', '<wangcolor name=""/>', '1,0,0,0,1,0,0,0', '0,0,0,0,0,0,0,0', '#.'],
    ['Old', '<wangcornercolor name="Grass"/><wangcornercolor name="Water"/>', '0x20202020', '0x10121010', '~.'],
  ])('a terrain set named %s', (name, colours, first, second, cells) => {
    const tiles = [first, second].map((wangid, id) => `<wangtile tileid="${id}" wangid="${wangid}"/>`).join('')
    const tileset = `<tileset tilewidth="8" tileheight="8"><wangsets><wangset name="${name}">${colours}${tiles}</wangset></wangsets></tileset>`
    expect(cellsOf(tileLayer('Art', ['12']), { 'tiles.tsx': tileset })).toEqual([cells])
  })

  test('a project file that is damaged is named, and stops nothing', () => {
    const { source } = imported('a.tmx', { 'a.tmx': tmx(1, 1, ''), 'game.tiled-project': '{' })
    expect(source.warnings).toEqual([expect.stringMatching(/game.tiled-project: .*classes are left out/)])
  })
})

test.each([
  ['door_kitchen', 'door'],
  ['DoorHorizontal', 'door'],
  ['exit_to_town', 'place'],
  ['NPCSpawn', 'place'],
  ['Enemy_Slime', 'actor'],
  ['DoorSwitch', undefined],
  ['GateWall', undefined],
])('the role of %s', (name, role) => expect(guessRole(name)).toBe(role))
