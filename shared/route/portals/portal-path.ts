/** The path that a finished search over portals stands for. Its ties go by position, never by the order of the search. */
import { nodePosition } from '../../graph/floor-graph'
import type { Leg } from '../legs'
import { addStep, costTo, parentOf, type Search } from '../search'
import type { PortalQuery } from './portal-ends'
import { GOAL, START, type Portal, type Tile } from './portal-graph'
import { setPortalSteps } from './portal-steps'
import { inUnits } from './units'
import type { Way } from './ways'

/** Of the steps that reach a node of the search on a cheapest path: the start's, or else that of the first portal in order. */
function previousOf({ portals, start, goal, direct }: PortalQuery, search: Search, id: number): number {
  const cost = costTo(search, id)
  if ((id === GOAL ? direct?.cost : start.costs[start.ids.indexOf(id)]) === cost) return START
  const { steps } = search.scratch
  steps.count = 0
  if (id === GOAL) goal.ids.forEach((each, at) => addStep(steps, each, goal.costs[at]))
  else setPortalSteps(portals, id, true, steps)
  let previous = portals.portals[parentOf(search, id)] as Portal
  for (let step = 0; step < steps.count; step++) {
    if (costTo(search, steps.nodes[step]) + steps.costs[step] !== cost) continue
    const portal = portals.portals[steps.nodes[step]] as Portal
    if (portal.order < previous.order) previous = portal
  }
  return previous.id
}

/** The bends of the way of this cost through the first tile, in reading order, that has one. */
function bendsBetween(from: Portal, to: Portal, cost: number): Int32Array | undefined {
  let found: { tile: Tile; way: number } | undefined
  for (let each = 0; each < from.tiles.length; each++) {
    const tile = from.tiles[each]
    const place = tile.ids.indexOf(to.id)
    const way = from.places[each] * tile.ids.length + place
    if (place < 0 || tile.costs[way] !== cost) continue
    if (!found || (tile.boxes.top - found.tile.boxes.top || tile.boxes.left - found.tile.boxes.left) < 0)
      found = { tile, way }
  }
  return found?.tile.bends.subarray(found.tile.bends[found.way], found.tile.bends[found.way + 1])
}

/** The legs of a search that has ended. Their turns are the portals and the bends between them. */
export function readPortalPath(query: PortalQuery, search: Search): Leg[] {
  const { portals, start, goal, direct } = query
  const path: Portal[] = []
  for (let id = previousOf(query, search, GOAL); id !== START; id = previousOf(query, search, id))
    path.push(portals.portals[id] as Portal)
  path.reverse()
  let leg: Leg = { floor: start.floor, turns: [], exit: undefined }
  const legs = [leg]
  const pass = (bends: Iterable<number>): void => {
    for (const index of bends) leg.turns.push(nodePosition(leg.floor, index))
  }
  pass(path.length === 0 ? (direct as Way).bends : start.bends[start.ids.indexOf(path[0].id)])
  path.forEach((portal, at) => {
    leg.turns.push({ x: portal.x, y: portal.y })
    const next = path[at + 1]
    if (at === path.length - 1) return pass([...goal.bends[goal.ids.indexOf(portal.id)]].reverse())
    const cost = costTo(search, next.id) - costTo(search, portal.id)
    const bends = bendsBetween(portal, next, cost)
    if (bends) return pass(bends)
    leg.exit = portals.links.linksFrom
      .get(portal.node)
      ?.find((edge) => edge.exit.node === next.node && inUnits(portals, edge.cost) === cost)
    if (leg.exit) legs.push((leg = { floor: next.floor, turns: [], exit: undefined }))
  })
  return legs
}
