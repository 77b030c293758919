import { describe, expect, it } from 'vitest'
import { createLevel } from './create'
import { renameActor } from './edits/actors'
import { removeAgent, renameAgent } from './edits/agents'
import { removeFloor, renameFloor } from './edits/floors'
import { readLevel } from './read'
import { writeLevel } from './write'

const below = { x: 1, y: 1 }
const above = { x: 2, y: 2, floor: 'loft' }
const shape = { type: 'rect', x: 4, y: 0, width: 1, height: 2 }
const staged = () =>
  createLevel({
    width: 8,
    height: 8,
    agents: [{ id: 'cat' }, { id: 'dog' }],
    floors: [{ id: 'yard' }, { id: 'loft' }],
    doors: [{ id: 'gate', shape, openedBy: ['dog'], switch: above }],
    pickups: [{ id: 'bone', at: above }],
    actors: [
      { id: 'rex', agent: 'dog', at: above },
      { id: 'pup', at: below, goal: { type: 'follow', target: 'rex' } },
      { id: 'tom', at: below, goal: { type: 'patrol', points: [below, above] } },
    ],
  })

describe('actors in a level', () => {
  it('are written one to a line and read back', () => {
    const text = writeLevel(staged())
    expect(text).toContain('\n    { "id": "rex", "agent": "dog", "at": { "x": 2, "y": 2, "floor": "loft" } },\n')
    expect(readLevel(text)).toEqual(staged())
  })

  it.each([
    [{ agent: 'ghost' }, 'actors[0].agent: unknown agent "ghost"'],
    [{ goal: { type: 'dance' } }, 'actors[0].goal.type: must be seek, patrol, wander, follow or guard'],
    [{ goal: { type: 'seek' } }, 'actors[0].goal.to: is missing'],
    [{ goal: { type: 'seek', to: above } }, 'actors[0].goal: unknown floor "loft"'],
    [{ goal: { type: 'follow', target: 'b' } }, 'actors[0].goal.target: unknown actor "b"'],
    [{ health: 0 }, 'actors[0].health: must be above 0'],
  ])('are refused with the place and the cause: %j', (fields, message) => {
    expect(() => createLevel({ width: 8, height: 8, actors: [{ id: 'a', at: below, ...fields }] })).toThrow(message)
  })

  it('follow renames', () => {
    const level = staged()
    renameAgent(level, 'dog', 'hound')
    renameFloor(level, 'loft', 'attic')
    renameActor(level, 'rex', 'king')
    const renamed = writeLevel(staged())
      .replaceAll('dog', 'hound')
      .replaceAll('loft', 'attic')
      .replaceAll('rex', 'king')
    expect(writeLevel(level)).toBe(renamed)
  })

  it('lose what is deleted', () => {
    const level = staged()
    removeAgent(level, 'dog')
    expect(level.actors[0]).toEqual({ id: 'rex', at: above })
    removeFloor(level, 'loft')
    expect(level.actors).toEqual(['pup', 'tom'].map((id) => ({ id, at: below })))
    expect(level.doors).toEqual([{ id: 'gate', open: true, shape, openedBy: [] }])
    expect(level.pickups).toEqual([])
  })
})
