/** Routes and actors can be tied to named places, and then follow them. */
import { indexOfId, within } from '../base/input-error'
import { placesOf, withPlaces } from './actors'
import type { TiedPlace } from './shape-types'
import type { Level, NamedPlace } from './types'

/** The points that can be tied, each with where it is in the file. */
export function tiablePlaces({ routes, actors }: Pick<Level, 'routes' | 'actors'>): [path: string, end: TiedPlace][] {
  type Entry = [string, TiedPlace]
  return [
    ...routes.flatMap(({ from, to }, index): Entry[] => [
      [`routes[${index}].from`, from],
      [`routes[${index}].to`, to],
    ]),
    ...actors.flatMap((actor, index) =>
      placesOf(actor).map((end, each): Entry => [`actors[${index}].${each === 0 ? 'at' : 'goal'}`, end]),
    ),
  ]
}

export const tiedTo = ({ id, at: { x, y, floor } }: NamedPlace): TiedPlace =>
  floor === undefined ? { place: id, x, y } : { place: id, x, y, floor }

/** Gives each tied point the position of its place. One that is there already is not touched. */
export function followPlaces(level: Level): void {
  const places = new Map(level.places.map(({ id, at }) => [id, at]))
  for (const [path, end] of tiablePlaces(level)) {
    if (end.place === undefined) continue
    const at = places.get(end.place)
    // Beside a position, a `place` that names none is a game's own field.
    if (!at && Number.isNaN(end.x)) within(`${path}.place`, () => indexOfId(level.places, end.place, 'place'))
    if (!at || (end.x === at.x && end.y === at.y && end.floor === at.floor)) continue
    Object.assign(end, { x: at.x, y: at.y, floor: at.floor })
    if (at.floor === undefined) delete end.floor
  }
}

/** The routes and actors as a file holds them. */
export function withoutTiedPositions({ places, routes, actors }: Level): Pick<Level, 'routes' | 'actors'> {
  const ids = new Set<unknown>(places.map(({ id }) => id))
  const bare = (end: TiedPlace): TiedPlace =>
    ids.has(end.place) ? Object.assign({ ...end }, { x: undefined, y: undefined, floor: undefined }) : end
  return {
    routes: routes.map((route) => ({ ...route, from: bare(route.from), to: bare(route.to) })),
    actors: actors.map((actor) => withPlaces(actor, bare)),
  }
}
