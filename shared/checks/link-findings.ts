/** The words for a link that an agent cannot take. */
import { quote } from '../base/input-error'
import type { LinkEnd, LinkEnds } from '../graph/links'
import { nameOf } from '../level/defaults'
import { fits } from '../surface/trace'
import type { World } from '../world/world'
import { groundBeside, groundBlockage } from './blocked-cell'
import { clearanceAt } from './clearance'
import { figures, spotOf, type Finding, type Spot } from './finding'
import { nodesApart, offerCloserNodes } from './gap-findings'

export function spotOfEnd({ floor, point }: LinkEnd): Spot {
  return spotOf(floor.walker.surface, point)
}

/** For an end that has no node although all doors are open. */
export function unfitEndFinding(world: World, { link, from }: LinkEnds, end: LinkEnd): Finding {
  const { point } = end
  const { walker } = end.floor
  const { surface, agent, blocked, radius } = walker
  const name = `the ${end === from ? 'start' : 'end'} of link ${quote(nameOf(link))}`
  const finding = (state: string): Finding => ({
    kind: 'link-footing',
    message: `${name} ${state}`,
    at: spotOfEnd(end),
  })
  const blockage = groundBlockage(world, walker, point)
  if (blockage) return finding(`is ${blockage.where}`)
  if (fits(walker, point.x, point.y))
    return { ...finding(`is missed by ${nodesApart(surface)}`), ...offerCloserNodes(surface) }
  const ground = groundBeside(world, walker, point, radius)
  if (ground) return finding(`is too near ground that lies ${ground.where}`)
  if (agent.radius === 0) return finding('touches a wall')
  const [room, needed] = figures(clearanceAt(blocked, point.x, point.y, radius) * surface.grid.cellSize, agent.radius)
  return finding(`is ${room} from a wall; ${nameOf(agent)} needs ${needed}`)
}

/** Why the agent cannot take a link from the end `entry`; nothing if it can. */
export function linkCause(world: World, ends: LinkEnds, entry: LinkEnd): Finding | undefined {
  const { link, from, to } = ends
  const { agent } = entry.floor.walker
  const at = spotOfEnd(entry)
  if (link.agents && !link.agents.includes(agent.id)) {
    return { kind: 'link-agents', message: `link ${quote(nameOf(link))} is not for ${nameOf(agent)}`, at }
  }
  if (link.oneWay && entry === to) {
    return { kind: 'one-way', message: `link ${quote(nameOf(link))} is one-way, and leads the other way`, at }
  }
  const footless = [from, to].find(({ node }) => node < 0)
  return footless && unfitEndFinding(world, ends, footless)
}
