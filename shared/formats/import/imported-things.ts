import type { Pair } from '../../base/geometry'
import { checkLimit, LIMITS } from '../../base/limits'
import { shapeBox } from '../../level/bounds'
import { releaseFollowers } from '../../level/edits/actors'
import { forgetMissingDoors } from '../../level/edits/doors'
import { untiePlaces } from '../../level/edits/places'
import { toPair } from '../../level/edits/tidy'
import { centreOf } from '../../level/edits/transform'
import type { Place } from '../../level/shape-types'
import type { ImportedThings } from '../../level/source-types'
import { followPlaces } from '../../level/ties'
import type { Level, Named } from '../../level/types'
import { oneLine } from '../../level/write'
import type { MapObject } from './source'
import { tidy } from './transform'

/** Doors, places, links and actors from a map's objects, and how they follow it. */
type Things = Pick<Level, keyof ImportedThings>

const LISTS = ['doors', 'places', 'links', 'actors'] as const
export const NO_THINGS: Things = { doors: [], places: [], links: [], actors: [] }

/** `floorAt` gives the id of a depth's floor, if the level has it. */
export function thingsFrom(all: readonly MapObject[], floorAt: (depth: number) => string | undefined): Things {
  const objects = new Map(
    all.flatMap((object) => (floorAt(object.depth ?? 0) === undefined ? [] : [[object.key, object]])),
  )
  const placeOf = ({ depth = 0 }: MapObject, [x, y]: Pair): Place => ({ x: tidy(x), y: tidy(y), floor: floorAt(depth) })
  const middleOf = (object: MapObject): Place => placeOf(object, toPair(centreOf(shapeBox(object.outline))))
  const targetsOf = ({ key, references }: MapObject): MapObject[] =>
    references.flatMap((each) => (each !== key && objects.get(each)) || [])
  const switches = new Map(
    [...objects.values()].flatMap((object) => (object.role ? [] : targetsOf(object).map((door) => [door, object]))),
  )
  const things: Things = { doors: [], places: [], links: [], actors: [] }
  const [ids, linked] = [new Set<string>(), new Set<MapObject>()]

  const namesakes = new Map<string, number>()
  for (const object of objects.values()) {
    if (!object.role || linked.has(object)) continue
    const stem = object.id.slice(0, LIMITS.idLength - 12)
    const id = ids.has(stem) ? `${stem} #${ids.size}` : stem
    const rank = (namesakes.get(object.name) ?? 0) + 1
    namesakes.set(object.name, rank)
    const name = `${object.name.slice(0, LIMITS.idLength - 12)}${rank > 1 ? ` ${rank}` : ''}`
    const named = { id, ...(name !== id && { name }) }
    const [at, targets] = [middleOf(object), targetsOf(object)]
    // A door that leads to another door is a way there.
    const exit =
      object.role === 'link' ? targets.at(0) : targets.find(({ role }) => object.role === 'door' && role === 'door')
    const { width, height } = shapeBox(object.outline)
    ids.add(id)
    if (exit) {
      const isMutual = exit.role === object.role && exit.references.includes(object.key)
      if (isMutual) linked.add(exit)
      things.links.push({ ...named, from: at, to: middleOf(exit), cost: 0, ...(!isMutual && { oneWay: true }) })
    } else if (object.role === 'door' && width + height > 0) {
      const lever = switches.get(object)
      things.doors.push({
        ...named,
        floor: at.floor,
        open: !object.isShut,
        shape: object.outline,
        ...(lever && { switch: middleOf(lever) }),
      })
    } else if (object.role === 'actor') {
      const stops = [object, ...targets].flatMap((each) =>
        each.path.length > 0
          ? each.path.map((point) => placeOf(each, point))
          : each.role === 'place'
            ? middleOf(each)
            : [],
      )
      const points = [...stops.slice(0, LIMITS.patrolPoints - 1), at]
      things.actors.push({ ...named, at, ...(stops.length > 0 && { goal: { type: 'patrol', points } }) })
    } else
      things.places.push({
        ...named,
        at,
        tags: object.tags.filter(Boolean).map((tag) => tag.slice(0, LIMITS.idLength)),
      })
  }
  for (const list of LISTS) checkLimit(things[list].length, LIMITS.items, `the number of ${list}`)
  return things
}

/** What the source has changed is taken over, field by field. All else stays as the designer left it, deleted or not. */
function merged<Thing extends Named>(
  own: readonly Thing[],
  before: readonly Named[],
  after: readonly Thing[],
): Thing[] {
  const [was, is] = [before, after].map(
    (list) => new Map(list.map((thing) => [thing.id, new Map(Object.entries(thing))])),
  )
  const kept = own.flatMap((thing) => {
    const [old, fresh] = [was.get(thing.id), is.get(thing.id)]
    if (!old || !fresh) return old ? [] : thing
    const changed = [...old.keys(), ...fresh.keys()].filter(
      (key) => oneLine([old.get(key)]) !== oneLine([fresh.get(key)]),
    )
    return { ...thing, ...Object.fromEntries(changed.map((key) => [key, fresh.get(key)])) }
  })
  const ids = new Set(own.map(({ id }) => id))
  return [...kept, ...after.filter(({ id }) => !was.has(id) && !ids.has(id))]
}

export function followThings(level: Level, before: ImportedThings, after: Things): Level {
  if (oneLine(before) === oneLine(after)) return level
  const lists = Object.fromEntries(LISTS.map((list) => [list, merged<Named>(level[list], before[list], after[list])]))
  const next: Level = { ...level, ...JSON.parse(JSON.stringify({ ...lists, routes: level.routes })) }
  const left = new Set(next.places.map(({ id }) => id))
  untiePlaces(next, new Set(level.places.flatMap(({ id }) => (left.has(id) ? [] : id))))
  forgetMissingDoors(next)
  releaseFollowers(next)
  followPlaces(next)
  return next
}

/** As a source remembers them: not at all if there are none. */
export const thingsToRemember = (things: Things): ImportedThings | undefined =>
  LISTS.some((list) => things[list].length > 0) ? things : undefined
