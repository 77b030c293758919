import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../level/read'
import { writeLevel } from '../../level/write'
import { folderOf, imported, lengthOf, mapped } from '../testing/imported'
import { ldtkProject, tileLayer, tmx } from '../testing/sample-files'
import { refreshImports } from './refresh'

const property = (name, type, value) =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`
const OBJECTS = {
  door: `<object id="1" name="North gate" type="Gate" x="16" y="0" width="8" height="8">${property('locked', 'bool', true)}</object>`,
  spawn: '<object id="2" name="hero" type="SpawnPoint" x="4" y="4"><point/></object>',
  pad: `<object id="3" type="Teleporter" x="8" y="0" width="8" height="8">${property('to', 'object', 4)}</object>`,
  landing: '<object id="4" x="36" y="4"><point/></object>',
  guard: `<object id="5" name="Bob" type="Guard" x="28" y="4">${property('route', 'object', 6)}<point/></object>`,
  beat: '<object id="6" x="30" y="4"><polyline points="0,0 6,0"/></object>',
  chest: '<object id="7" name="loot" type="Chest" x="0" y="0" width="8" height="8"/>',
}
const files = (changes = {}) => {
  const objects = Object.values({ ...OBJECTS, ...changes }).join('')
  return { 'a.tmx': tmx(5, 1, `${tileLayer('Ground', ['11111'])}<objectgroup name="Things">${objects}</objectgroup>`) }
}
const { level } = imported('a.tmx', files())

describe('Tiled’s objects', () => {
  test('are guessed from their classes, and keep their names', () => {
    expect(level).toMatchObject({
      doors: [{ id: 'North gate', open: false, shape: { x: 16, width: 8 } }],
      places: [{ id: 'hero', at: { x: 4, y: 4 }, tags: ['SpawnPoint'] }],
      links: [{ id: 'Teleporter 3', from: { x: 12, y: 4 }, to: { x: 36, y: 4 }, oneWay: true }],
      actors: [{ id: 'Bob', goal: { type: 'patrol', points: [{ x: 30 }, { x: 36 }, { x: 28 }] } }],
    })
    expect(lengthOf(level, [4, 4], [36, 4])).not.toBeNull()
    expect(lengthOf(level, [36, 4], [4, 4])).toBeNull()
  })

  test('take the role that they are given', () => {
    const made = imported('a.tmx', files(), mapped({ Chest: 'place', Gate: 'barrier' }))
    expect([made.level.places.map(({ id }) => id), made.level.doors, made.cells()]).toEqual([['loot'], [], ['..#..']])
    expect(() => imported('a.tmx', files(), mapped({ Ground: 'door' }))).toThrow('"Ground" holds no objects')
  })

  test('of one name are told apart by Tiled’s ids, whatever comes before them', () => {
    const twin = { twin: '<object id="9" name="hero" type="SpawnPoint" x="36" y="4"><point/></object>' }
    const idsOf = (changes) => imported('a.tmx', files(changes)).level.places.map(({ id, at }) => [id, at.x])
    const expected = [
      ['hero', 4],
      ['hero 9', 36],
    ]
    expect(idsOf(twin)).toEqual(expected)
    expect(idsOf({ ...twin, door: '', spawn: OBJECTS.spawn.replace('y="4"', 'y="5"') })).toEqual(expected)
  })

  test('that are ignored are still drawn, faintly', () => {
    const only = { 'a.tmx': tmx(5, 1, `<objectgroup name="Things">${OBJECTS.chest}</objectgroup>`) }
    const { samples } = imported('a.tmx', only).source.art({ box: { x: 0, y: 0, width: 40, height: 8 }, warn() {} })
    expect([samples[4 * 4 + 3], samples[4 * 20 + 3]]).toEqual([153, 0])
  })
})

describe('things follow their source', () => {
  const edited = readLevel(
    writeLevel(
      produce(level, (draft) => {
        draft.doors[0].openedBy = ['default']
        draft.actors = []
        draft.places.push({ id: 'mine', at: { x: 1, y: 1 } })
        draft.routes.push({
          id: 'r',
          from: { place: 'hero', x: 4, y: 4 },
          to: { x: 12, y: 4 },
          doors: { 'North gate': true },
        })
      }),
    ),
  )
  const after = (changes) => refreshImports(edited, folderOf(files(changes)))

  test('and are the very same while it is', () => expect(after({}).level).toBe(edited))

  test('when they move, and keep what the designer did', () => {
    const moved = { door: OBJECTS.door.replace('x="16"', 'x="24"'), spawn: OBJECTS.spawn.replace('x="4"', 'x="5"') }
    expect(after(moved).level).toMatchObject({
      doors: [{ shape: { x: 24 }, openedBy: ['default'] }],
      places: [{ id: 'hero', at: { x: 5 } }, { id: 'mine' }],
      routes: [{ from: { place: 'hero', x: 5 } }],
      actors: [],
    })
  })

  test('when they go, and leave no reference behind', () => {
    const { level: next, problems } = after({ door: '', spawn: '' })
    expect(problems).toEqual([])
    expect(readLevel(writeLevel(next))).toMatchObject({
      doors: [],
      places: [{ id: 'mine' }],
      routes: [{ from: { x: 4 } }],
    })
    expect(next.routes[0].from.place).toBeUndefined()
  })
})

test('LDtk’s entities keep their iids, and refer to each other across levels', () => {
  const entity = (__identifier, iid, x, fields = {}) => ({
    ...{ __identifier, iid, __pivot: [0, 0], px: [x, 0], width: 8, height: 8 },
    fieldInstances: Object.entries(fields).map(([name, __value]) => ({ __identifier: name, __value })),
  })
  const room = (identifier, worldX, entityInstances) => {
    const layer = { __identifier: 'Things', __type: 'Entities', __cWid: 3, __cHei: 1, __gridSize: 8, intGridCsv: [] }
    return { identifier, worldX, pxWid: 24, pxHei: 8, layerInstances: [{ ...layer, entityInstances }] }
  }
  const levels = [
    room('A', 0, [entity('Teleport', 't1', 0, { to: { entityIid: 't2' } }), entity('Door', 'd', 8, { name: 'Vault' })]),
    room('B', 80, [
      entity('Teleport', 't2', 0, { to: { entityIid: 't1' } }),
      entity('Mob', 'm', 8, { patrol: [{ cx: 2, cy: 0 }] }),
      entity('Mob', 'n', 8),
      entity('Button', 'b', 16, { targets: [{ entityIid: 'd' }] }),
    ]),
  ]
  const world = imported('p.ldtk', { 'p.ldtk': ldtkProject({ levels }) }, { level: 'all' }).level
  expect(world).toMatchObject({
    links: [{ id: 't1', from: { x: 4 }, to: { x: 84 } }],
    doors: [{ id: 'd', name: 'Vault', open: true, switch: { x: 100 } }],
    actors: [
      { id: 'm', goal: { points: [{ x: 100 }, { x: 92 }] } },
      { id: 'n', name: 'Mob 2' },
    ],
  })
  expect(lengthOf(world, [100, 4], [20, 4])).not.toBeNull()
})
