import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { placesOf } from './actors'
import { createLevel } from './create'
import { newThing, renameItem } from './edits/ids'
import { renamePlace, untiePlaces } from './edits/places'
import { readLevel } from './read'
import { followPlaces } from './ties'
import { writeLevel } from './write'

const places = [
  { id: 'inn', at: { x: 2, y: 3 } },
  { id: 'mill', at: { x: 6, y: 1, floor: 'loft' } },
]
const FIELDS = {
  width: 8,
  height: 8,
  floors: [{ id: 'terrain' }, { id: 'loft' }],
  places,
  routes: [{ id: 'flour', from: { place: 'inn' }, to: { place: 'mill' } }],
  actors: [{ id: 'cook', at: { place: 'inn' }, goal: { type: 'patrol', points: [{ place: 'mill' }, { x: 1, y: 1 }] } }],
}
const levelWith = (fields: object) => createLevel({ ...FIELDS, ...fields })

describe('a point that is tied to a place', () => {
  it('has its position, which the file leaves out', () => {
    const level = levelWith({})
    expect(level.routes[0].to).toEqual({ place: 'mill', x: 6, y: 1, floor: 'loft' })
    expect(writeLevel(level)).toContain('"from": { "place": "inn" }, "to": { "place": "mill" }')
    expect(readLevel(writeLevel(level))).toEqual(level)
  })

  it('follows a move and a new name, and stays where it is when the place goes', () => {
    const moved = produce(levelWith({}), (draft) => {
      renamePlace(draft, 'mill', 'ruin')
      draft.places[1].at = { x: 5, y: 5 }
      followPlaces(draft)
    })
    expect(placesOf(moved.actors[0])[1]).toEqual({ place: 'ruin', x: 5, y: 5 })
    expect(produce(moved, (draft) => untiePlaces(draft, new Set(['ruin']))).routes[0].to).toEqual({ x: 5, y: 5 })
  })

  it('keeps a game’s own field of that name', () => {
    const routes = [{ id: 'old', from: { x: 1, y: 1, place: 'the game’s' }, to: { x: 2, y: 2 } }]
    expect(readLevel(writeLevel(levelWith({ routes }))).routes).toEqual(routes)
  })
})

const rect = { type: 'rect', x: 0, y: 0, width: 1, height: 1 }
const route = (fields: object) => ({ routes: [{ ...FIELDS.routes[0], ...fields }] })
const onFloor = (fields: object) => ({ floors: [{ id: 'terrain', ...fields }, { id: 'loft' }] })

it.each([
  [route({ to: { place: 'mil' } }), 'routes[0].to.place: unknown place "mil"'],
  [route({ to: {} }), 'routes[0].to.x: is missing'],
  [route({ doors: { gate: false } }), 'routes[0].doors: unknown door "gate"'],
  [route({ expect: { via: ['raod'] } }), 'routes[0].expect.via: unknown area "raod"'],
  [{ places: [places[0], ...places] }, 'places[1].id: duplicate id "inn"'],
  [{ agents: [{ id: 'a', speeds: { lava: 1 } }] }, 'agents[0].speeds: unknown area "lava"'],
  [{ agents: [{ id: 'a', penalties: { danger: -1 } }] }, 'agents[0].penalties.danger: must be at least 0'],
  [onFloor({ currents: [{ id: 'a', shape: rect }] }), 'floors[0].currents[0].direction: is missing'],
  [onFloor({ currents: [{ id: 'a', shape: rect, direction: [0, 0] }] }), 'direction: must not be 0, 0'],
  [
    onFloor({ currents: [{ id: 'a', shape: rect, direction: [1, 0], strength: 1 }] }),
    'strength: is past the limit of 0.9',
  ],
  [onFloor({ penalties: [{ id: 'a', shapes: [{ ...rect, amount: -1 }] }] }), 'shapes[0].amount: must be at least 0'],
  [
    {
      width: 8000,
      height: 8000,
      ...onFloor({ penalties: [{ id: 'a', shapes: Array(20).fill({ ...rect, falloff: 1e6 }) }] }),
    },
    'penalties and currents reach',
  ],
])('refuses %j', (fields, message) => expect(() => levelWith(fields)).toThrow(message))

it('calls new things by a number, and gives two people’s different ids', () => {
  const taken = [{ id: 'flour' }, { id: 'route-malubibi', name: 'Route 7' }]
  const [mine, yours] = [newThing('route', taken), newThing('route', taken)]
  expect([mine.name, newThing('route', []).name]).toEqual(['Route 8', 'Route 1'])
  expect(mine.id).not.toBe(yours.id)
  const items = [mine, { id: 'inn', name: 'The Inn' }]
  expect([renameItem(items, mine.id, 'supply'), renameItem(items, 'inn', 'The Ship')]).toEqual(['supply', 'inn'])
  expect(items).toEqual([{ id: 'supply' }, { id: 'inn', name: 'The Ship' }])
})
