import { toPlace } from '../movement/spots'
import { STEPS_PER_SECOND } from '../movement/types'
import type { EventType, LiveActor, Playtest } from './types'

const WORDING: Record<EventType, (subject?: string) => string> = {
  arrived: () => 'arrived',
  stuck: () => 'is stuck',
  link: (link) => `took ${link}`,
  displaced: () => 'was moved to where it fits',
  door: (door) => `opened ${door}`,
  switch: (door) => `worked the switch of ${door}`,
  pickup: (pickup) => `took ${pickup}`,
  help: (foe) => `calls for help against ${foe}`,
  noticed: (player) => `noticed ${player}`,
  attack: (foe) => `attacks ${foe}`,
  flee: (foe) => `flees from ${foe}`,
  returned: () => 'is back at its post',
  died: (foe) => `was killed by ${foe}`,
}

export function logEvent(playtest: Playtest, actor: LiveActor, type: EventType, subject?: string): void {
  actor.lastEvent = type
  playtest.events.push({
    time: playtest.step / STEPS_PER_SECOND,
    type,
    actor: actor.id,
    subject,
    at: toPlace(playtest.world, actor),
    text: `${actor.id} ${WORDING[type](subject)}`,
  })
}

/** For what may go on and off in a jostle, and is news only the first time. */
export function logOnce(playtest: Playtest, actor: LiveActor, type: EventType, subject?: string): void {
  if (actor.lastEvent !== type) logEvent(playtest, actor, type, subject)
}
