import { describe, expect, it } from 'vitest'
import { distance } from '../base/geometry'
import { at, drawnLevel } from '../testing/drawn-level'
import { begin, play } from '../testing/playing'
import { sendPlayer } from './manager'

const agents = [{ id: 'soldier', radius: 0.4, forbidden: ['water'] }]
const field = Array<string>(5).fill('.'.repeat(30))
const red = (column: number, fields = {}) => ({ id: 'red', team: 'red', at: at(column, 2), ...fields })
const blue = (column: number, fields = {}) => ({ id: 'blue', team: 'blue', at: at(column, 2), ...fields })
const dummy = { damage: 0, fleeBelow: 0 }
const stage = (actors: object[], rows = field, fields = {}) => begin(drawnLevel(rows, { agents, actors, ...fields }))

describe('combat', () => {
  it('is chasing, then attacking once in each cooldown, until the foe is dead', () => {
    const playtest = stage([red(2, { damage: 30, cooldown: 2 }), blue(12, dummy)])
    const [attacker, victim] = playtest.actors
    play(playtest, 1)
    expect(attacker.state).toBe('chasing')
    const first = play(playtest, 5, () => victim.health < 100)
    expect([attacker.state, victim.health]).toEqual(['attacking', 70])
    expect(distance(attacker, victim)).toBeCloseTo(0.8 + 1.5, 0)
    expect(play(playtest, 9, () => victim.state === 'dead') - first).toBeCloseTo(6)
    play(playtest, 1)
    expect([attacker.state, victim.health]).toEqual(['idle', 0])
    expect(playtest.events.map(({ text }) => text)).toEqual(['red attacks blue', 'blue was killed by red'])
  })

  it('leaves allies, the teamless and those out of sight alone', () => {
    const playtest = stage([red(2), red(3, { id: 'ally' }), { id: 'cow', at: at(4, 2) }, blue(25)])
    play(playtest, 3)
    expect(playtest.actors.map(({ state }) => state)).toEqual(['idle', 'idle', 'idle', 'idle'])
  })

  const shape = { type: 'rect', x: 4, y: 0, width: 1, height: 5 }
  it.each([
    ['water', '~', [], true],
    ['an open door', '.', [{ id: 'door', shape }], true],
    ['a barrier', '#', [], false],
    ['a closed door', '.', [{ id: 'door', shape, open: false }], false],
  ])('with %s between', (_, between, doors, isSeen) => {
    const playtest = stage([red(2, { range: 6 }), blue(6, dummy)], Array<string>(5).fill(`....${between}....`), {
      doors,
    })
    play(playtest, 1)
    expect(playtest.actors[1].health).toBe(isSeen ? 90 : 100)
  })

  it('gives up a foe that it sees but cannot get at, and goes on to its goal', () => {
    const playtest = stage(
      [red(2, { goal: { type: 'seek', to: at(0, 0) } }), blue(9, dummy)],
      Array<string>(5).fill('....~~~~...'),
    )
    play(playtest, 4)
    expect(playtest.actors[0].arrived).toBe(true)
  })

  it('has a guard defending its post, letting the intruder go, and returning', () => {
    const playtest = stage([
      red(3, { damage: 1, goal: { type: 'guard', radius: 5 } }),
      blue(13, { ...dummy, player: true }),
    ])
    const [guard, intruder] = playtest.actors
    play(playtest, 2)
    expect(guard.state).toBe('idle')
    sendPlayer(playtest, at(9, 2))
    play(playtest, 4)
    expect(guard.state).toBe('defending')
    expect(guard.x).toBeGreaterThan(6)
    expect(intruder.health).toBeLessThan(100)
    sendPlayer(playtest, at(29, 2))
    play(playtest, 6)
    expect(distance(guard, at(3, 2))).toBeLessThanOrEqual(0.25)
    expect(playtest.events.at(-1)?.type).toBe('returned')
  })

  it('has a hurt actor fleeing', () => {
    const playtest = stage([red(2, { damage: 80, cooldown: 9, goal: { type: 'guard', radius: 1 } }), blue(4)])
    play(playtest, 2)
    expect(playtest.actors[1]).toMatchObject({ state: 'fleeing', health: 20 })
    expect(playtest.actors[1].x).toBeGreaterThan(9)
    expect(playtest.events.map(({ text }) => text)).toContain('blue flees from red')
  })
})
