/** Graphs of a world as it would be with less in the way. */
import { buildGraph, type Graph } from '../graph/graph'
import { defaultAgent } from '../level/defaults'
import { createWalker } from '../surface/walker'
import { withoutCovers } from '../world/speed-ups'
import { graphOf, type World } from '../world/world'

const opened = new WeakMap<Graph, { revision: number; graph: Graph }>()

/** An agent's graph with every door open. Its boxes are numbered as in the agent's own, but not its gap nodes. */
export function openGraphOf(world: World, agentId?: string): Graph {
  const graph = graphOf(world, agentId)
  const known = opened.get(graph)
  if (known?.revision === graph.revision) return known.graph
  const open = withoutCovers(world, graph)
  opened.set(graph, { revision: graph.revision, graph: open })
  return open
}

/** The graph of a point that only barriers stop, with a node in each free cell and the use of every link. */
export function buildBareGraph({ surfaces, grid, areas, links }: World): Graph {
  const walkers = surfaces.map((surface) => {
    const bare = {
      ...surface,
      grid: { ...grid, nodeSpacing: 1 },
      heights: surface.scene && surface.heights,
      penalties: [],
      currents: undefined,
      covers: new Set<never>(),
    }
    return createWalker(bare, { ...defaultAgent(), height: 0, step: Infinity, maxSlope: 90 }, areas)
  })
  const forAll = links.map(({ id, from, to }) => ({ id, from, to }))
  return buildGraph(walkers, forAll)
}
