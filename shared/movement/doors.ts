/** A body whose agent may open a door plans through it, and stops to open it. */
import type { Point } from '../base/geometry'
import type { Cover } from '../surface/surface'
import { isClear } from '../surface/trace'
import { coverOn } from '../world/shared-ground'
import { setDoor } from '../world/world'
import { groundWalker, toSteps } from './spots'
import { longestStride } from './steer'
import type { Body, Crowd } from './types'

export const HANDLING_STEPS = toSteps(0.5)
/** How far beyond its body an agent reaches. */
export const ARM = 0.75

function isCoverWithin({ spans }: Cover, { x, y }: Point, reach: number): boolean {
  for (let at = 0; at < spans.length; at += 3) {
    const dx = Math.max(spans[at + 1] - x, 0, x - spans[at + 2])
    const dy = Math.max(spans[at] - y, 0, y - spans[at] - 1)
    if (dx * dx + dy * dy <= reach * reach) return true
  }
  return false
}

/** Begins to open a closed door that is next on the body's way, or ends doing so. */
export function openDoorAhead(crowd: Crowd, body: Body): void {
  const { world, time } = crowd
  const { x, y, desired, agent, floor, opening, footing } = body
  if (opening && time >= opening.until) {
    body.opening = undefined
    if (!world.doors.some(({ id, open }) => id === opening.door && !open)) return
    setDoor(world, opening.door, true)
    crowd.tell(body, 'door', opening.door)
  }
  if (desired.distance === 0 || footing?.planned === footing?.ground) return
  const walker = groundWalker(body)
  const ahead = Math.min(desired.distance, ARM + longestStride(walker, body))
  if (isClear(walker, x, y, x + desired.x * ahead, y + desired.y * ahead)) return
  const door = world.doors.find((each) => {
    const cover = !each.open && coverOn(world.surfaces, floor, each)
    return cover && cover.openedBy?.includes(agent.id) && isCoverWithin(cover, body, walker.radius + ahead)
  })
  if (!door) return
  body.opening = { door: door.id, until: time + HANDLING_STEPS }
  desired.distance = 0
}
