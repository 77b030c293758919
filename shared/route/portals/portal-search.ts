/** The search over portals between two ends. */
import { distance } from '../../base/geometry'
import { leastRateOf } from '../heuristic'
import { findLinkTargets } from '../link-targets'
import { addStep, costTo, runSearch, type Heuristic, type Search, type SearchStatus, type Space } from '../search'
import type { PortalQuery } from './portal-ends'
import { GOAL, START } from './portal-graph'
import { mostPortalSteps, setPortalSteps } from './portal-steps'

/** The straight distance at the level's least cost, to the goal or through a link. */
export function portalDistanceHeuristic({ portals, start, goal }: PortalQuery): Heuristic {
  const rate = leastRateOf(portals.graph)
  const { targets, cap } = findLinkTargets(
    portals.graph,
    start.point,
    goal.point,
    rate,
    (from, to) => rate * distance(from, to),
  )
  const { positions } = portals
  const perUnit = 1 / portals.unit
  return ({ count, nodes, estimates }) => {
    for (let step = 0; step < count; step++) {
      const end = nodes[step] === GOAL ? goal.point : nodes[step] === START ? start.point : undefined
      const x = end ? end.x : positions[2 * nodes[step]]
      const y = end ? end.y : positions[2 * nodes[step] + 1]
      let least = cap
      for (let each = 0; each < targets.length; each++) {
        const target = targets[each]
        const dx = target.x - x
        const dy = target.y - y
        const estimate = rate * Math.sqrt(dx * dx + dy * dy) + target.rest
        if (estimate < least) least = estimate
      }
      estimates[step] = least * perUnit
    }
  }
}

export function portalSpace({ portals, start, goal, direct }: PortalQuery, heuristic: Heuristic | undefined): Space {
  const space: Space = {
    size: portals.portals.length,
    mostSteps: mostPortalSteps(portals),
    heuristic,
    expand(id, _parent, steps) {
      if (id === START) {
        for (let at = 0; at < start.ids.length; at++) addStep(steps, start.ids[at], start.costs[at])
        if (direct) addStep(steps, GOAL, direct.cost)
        return
      }
      setPortalSteps(portals, id, false, steps)
      const last = goal.ids.indexOf(id)
      if (last >= 0) addStep(steps, GOAL, goal.costs[last])
      space.size = portals.portals.length
    },
  }
  return space
}

/**
 * Expands up to `most` more portals. It goes on past the goal until no open portal could lie on a path as cheap, so that
 * all such paths are known, whatever the heuristic.
 */
export function runPortalSearch(search: Search, most: number): SearchStatus {
  const last = search.expanded + most
  const status = costTo(search, GOAL) < Infinity ? 'found' : runSearch(search, most)
  if (status !== 'found') return status
  return runSearch(search, last - search.expanded, costTo(search, GOAL) * (1 + 1e-10) + 0.5) === 'running'
    ? 'running'
    : 'found'
}
