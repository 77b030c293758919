import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { levelText, workspace } from './navpaint'

const scout = { id: 'scout', at: { x: 110, y: 55 }, goal: { type: 'seek', to: { x: 170, y: 55, floor: 'loft' } } }
const tower = levelText({
  origin: { x: 100, y: 50 },
  width: 80,
  height: 40,
  cellSize: 2,
  agents: [{ id: 'walker', speed: 30 }],
  floors: [{ id: 'yard' }, { id: 'loft' }],
  links: [{ id: 'ladder', from: { x: 140, y: 55 }, to: { x: 140, y: 55, floor: 'loft' } }],
  actors: [scout, { id: 'cat', at: { x: 120, y: 70 }, goal: { type: 'wander', radius: 15 } }],
})

describe('simulate', () => {
  it('prints the actors, their tracks in world units, and the events', () => {
    const { json } = workspace({ 'tower.navlevel': tower })
    const { actors, events } = json('simulate tower.navlevel --seconds 3 --seed 1 --tracks')
    expect(actors[0]).toMatchObject({ id: 'scout', state: 'idle', arrived: true, health: 100 })
    expect(actors[0].track).toHaveLength(91)
    expect(actors[0].track[0]).toEqual({ ...scout.at, floor: 'yard' })
    expect(actors[0].track[15]).toEqual({ x: expect.closeTo(125), y: 55, floor: 'yard' })
    expect(actors[0].track[90]).toEqual({ x: expect.closeTo(170), y: 55, floor: 'loft' })
    expect(events).toMatchObject([{ text: 'scout took ladder' }, { type: 'arrived', actor: 'scout' }])
    expect(json('simulate tower.navlevel --seconds 0').actors[0]).not.toHaveProperty('track')
  })

  it('gives the same bytes for the same seed', () => {
    const { run } = workspace({ 'tower.navlevel': tower })
    const [first, again, other] = [7, 7, 8].map(
      (seed) => run(`simulate tower.navlevel --seed ${seed} --json --tracks`).stdout,
    )
    expect(again).toBe(first)
    expect(other).not.toBe(first)
  })

  it('has both teams of the river sample fight at the crossings', () => {
    const sample = join(import.meta.dirname, '../../resources/samples/river.navlevel')
    const { events }: { events: { type: string; actor: string; at: { x: number } }[] } = workspace().json(
      'simulate',
      sample,
    )
    const attacks = events.filter(({ type, at }) => type === 'attack' && Math.abs(at.x - 32) < 6)
    expect(new Set(attacks.map(({ actor }) => actor.split('-')[0]))).toEqual(new Set(['blue', 'red']))
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['died', 'flee', 'pickup']))
  })

  it('refuses bad flags, and more tracks or seconds than its limits', () => {
    const actors = Array.from({ length: 100 }, (_, index) => ({ id: `a${index}`, at: { x: 1, y: 1 } }))
    const { refuses } = workspace({ 'crowd.navlevel': levelText({ actors }) })
    refuses('simulate crowd.navlevel --seconds -1', /--seconds.*from 0 to 86400/)
    refuses('simulate crowd.navlevel --seed abc', /--seed.*whole number/)
    refuses('simulate crowd.navlevel --seconds 86400 --json --tracks', /crowd.navlevel: --tracks: .* past the limit/)
    refuses('simulate crowd.navlevel --seconds 50001', /--seconds: 50001 is past the limit of 50000 for 100 actors/)
  })
})
