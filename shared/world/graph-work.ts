/** Builds an agent's walkers and graph in steps, while the world may change. */
import { blocksOf, NO_REGION, regionSize, type Region } from '../base/region'
import type { Work } from '../base/work'
import { buildGraphInSteps, labelInSteps, repairGraph, replaceLinks } from '../graph/graph'
import type { Agent } from '../level/types'
import { createWalker, refreshWalker, type Walker } from '../surface/walker'
import type { World } from './world'

/** In cells. */
const BLOCK = 32

function* build(world: World, agent: Agent, missed: readonly [number, Region][]): Work {
  const walkers: Walker[] = []
  for (const [floor, surface] of world.surfaces.entries()) {
    const held = (): Walker | undefined => world.walkers.get(agent)?.[floor]
    const walker = held() ?? createWalker(surface, agent, world.areas, NO_REGION)
    for (const block of blocksOf(surface.extent, BLOCK)) {
      if (held()) break
      refreshWalker(walker, block)
      yield regionSize(block) >> 3
    }
    for (const [changed, region] of held() ? [] : missed) if (changed === floor) refreshWalker(walker, region)
    walkers[floor] = held() ?? walker
    world.walkers.set(agent, Object.assign(world.walkers.get(agent) ?? [], { [floor]: walkers[floor] }))
  }
  const graph = yield* buildGraphInSteps(walkers, world.links, BLOCK)
  yield* labelInSteps(graph)
  for (const [floor, region] of missed) repairGraph(graph, floor, region)
  replaceLinks(graph, world.links)
  world.graphs.set(agent, graph)
  world.builds.delete(agent)
}

/** Ends once the agent has its graph. Any number of these may wait on one build. */
export function* graphWork(world: World, agent: Agent): Work {
  while (!world.graphs.has(agent)) {
    const missed: [number, Region][] = []
    const begun = world.builds.get(agent) ?? { work: build(world, agent, missed), missed }
    world.builds.set(agent, begun)
    yield begun.work.next().value ?? 0
  }
}
