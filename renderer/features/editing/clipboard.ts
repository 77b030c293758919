/** Copies stay in the window, and outlive the level that they came from. */
import type { Point } from '../../../shared/base/geometry'
import { InputError } from '../../../shared/base/input-error'
import { withPlaces } from '../../../shared/level/actors'
import { ERASE, nameOf } from '../../../shared/level/defaults'
import { releaseFollowers } from '../../../shared/level/edits/actors'
import { forgetMissingDoors } from '../../../shared/level/edits/doors'
import { floorIdOf, placeOn } from '../../../shared/level/edits/floors'
import { newThing, setOptional, withId, withKeyReplaced } from '../../../shared/level/edits/ids'
import { fittingLayerId } from '../../../shared/level/edits/layers'
import { ensurePenalty, penaltiesOf } from '../../../shared/level/edits/penalties'
import { moving, transformPoint, transformShape } from '../../../shared/level/edits/transform'
import { erasuresOf } from '../../../shared/level/erasures'
import { paintsOf } from '../../../shared/level/references'
import type { Place, Shape, TiedPlace } from '../../../shared/level/shape-types'
import { tiedTo } from '../../../shared/level/ties'
import type { Current, Level, Link, Named, NamedPlace, SavedRoute } from '../../../shared/level/types'
import { lookOf } from '../../../shared/picture/palette'
import { floorsByHeight } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { layerOf } from '../../editor/edits/erasures'
import { inPaintOrder, type Figure } from '../../editor/edits/items'
import { addShape, openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { currentOf, penaltyShapesOf, shapeOf, type Item } from '../../editor/item'
import { chosenFloor } from '../../editor/view'

/** Items with the level that gives them their meaning. */
export interface Clip {
  level: Level
  floor: string
  items: readonly Item[]
}

const has = (items: readonly { id: string }[], id?: string): boolean => items.some((item) => item.id === id)

function adoptAreas(draft: Level, from: Level, ids: readonly string[]): void {
  from.areas.forEach((area, index) => {
    if (ids.includes(area.id) && !has(draft.areas, area.id)) draft.areas.push({ ...area, ...lookOf(area, index) })
  })
}

/** What was on another floor than the copied one goes as many floors above or below the chosen one, or else beside it. */
function floorForCopy(draft: Level, clip: Clip, chosen: string, own: string): string {
  if (own === clip.floor) return chosen
  const [before, now] = [clip.level, draft].map((level) => floorsByHeight(level).map(({ id }) => id))
  const here = now.indexOf(chosen)
  const rise = before.indexOf(own) - before.indexOf(clip.floor)
  const other = now[here + rise] ?? now[here + Math.sign(rise)] ?? now[here - Math.sign(rise)]
  if (other === undefined) throw new InputError('it leads to another floor, and this level has only one')
  return other
}

/** A thing that was cut keeps its name, by which a game may know it. */
function namedCopy<Thing extends Named>(kind: string, thing: Thing, taken: readonly Named[]): Thing {
  return taken.some((each) => each.id === thing.id || nameOf(each) === nameOf(thing))
    ? { ...thing, ...newThing(kind, taken) }
    : { ...thing }
}

function pasteNamed(draft: Level, clip: Clip, floor: string, offset: Point): Item[] {
  const picked = <Thing extends { id: string }>(kind: Item['kind'], things: Thing[]): Thing[] =>
    things.filter(({ id }) => clip.items.some((item) => item.kind === kind && 'id' in item && item.id === id))
  const place = (end: Place): Place =>
    placeOn(draft, floorForCopy(draft, clip, floor, floorIdOf(clip.level, end)), transformPoint(end, moving(offset)))
  const placeIds = new Map<string | undefined, NamedPlace>()
  const places = picked('places', clip.level.places).map((named): Item => {
    const copy = { ...namedCopy('place', named, draft.places), at: place(named.at) }
    draft.places.push(copy)
    placeIds.set(named.id, copy)
    return { kind: 'places', id: copy.id }
  })
  /** A tie holds only to a place that is copied too. */
  const tied = (end: TiedPlace): TiedPlace => {
    const copy = placeIds.get(end.place)
    return copy ? tiedTo(copy) : place(end)
  }
  const doorIds = new Map<string, string>()
  const doors = picked('doors', clip.level.doors).map((door): Item => {
    const copy = { ...namedCopy('door', door, draft.doors), floor, shape: transformShape(door.shape, moving(offset)) }
    setOptional(copy, 'switch', door.switch && place(door.switch))
    setOptional(
      copy,
      'openedBy',
      door.openedBy?.filter((agent) => has(draft.agents, agent)),
    )
    draft.doors.push(copy)
    doorIds.set(door.id, copy.id)
    return { kind: 'doors', id: copy.id }
  })
  const links = picked('links', clip.level.links).map((link): Item => {
    const copy: Link = {
      ...namedCopy('link', link, draft.links),
      from: place(link.from),
      to: place(link.to),
    }
    const agents = link.agents?.filter((id) => has(draft.agents, id))
    setOptional(copy, 'agents', agents)
    draft.links.push(copy)
    return { kind: 'links', id: copy.id }
  })
  const routes = picked('routes', clip.level.routes).map((route): Item => {
    const copy: SavedRoute = {
      ...namedCopy('route', route, draft.routes),
      from: tied(route.from),
      to: tied(route.to),
    }
    for (const [from, to] of doorIds) if (copy.doors) copy.doors = withKeyReplaced(copy.doors, from, to)
    if (!has(draft.agents, route.agent)) delete copy.agent
    adoptAreas(draft, clip.level, [...(route.expect?.avoid ?? []), ...(route.expect?.via ?? [])])
    draft.routes.push(copy)
    return { kind: 'routes', id: copy.id }
  })
  const actorIds = new Map<string, string>()
  const actors = picked('actors', clip.level.actors).map((actor): Item => {
    const copy = namedCopy('actor', withPlaces(actor, tied), draft.actors)
    if (!has(draft.agents, actor.agent)) delete copy.agent
    if (draft.actors.some(({ player }) => player)) delete copy.player
    draft.actors.push(copy)
    actorIds.set(actor.id, copy.id)
    return { kind: 'actors', id: copy.id }
  })
  // One that was copied with its leader follows the copy.
  for (const id of actorIds.values()) {
    const copy = withId(draft.actors, id)
    const target = copy.goal?.type === 'follow' && actorIds.get(copy.goal.target ?? '')
    if (target) copy.goal = { ...copy.goal, type: 'follow', target }
  }
  if (actors.length > 0) releaseFollowers(draft)
  const pickups = picked('pickups', clip.level.pickups).map((pickup): Item => {
    const copy = { ...namedCopy('pickup', pickup, draft.pickups), at: place(pickup.at) }
    draft.pickups.push(copy)
    return { kind: 'pickups', id: copy.id }
  })
  if (routes.length > 0) forgetMissingDoors(draft)
  return [...places, ...doors, ...links, ...routes, ...actors, ...pickups]
}

/** Penalties' shapes and currents. */
function pasteFields(draft: Level, { level, items }: Clip, floorId: string, offset: Point): Item[] {
  const floor = withId(draft.floors, floorId)
  const moved = <Any extends Figure>(shape: Any): Any => transformShape(shape, moving(offset))
  return items.flatMap((item): Item[] => {
    if (item.kind === 'currents') {
      const currents = (floor.currents ??= [])
      const copy = namedCopy('current', currentOf(level, item) as Current, currents)
      currents.push({ ...copy, shape: moved(copy.shape) })
      return [{ kind: 'currents', floor: floorId, id: copy.id }]
    }
    if (item.kind !== 'penalties') return []
    const shape = moved(penaltyShapesOf(level, item)[item.index])
    setOptional(shape, 'erasures', shape.erasures?.map(moved))
    const { shapes } = ensurePenalty(floor, withId([...penaltiesOf(draft), ...penaltiesOf(level)], item.id))
    return [{ ...item, floor: floorId, index: shapes.push(shape) - 1 }]
  })
}

/** Adds copies to the chosen floor and selects them. Shapes go to `layer`, or to their own, or to the fitting one. */
export function pasteClip(editor: Editor, label: string, clip: Clip, offset: Point, layer?: string): void {
  const floor = chosenFloor(editor)
  const originals = inPaintOrder(
    clip.level,
    clip.items.filter((item) => item.kind === 'shape'),
  )
  const copies = originals.map((item) => {
    const shape = shapeOf(clip.level, item) as Shape
    const fitting = fittingLayerId(paintsOf(shape)[0] ?? ERASE)
    const erasures = erasuresOf(layerOf(clip.level, item).shapes, item.index)
    return {
      shape,
      erasures,
      target: openLayer(editor, layer ?? (has(floor.layers, item.layer) ? item.layer : fitting)),
    }
  })
  if (copies.some(({ target }) => !target)) return
  edit(editor, label, (draft) => {
    adoptAreas(draft, clip.level, [...new Set(copies.flatMap(({ shape }) => paintsOf(shape)))])
    const shapes = copies.flatMap(({ shape, erasures, target }) =>
      target
        ? [shape, ...erasures].map((each) => addShape(draft, target, transformShape(each, moving(offset))))[0]
        : [],
    )
    return [...shapes, ...pasteFields(draft, clip, floor.id, offset), ...pasteNamed(draft, clip, floor.id, offset)]
  })
}
