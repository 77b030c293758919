/** Long runs, after which memory should be where it was. */
import { loadPathMap } from 'navpaint/runtime'
import { seededRandom } from '../../shared/base/random'
import type { Shape } from '../../shared/level/shape-types'
import { bakePathMap } from '../../shared/pathmap/write'
import { buildWorld, updateWorld } from '../../shared/world/level-world'
import { previewRoute } from '../../shared/world/preview'
import { measurePlaytest } from './playtest'
import { cornerToCorner, dabAt, scaleLevel, withShapes } from './scale-level'
import { figure, type Bench, type Row } from './section'

const SIDE = 256

export function heldMegabytes(): number {
  globalThis.gc!()
  globalThis.gc!()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** The first half fills whatever is kept on purpose, so the growth over the second is a leak. */
function growthRow(work: string, count: number, step: () => void): Row {
  const [half, whole] = [0, 1].map(() => {
    for (let done = 0; done < count / 2; done++) step()
    return heldMegabytes()
  })
  const growth = whole - half
  return {
    work,
    measured: `${Math.round(10 * growth) / 10 || 0} MB over the second half`,
  }
}

export function endurance({ progress }: Bench): Row[] {
  const random = seededRandom(2)
  const { level } = scaleLevel(SIDE)
  const world = buildWorld(withShapes(level, []))
  const map = loadPathMap(bakePathMap(world))
  let dabs: Shape[] = []
  progress('edits')
  const edits = growthRow('Memory after an hour of edits, two a second, each rerouted', 7200, () => {
    dabs = [...dabs.slice(-100), dabAt(10 + random() * (SIDE - 20), 10 + random() * (SIDE - 20))]
    updateWorld(world, withShapes(level, dabs))
    previewRoute(world, cornerToCorner(SIDE))
  })
  progress('queries')
  const queries = growthRow('Memory after a million runtime queries', 1e6, () => {
    const from = { x: random() * (SIDE - 12), y: random() * (SIDE - 12) }
    map.findPath({ from, to: { x: from.x + random() * 12, y: from.y + random() * 12 } })
  })
  return [edits, queries]
}

export function playtest(): Row[] {
  const { timesRealTime } = measurePlaytest()
  const measured = `${figure(timesRealTime)} times real time`
  return [{ work: 'Playtest of 500 actors on 512²', measured }]
}
