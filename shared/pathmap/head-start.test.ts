import { describe, expect, it } from 'vitest'
import { createLevel } from '../level/create'
import { clutteredLevel } from '../testing/terrain'
import { findPath } from '../world/find-path'
import { buildWorld } from '../world/level-world'
import { prepareWorld } from '../world/speed-ups'
import { MOST_CELLS } from './head-start'
import { bakePathMap, writePathMap } from './write'

const bakedAgents = (width: number, ...modes: string[]) =>
  bakePathMap(buildWorld(createLevel({ width, height: 64, agents: modes.map((smooth) => ({ id: smooth, smooth })) })))
    .agents

describe('the head start in a path map', () => {
  it('has portals only for an agent that searches at any angle', () => {
    const [taut, any] = bakedAgents(64, 'taut', 'any-angle')
    expect(taut).toMatchObject({
      portals: '',
      landmarks: [],
      graphs: [{ ways: '', blocked: expect.stringMatching(/./) }],
    })
    expect(any.landmarks).toHaveLength(8)
    expect(any.graphs[0].ways).not.toBe('')
  })

  it('is left out of a large level', () => {
    const [, any] = bakedAgents(MOST_CELLS / 128 + 1, 'taut', 'any-angle')
    expect(any).toMatchObject({ portals: '', landmarks: [], graphs: [{ blocked: '', gapNodes: '', ways: '' }] })
  })

  it('does not depend on the routes that were found before', () => {
    const { level, images } = clutteredLevel(1)
    const used = buildWorld(level, images)
    findPath(used, { from: { x: 60, y: 44 }, to: { x: 2, y: 2 } })
    prepareWorld(used)
    expect(writePathMap(used)).toBe(writePathMap(buildWorld(level, images)))
  })
})
