import { describe, expect, it } from 'vitest'
import type { Point } from '../base/geometry'
import { seededRandom } from '../base/random'
import type { RouteQuery } from '../route/types'
import { at, drawnWorld } from '../testing/drawn-level'
import { findPath } from '../world/find-path'
import type { World } from '../world/world'
import { recordSearch, type Recording, type SearchMethod } from './recording'
import { createReplay, factsOf, lastStep, nodeAtPlace, pathSoFar, placeOfNode, searchSteps, seekReplay } from './replay'

const record = (world: World, query: RouteQuery, method: SearchMethod = 'astar') =>
  recordSearch(world, query, method) as Recording

function scattered(seed: number) {
  const random = seededRandom(seed)
  const rows = Array.from({ length: 14 }, () =>
    Array.from({ length: 18 }, () => '......#~=m'[Math.floor(random() * 10)]).join(''),
  )
  const links = [{ id: 'jump', from: at(2, 9), to: at(12, 4), cost: 3 }]
  const world = drawnWorld(rows, { links, cellSize: seed % 2 ? 1 : 0.5, neighbours: seed % 3 ? 8 : 4 })
  return { world, query: { from: at(1, 1), to: { x: 16.2, y: 12.3 }, smooth: seed % 4 ? 'taut' : 'skip' } as const }
}

const lengthOf = (points: Point[]) =>
  points.slice(1).reduce((sum, { x, y }, index) => sum + Math.hypot(x - points[index].x, y - points[index].y), 0)

describe('a recording', () => {
  it.each(['astar', 'dijkstra'] as const)('of %s ends on a path with the route’s graphCost', (method) => {
    let found = 0
    for (let seed = 1; seed <= 30; seed++) {
      const { world, query } = scattered(seed)
      const route = findPath(world, query)
      const recording = record(world, query, method)
      expect(recording.status).toBe(route.status)
      if (route.status !== 'found') continue
      const replay = createReplay(recording)
      seekReplay(replay, Infinity)
      expect(pathSoFar(replay)[0]).toBe(recording.goal)
      expect(factsOf(replay, recording.goal)?.g).toBeCloseTo(route.graphCost, 9)
      found++
    }
    expect(found).toBeGreaterThan(20)
  })

  it('restores every earlier picture when it steps back or jumps', () => {
    for (const seed of [1, 3, 4]) {
      const { world, query } = scattered(seed)
      const replay = createReplay(record(world, query))
      const pictureAt = (step: number) => {
        seekReplay(replay, step)
        return JSON.stringify([
          replay.states.join(''),
          replay.entries.join(),
          replay.openCount,
          replay.lines,
          pathSoFar(replay),
        ])
      }
      const pictures = Array.from({ length: lastStep(replay.recording) + 1 }, (_, step) => pictureAt(step))
      expect(new Set(pictures).size).toBeGreaterThan(searchSteps(replay.recording))
      for (let step = pictures.length - 1; step >= 0; step--) expect(pictureAt(step)).toBe(pictures[step])
      for (const step of [pictures.length - 1, 3, pictures.length >> 1, 0]) expect(pictureAt(step)).toBe(pictures[step])
    }
  })

  it('gives each node’s g, h and parent, and Dijkstra closes more nodes', () => {
    const world = drawnWorld(['.......', '.......', '.......'])
    const query = { from: at(2, 1), to: at(6, 1) }
    const recording = record(world, query)
    const replay = createReplay(recording)
    seekReplay(replay, 1)
    const facts = factsOf(replay, nodeAtPlace(recording, { ...at(3, 0), floor: 'terrain' }))!
    expect(facts).toMatchObject({ isClosed: false, g: Math.SQRT2, h: expect.closeTo(2 + Math.SQRT2) })
    expect(placeOfNode(recording, facts.parent)).toEqual({ ...at(2, 1), floor: 'terrain' })
    expect(replay.openCount).toBe(8)
    expect(searchSteps(recording)).toBe(5)
    expect(searchSteps(record(world, query, 'dijkstra'))).toBe(19)
  })

  it.each(['skip', 'taut'] as const)('replays %s smoothing to the route itself, with the reasons', (smooth) => {
    const world = drawnWorld(['.....####', '.mmm.####', '.mmm.####', '####.####', '####.....'], { neighbours: 4 })
    const query = { from: at(0, 2), to: at(8, 4), smooth }
    const replay = createReplay(record(world, query))
    seekReplay(replay, Infinity)
    expect(lengthOf(replay.lines[0].points)).toBeCloseTo(findPath(world, query).length, 1)
    const verdicts = replay.recording.shortcuts.map(({ verdict }) => verdict)
    expect(verdicts).toEqual(expect.arrayContaining(['taken', 'blocked', 'costlierArea']))
  })

  it('says why there is nothing to search', () => {
    const result = recordSearch(drawnWorld(['.#.']), { from: at(0, 0), to: at(2, 0) }, 'astar')
    expect(result).toEqual({ status: 'unreachable', reason: expect.stringContaining('another island') })
  })
})
