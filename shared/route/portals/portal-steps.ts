/** The steps from a portal: through its tiles, along gap edges and over links. Costs are in units. */
import { gapEdgesOf } from '../../graph/floor-graph'
import { addStep, type Steps } from '../search'
import { buildTilesRound, portalOfNode, type Portal, type PortalGraph } from './portal-graph'
import { keepSteps, recallSteps } from './step-list'
import { TILE_EDGES } from './tiles'
import { inUnits } from './units'

/** A portal lies in up to four tiles, in which every node may be a portal. */
export function mostPortalSteps({ links }: PortalGraph): number {
  return 4 * (TILE_EDGES + 1) ** 2 + 16 + links.mostLinks
}

function addSideSteps(portals: PortalGraph, { floor, node }: Portal, backward: boolean, steps: Steps): void {
  const add = (to: number, cost: number): void => {
    if (cost < Infinity) addStep(steps, portalOfNode(portals, to).id, inUnits(portals, cost))
  }
  for (const { to, cost, costBack } of gapEdgesOf(floor, node)) add(to, backward ? costBack : cost)
  const { linksFrom, linksTo } = portals.links
  for (const { entry, exit, cost } of (backward ? linksTo : linksFrom).get(node) ?? [])
    add((backward ? entry : exit).node, cost)
}

function findSteps(portals: PortalGraph, portal: Portal, backward: boolean, steps: Steps): void {
  buildTilesRound(portals, portal)
  const { tiles, places } = portal
  steps.count = 0
  for (let each = 0; each < tiles.length; each++) {
    const { ids, costs } = tiles[each]
    const size = places[each] < ids.length ? ids.length : 0
    for (let place = 0; place < size; place++) {
      const cost = costs[backward ? place * size + places[each] : places[each] * size + place]
      if (cost < Infinity) addStep(steps, ids[place], cost)
    }
  }
  if (portal.floor.gaps || portals.links.mostLinks > 0) addSideSteps(portals, portal, backward, steps)
}

/** Sets the steps that leave a portal, or with `backward` those that reach it. It builds the tiles that they need. */
export function setPortalSteps(portals: PortalGraph, id: number, backward: boolean, steps: Steps): void {
  const list = portals.stepLists[+backward]
  if (recallSteps(list, id, steps)) return
  findSteps(portals, portals.portals[id] as Portal, backward, steps)
  keepSteps(list, id, steps)
}
