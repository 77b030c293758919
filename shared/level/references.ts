import { indexOfId, InputError, quote, within } from '../base/input-error'
import { placesOf } from './actors'
import { BARRIER, ERASE, WATER } from './defaults'
import type { Paint, Place, Shape } from './shape-types'
import type { Level } from './types'

function checkUniqueIds(items: readonly { id: string }[], list: string): void {
  const seen = new Map<string, number>()
  items.forEach(({ id }, index) => {
    const first = seen.get(id)
    if (first !== undefined) {
      throw new InputError(`${list}[${index}].id: duplicate id ${quote(id)}, also at ${list}[${first}]`)
    }
    seen.set(id, index)
  })
}

export function paintsOf(shape: Shape): Paint[] {
  return shape.type === 'tiles' ? Object.values(shape.legend) : [shape.paint]
}

/** Every point that something stands on or leads to. */
export function placesInUse({ links, places, routes, actors, pickups, doors }: Level): Place[] {
  return [
    ...[...links, ...routes].flatMap(({ from, to }) => [from, to]),
    ...actors.flatMap(placesOf),
    ...[...places, ...pickups].map(({ at }) => at),
    ...doors.flatMap((door) => door.switch ?? []),
  ]
}

/** Refuses a level in which an id is used twice, or names something that is not there. */
export function checkReferences(level: Level): void {
  for (const list of [
    'areas',
    'agents',
    'floors',
    'links',
    'doors',
    'places',
    'routes',
    'actors',
    'pickups',
  ] as const) {
    checkUniqueIds(level[list], list)
  }
  const needArea = (place: string, id: string): number => within(place, () => indexOfId(level.areas, id, 'area'))
  const needAgent = (place: string, id?: string): number => within(place, () => indexOfId(level.agents, id, 'agent'))
  const needFloor = (place: string, id?: string): number => within(place, () => indexOfId(level.floors, id, 'floor'))
  const paints = new Set([BARRIER, ERASE, ...level.areas.map((area) => area.id)])

  level.areas.forEach(({ id }, index) => {
    if (id === BARRIER || id === ERASE) throw new InputError(`areas[${index}].id: ${quote(id)} is a reserved name`)
  })
  level.agents.forEach((agent, index) => {
    for (const area of Object.keys(agent.costs)) needArea(`agents[${index}].costs`, area)
    for (const area of Object.keys(agent.speeds ?? {})) needArea(`agents[${index}].speeds`, area)
    for (const area of agent.forbidden) needArea(`agents[${index}].forbidden`, area)
  })
  level.floors.forEach((floor, index) => {
    const place = `floors[${index}]`
    if (floor.base !== BARRIER) needArea(`${place}.base`, floor.base)
    if (floor.seaLevel !== undefined) needArea(`${place}.seaLevel paints ${WATER}`, WATER)
    for (const list of ['layers', 'penalties', 'currents'] as const)
      checkUniqueIds(floor[list] ?? [], `${place}.${list}`)
    floor.layers.forEach((layer, layerIndex) => {
      layer.shapes.forEach((shape, shapeIndex) => {
        const unknown = paintsOf(shape).find((paint) => !paints.has(paint))
        const field = shape.type === 'tiles' ? 'legend' : 'paint'
        if (unknown !== undefined) needArea(`${place}.layers[${layerIndex}].shapes[${shapeIndex}].${field}`, unknown)
      })
    })
  })
  level.doors.forEach((door, index) => {
    needFloor(`doors[${index}].floor`, door.floor)
    needFloor(`doors[${index}].switch.floor`, door.switch?.floor)
    door.openedBy?.forEach((agent) => needAgent(`doors[${index}].openedBy`, agent))
  })
  for (const list of ['places', 'pickups'] as const) {
    level[list].forEach(({ at }, index) => needFloor(`${list}[${index}].at.floor`, at.floor))
  }
  level.actors.forEach((actor, index) => {
    const place = `actors[${index}]`
    const { agent, goal } = actor
    needAgent(`${place}.agent`, agent)
    placesOf(actor).forEach(({ floor }, each) => needFloor(`${place}.${each === 0 ? 'at.floor' : 'goal'}`, floor))
    if (goal?.type === 'follow') within(`${place}.goal.target`, () => indexOfId(level.actors, goal.target, 'actor'))
  })
  for (const list of ['links', 'routes'] as const) {
    level[list].forEach(({ from, to }, index) => {
      needFloor(`${list}[${index}].from.floor`, from.floor)
      needFloor(`${list}[${index}].to.floor`, to.floor)
    })
  }
  level.links.forEach((link, index) => link.agents?.forEach((agent) => needAgent(`links[${index}].agents`, agent)))
  level.routes.forEach((route, index) => {
    needAgent(`routes[${index}].agent`, route.agent)
    for (const area of route.expect?.avoid ?? []) if (area !== BARRIER) needArea(`routes[${index}].expect.avoid`, area)
    for (const area of route.expect?.via ?? []) needArea(`routes[${index}].expect.via`, area)
    for (const door of Object.keys(route.doors ?? {}))
      within(`routes[${index}].doors`, () => indexOfId(level.doors, door, 'door'))
  })
}
