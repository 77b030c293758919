import { followChanges } from './bodies'
import { moveCrowd } from './crowd'
import { openDoorAhead } from './doors'
import { reviewDetour } from './make-way'
import { followRoute } from './seek'
import type { Crowd } from './types'

/** Begins a step that lasts `tick` of a whole one. Orders may follow, and `runQueue` finds their routes. */
export function beginStep(crowd: Crowd, tick: number): void {
  crowd.step++
  crowd.time += crowd.tick = tick
  for (const body of crowd.bodies) followChanges(crowd, body)
}

/** Moves every body. */
export function endStep(crowd: Crowd): void {
  for (const body of crowd.bodies) {
    if (body.detour) reviewDetour(crowd, body, body.detour)
    followRoute(crowd, body)
    openDoorAhead(crowd, body)
  }
  moveCrowd(crowd)
}
