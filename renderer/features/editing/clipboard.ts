/** Copies stay in the window, and outlive the level that they came from. */
import type { Point } from '../../../shared/base/geometry'
import { InputError } from '../../../shared/base/input-error'
import { withPlaces } from '../../../shared/level/actors'
import { ERASE } from '../../../shared/level/defaults'
import { releaseFollowers } from '../../../shared/level/edits/actors'
import { floorIdOf, placeOn } from '../../../shared/level/edits/floors'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import { fittingLayerId } from '../../../shared/level/edits/layers'
import { moving, transformPoint, transformShape } from '../../../shared/level/edits/transform'
import { erasuresOf } from '../../../shared/level/erasures'
import { paintsOf } from '../../../shared/level/references'
import type { Place, Shape } from '../../../shared/level/shape-types'
import type { Level, Link, SavedRoute } from '../../../shared/level/types'
import { lookOf } from '../../../shared/picture/palette'
import { floorsByHeight } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { layerOf } from '../../editor/edits/erasures'
import { inPaintOrder } from '../../editor/edits/items'
import { addShape, openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { shapeOf, type Item } from '../../editor/item'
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
const idForCopy = (kind: string, id: string, taken: readonly { id: string }[]): string =>
  has(taken, id) ? newId(kind, taken) : id

function pasteNamed(draft: Level, clip: Clip, floor: string, offset: Point): Item[] {
  const picked = <Thing extends { id: string }>(kind: Item['kind'], things: Thing[]): Thing[] =>
    things.filter(({ id }) => clip.items.some((item) => item.kind === kind && 'id' in item && item.id === id))
  const place = (end: Place): Place =>
    placeOn(draft, floorForCopy(draft, clip, floor, floorIdOf(clip.level, end)), transformPoint(end, moving(offset)))
  const doors = picked('doors', clip.level.doors).map((door): Item => {
    const id = idForCopy('door', door.id, draft.doors)
    const copy = { ...door, id, floor, shape: transformShape(door.shape, moving(offset)) }
    setOptional(copy, 'switch', door.switch && place(door.switch))
    setOptional(
      copy,
      'openedBy',
      door.openedBy?.filter((agent) => has(draft.agents, agent)),
    )
    draft.doors.push(copy)
    return { kind: 'doors', id }
  })
  const links = picked('links', clip.level.links).map((link): Item => {
    const copy: Link = {
      ...link,
      id: idForCopy('link', link.id, draft.links),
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
      ...route,
      id: idForCopy('route', route.id, draft.routes),
      from: place(route.from),
      to: place(route.to),
    }
    if (!has(draft.agents, route.agent)) delete copy.agent
    adoptAreas(draft, clip.level, route.expect?.avoid ?? [])
    draft.routes.push(copy)
    return { kind: 'routes', id: copy.id }
  })
  const actorIds = new Map<string, string>()
  const actors = picked('actors', clip.level.actors).map((actor): Item => {
    const copy = { ...withPlaces(actor, place), id: idForCopy('actor', actor.id, draft.actors) }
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
    const id = idForCopy('pickup', pickup.id, draft.pickups)
    draft.pickups.push({ ...pickup, id, at: place(pickup.at) })
    return { kind: 'pickups', id }
  })
  return [...doors, ...links, ...routes, ...actors, ...pickups]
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
    return [...shapes, ...pasteNamed(draft, clip, floor.id, offset)]
  })
}
