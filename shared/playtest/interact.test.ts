import { describe, expect, it } from 'vitest'
import { distance } from '../base/geometry'
import { at, drawnLevel } from '../testing/drawn-level'
import { begin, play } from '../testing/playing'
import { sendPlayer } from './manager'
import type { Playtest } from './types'

const agents = ['keeper', 'dog'].map((id) => ({ id, radius: 0.4 }))
const rooms = ['......#......', '.............', '......#......']
const gate = { id: 'gate', open: false, shape: { type: 'rect', x: 6, y: 1, width: 1, height: 1 } }
const seeker = (agent: string) => ({ id: agent, agent, at: at(2, 1), goal: { type: 'seek', to: at(11, 1) } })
const texts = ({ events }: Playtest) => events.map(({ text }) => text)
const field = Array<string>(5).fill('.'.repeat(30))

describe('with the world', () => {
  it('an actor is interacting at a door that it may open, and goes through', () => {
    const playtest = begin(
      drawnLevel(rooms, { agents, doors: [{ ...gate, openedBy: ['keeper'] }], actors: [seeker('keeper')] }),
    )
    const [keeper] = playtest.actors
    play(playtest, 5, () => keeper.state === 'interacting')
    expect(keeper.x).toBeGreaterThan(4.5)
    expect(keeper.x).toBeLessThan(5.6)
    expect(playtest.world.doors[0].open).toBe(false)
    play(playtest, 4)
    expect(texts(playtest)).toEqual(['keeper opened gate', 'keeper arrived'])
  })

  it('an actor is stuck at a door that it may not open', () => {
    const playtest = begin(
      drawnLevel(rooms, { agents, doors: [{ ...gate, openedBy: ['keeper'] }], actors: [seeker('dog')] }),
    )
    play(playtest, 5)
    expect(playtest.actors[0].state).toBe('stuck')
    expect(playtest.actors[0].x).toBeLessThanOrEqual(5.6)
  })

  it('an actor whose way is shut works the switch, if that is on its side', () => {
    const run = (lever: object) => {
      const playtest = begin(
        drawnLevel(rooms, { agents, doors: [{ ...gate, switch: lever }], actors: [seeker('dog')] }),
      )
      play(playtest, 9)
      return texts(playtest)
    }
    expect(run(at(0, 0))).toEqual(['dog worked the switch of gate', 'dog arrived'])
    expect(run(at(8, 0))).toEqual(['dog is stuck'])
  })

  it('the player works a switch only when sent to it', () => {
    const actors = [{ id: 'you', player: true, at: at(2, 1) }]
    const playtest = begin(drawnLevel(rooms, { agents, doors: [{ ...gate, switch: at(0, 0) }], actors }))
    sendPlayer(playtest, at(11, 1))
    play(playtest, 4)
    expect(playtest.world.doors[0].open).toBe(false)
    sendPlayer(playtest, at(0, 0))
    play(playtest, 4)
    expect(playtest.world.doors[0].open).toBe(true)
  })

  it('a pickup heals one wounded actor, once', () => {
    const actors = [4, 9, 12].map((column) => ({ id: `at-${column}`, at: at(column, 2) }))
    const playtest = begin(drawnLevel(field, { agents, actors, pickups: [{ id: 'herb', at: at(5, 2), health: 30 }] }))
    playtest.actors[1].health = playtest.actors[2].health = 50
    play(playtest, 6)
    expect(playtest.actors.map(({ health }) => health)).toEqual([100, 80, 50])
    expect(texts(playtest)).toEqual(['at-9 took herb'])
  })
})

describe('with other actors', () => {
  it('one that is struck calls an ally, who comes though it saw nothing', () => {
    const actors = [
      { id: 'thief', team: 'red', at: at(0, 0), damage: 5 },
      { id: 'clerk', team: 'blue', at: at(2, 0), damage: 0 },
      { id: 'guard', team: 'blue', at: at(2, 2) },
    ]
    const playtest = begin(drawnLevel(['.......', '#####..', '.......'], { agents, actors }))
    play(playtest, 5)
    expect(texts(playtest).slice(0, 3)).toEqual([
      'thief attacks clerk',
      'clerk calls for help against thief',
      'guard attacks thief',
    ])
  })
})

describe('with the player', () => {
  function meet(onPlayer: string) {
    const actors = [
      { id: 'you', player: true, damage: 0, at: at(0, 2) },
      { id: 'fish', at: at(20, 2), sight: 6, onPlayer },
    ]
    const playtest = begin(drawnLevel(field, { agents, actors }))
    play(playtest, 1)
    expect(playtest.events).toEqual([])
    sendPlayer(playtest, at(15, 2))
    play(playtest, 8)
    expect(texts(playtest)[0]).toBe('fish noticed you')
    sendPlayer(playtest, at(3, 2))
    play(playtest, 8)
    const [player, fish] = playtest.actors
    return { gap: distance(player, fish), health: player.health }
  }

  it('an actor notices', () => expect(meet('notice')).toEqual({ gap: expect.closeTo(17, 0), health: 100 }))
  it('an actor follows', () => expect(meet('follow')).toEqual({ gap: expect.closeTo(2.4, 0), health: 100 }))
  it('an actor attacks', () => expect(meet('attack').health).toBeLessThan(80))
})
