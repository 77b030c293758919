import { expect, it } from 'vitest'
import { at, drawnWorld } from '../testing/drawn-level'
import { randomLevel, seeds } from '../testing/random-level'
import { referenceGraph } from '../testing/reference-graph'
import { buildWorld } from '../world/level-world'
import { checkLevel, MOST_OF_A_KIND } from './check-level'

const diagnose = (...drawing: Parameters<typeof drawnWorld>) => checkLevel(drawnWorld(...drawing)).diagnostics
const split = ['........#...', '........#...', '........#...']
const wall = (middle: string) => [...middle].map((cell) => `......${cell}......`)

it('finds nothing wrong with open ground', () => {
  expect(diagnose(['....', '.~~.', '.#..', '....'])).toEqual([])
})

it('reports a sealed pocket once for all agents, with its box and a fill', () => {
  expect(diagnose(split, { agents: [{ id: 'a' }, { id: 'b' }] })).toMatchObject([
    {
      severity: 'warning',
      kind: 'pocket',
      box: { x: 9, y: 0, width: 3, height: 3 },
      fix: { type: 'fill', seeds: [{ x: 10.5, y: 1.5, floor: 'terrain' }] },
    },
  ])
})

it('takes no room behind a closed door, and none in which no agent fits, for a pocket', () => {
  const doors = [{ id: 'gate', open: false, shape: { type: 'rect', x: 2, y: 0, width: 1, height: 2 } }]
  expect(diagnose(['.....', '.....'], { doors })).toEqual([])
  expect(diagnose(['...#.', '...#.', '...#.'], { agents: [{ id: 'cart', radius: 1 }] })).toEqual([])
})

it('notes an island for the one agent that cannot get to it', () => {
  const agents = [{ id: 'soldier' }, { id: 'cart', forbidden: ['water'] }]
  expect(diagnose(wall('~~~~'), { agents })).toMatchObject([
    { severity: 'note', kind: 'island', agent: 'cart', box: { x: 7, y: 0, width: 6, height: 4 } },
  ])
})

it('reports a place with a way in and no way out, until it has one', () => {
  const drop = { id: 'drop', from: at(6, 1), to: at(10, 1), oneWay: true }
  expect(diagnose(split, { links: [drop] })).toMatchObject([
    { kind: 'trap', message: 'one-way link "drop" leads to a place with no way out', at: at(10, 1) },
  ])
  expect(diagnose(split, { links: [drop, { id: 'back', from: at(11, 2), to: at(0, 0), oneWay: true }] })).toEqual([])
})

it('reports a link whose end does not fit', () => {
  expect(diagnose(['...', '..#'], { links: [{ id: 'hop', from: at(0, 0), to: at(2, 1) }] })).toMatchObject([
    { kind: 'link-footing', message: 'the end of link "hop" is inside a barrier', at: at(2, 1) },
  ])
})

it('warns of a gap that wide spacing misses, and of none that the nodes find or that is too narrow', () => {
  const missed = (middle: string, radius: number, nodeSpacing: number) =>
    diagnose(wall(middle), { agents: [{ id: 'cart', radius }], nodeSpacing }).filter(({ kind }) => kind === 'spacing')
  expect(missed('###..####', 0.8, 2)).toMatchObject([
    { severity: 'warning', at: { y: 4 }, fix: { layout: { cellSize: 1, nodeSpacing: 1 } } },
  ])
  expect(missed('###..####', 0.8, 1)).toEqual([])
  expect(missed('####..###', 0.8, 2)).toEqual([])
  expect(missed('###.#####', 0.8, 2)).toEqual([])
  expect(missed(`###..${'#'.repeat(29)}....`, 0.8, 2)).toMatchObject([{ severity: 'note', at: { y: 4 } }])
})

it('warns of a road that runs between the nodes', () => {
  const rows = (road: number) => Array.from({ length: 9 }, (_, row) => (row === road ? '=' : '.').repeat(12))
  expect(diagnose(rows(3), { nodeSpacing: 3 })).toMatchObject([
    { kind: 'thin-area', at: { y: 3.5 }, box: { x: 0, width: 12 }, fix: { layout: { nodeSpacing: 1 } } },
  ])
  expect(diagnose(rows(4), { nodeSpacing: 3 })).toEqual([])
})

it('notes a hole of one cell in a wall, but no doorway, wide opening or gap between pillars', () => {
  expect(diagnose(wall('####.####'))).toMatchObject([{ severity: 'note', kind: 'leak', at: { y: 4.5 } }])
  const doors = [{ id: 'gate', shape: { type: 'rect', x: 6, y: 4, width: 1, height: 1 } }]
  expect(diagnose(wall('####.####'), { doors })).toEqual([])
  expect(diagnose(wall('####..###'))).toEqual([])
  expect(diagnose(wall('...#.#...'))).toEqual([])
})

it('lists only so many of a kind, and says so', () => {
  const { diagnostics, truncated } = checkLevel(drawnWorld(['.#'.repeat(100)]))
  expect([diagnostics.length, truncated]).toEqual([MOST_OF_A_KIND, ['pocket']])
})

it('finds as many pockets as brute force finds islands, and a trap exactly where a link has no way back', () => {
  let traps = 0
  for (const seed of seeds(80)) {
    const random = randomLevel(seed, { size: 14, fields: false })
    const agent = { ...random.level.agents[0], radius: 0, maxSlope: 90, maxDepth: undefined, forbidden: [] }
    const level = { ...random.level, nodeSpacing: 1, agents: [agent], doors: [] }
    const reference = referenceGraph(level, agent, random.images)
    const { diagnostics } = checkLevel(buildWorld(level, random.images))
    const count = (wanted: string) => diagnostics.filter(({ kind }) => kind === wanted).length
    expect(count('pocket'), `seed ${seed}`).toBe(Math.min(Math.max(reference.countIslands() - 1, 0), MOST_OF_A_KIND))
    const final = reference.edges.filter(({ link, from, to }) => link && reference.costsFrom(to)[from] === Infinity)
    expect(count('trap') > 0, `seed ${seed}`).toBe(final.length > 0)
    traps += count('trap')
  }
  expect(traps).toBeGreaterThan(0)
})
