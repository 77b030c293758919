/** Tells when an import has left nothing to walk on. */
import { quote } from '../../base/input-error'
import { BARRIER } from '../../level/defaults'
import { isBlocked } from '../../surface/mask'
import { BARRIER_CELL } from '../../surface/surface'
import { fits } from '../../surface/trace'
import type { LevelWorld } from '../../world/level-world'
import { walkerOf } from '../../world/world'
import type { ImportReport } from './report'

function fitsAnywhere(world: LevelWorld, floor: number): boolean {
  const walker = walkerOf(world, undefined, floor)
  const { left, top, right, bottom } = walker.surface.extent
  for (let y = top + 0.5; y < bottom; y += 0.5)
    for (let x = left + 0.5; x < right; x += 0.5)
      if (!isBlocked(walker.blocked, x | 0, y | 0) && fits(walker, x, y)) return true
  return false
}

/** A sentence with the likely cause; none if the first agent can stand somewhere. */
export function whyNothingToWalk(world: LevelWorld, { mapped }: ImportReport): string | undefined {
  const { level, surfaces } = world
  if (surfaces.some((_, floor) => fitsAnywhere(world, floor))) return undefined
  const [{ base, heightmap, sceneGround }] = level.floors
  const [agent] = level.agents
  const widest = mapped
    .filter(({ paint }) => paint === BARRIER)
    .sort((a, b) => (b.count ?? 0) - (a.count ?? 0))
    .at(0)
  const isAllBarrier = surfaces.every(({ cells, counts }) => counts[BARRIER_CELL] === cells.length)
  const causes = [
    sceneGround && 'the scene may have another unit or another up axis',
    isAllBarrier &&
      base === BARRIER &&
      !mapped.some(({ paint }) => paint !== BARRIER) &&
      'the base is barrier, and nothing is mapped to an area',
    isAllBarrier &&
      (widest
        ? `the ${widest.kind} ${quote(widest.name)} became barrier, and may be the floor`
        : 'all of it is barrier'),
    heightmap && `all of it is steeper than ${agent.maxSlope}°; give it a larger size or a smaller range of heights`,
    agent.radius === 0 && 'the agent may enter none of its areas',
  ]
  return `Nothing is left to walk on: ${causes.find(Boolean) ?? `no gap is wide enough for an agent of radius ${agent.radius}`}.`
}
