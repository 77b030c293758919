import { distance, type Point } from '../../../shared/base/geometry'
import { floorIdOf } from '../../../shared/level/edits/floors'
import type { Place } from '../../../shared/level/types'
import type { Overlay } from '../overlay'
import { FAINT, fillCased, INK, strokeCased, tracePath } from '../pen'

const END_SIZE = 6

function traceDiamond(context: CanvasRenderingContext2D, { x, y }: Point): void {
  const corners = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]
  tracePath(
    context,
    corners.map(([across, down]) => ({ x: x + across * END_SIZE, y: y + down * END_SIZE })),
    true,
  )
}

function traceArrow(context: CanvasRenderingContext2D, from: Point, to: Point): void {
  const length = distance(from, to) || 1
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length }
  const corner = (ahead: number, aside: number): Point => ({
    x: (from.x + to.x) / 2 + along.x * ahead - along.y * aside,
    y: (from.y + to.y) / 2 + along.y * ahead + along.x * aside,
  })
  tracePath(context, [corner(7, 0), corner(-5, 6), corner(-5, -6)], true)
}

/** An end on another floor is hollow. A link that the chosen agent may not use is grey. */
export const links: Overlay = {
  id: 'links',
  layer: 'marks',
  draw(context, { level, floor, agent, view, toScreen }) {
    const isHere = (end: Place): boolean => floorIdOf(level, end) === floor.id
    for (const { from, to, oneWay, agents } of level.links) {
      const touchesFloor = isHere(from) || isHere(to)
      if (!touchesFloor && !view.showOtherFloors) continue
      const colour = agents && !agents.includes(agent.id) ? '#9aa1ad' : INK.link
      context.globalAlpha = touchesFloor ? 1 : FAINT
      tracePath(context, [toScreen(from), toScreen(to)])
      strokeCased(context, colour, 1.5, [4, 5])
      if (oneWay) {
        traceArrow(context, toScreen(from), toScreen(to))
        fillCased(context, colour)
      }
      for (const end of [from, to].sort((a, b) => Number(isHere(a)) - Number(isHere(b)))) {
        traceDiamond(context, toScreen(end))
        if (isHere(end)) fillCased(context, colour)
        else fillCased(context, INK.plate, colour)
      }
    }
  },
}
