import { distance, type Point } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { toCellPoint, toCells } from '../../shared/level/grid'
import type { Place } from '../../shared/level/shape-types'
import type { Agent } from '../../shared/level/types'
import type { RoutePoint } from '../../shared/route/types'
import { heightAt } from '../../shared/surface/heights'
import type { Editor } from '../editor/editor'
import type { Marker } from '../tools/markers'
import type { Scene } from './overlay'

/** What features show in the 3D view, as plain data in world units. */
export interface SpacePoint extends Point {
  z: number
}

export interface SpaceLine {
  /** The line is traced again only when this is another object. */
  source: object
  /** x, y and z of both ends of each piece. */
  trace: () => ArrayLike<number>
  colour: string
  /** In CSS pixels. */
  width: number
  /** It shows faintly through whatever hides it. */
  showsThrough?: true
}

/** A dot of one size at any distance, which nothing hides. */
export interface SpacePin {
  at: Place
  colour: string
  /** Who stands, or floats, there. */
  agent?: Agent
  isHollow?: boolean
  label?: string
  /** What the pointer takes hold of there. */
  marker?: Marker
}

export interface SpaceBody {
  at: Place
  agent: Agent
  colour: string
}

export interface SpaceMarks {
  lines?: readonly SpaceLine[]
  pins?: readonly SpacePin[]
  bodies?: readonly SpaceBody[]
  /** Thin lines that follow the pointer. They are drawn over the view, and so cost no frame of it. */
  outlines?: readonly (readonly SpacePoint[])[]
}

export interface SpaceOverlay {
  /** Subscribes to changes that the editor does not announce, and gives the function that unsubscribes. */
  watch?: (editor: Editor, redraw: () => void) => () => void
  marks: (scene: Scene) => SpaceMarks
}

/** One that floats is never below the sea. */
export function onGround({ level, world }: Pick<Scene, 'level' | 'world'>, place: Place, agent?: Agent): SpacePoint {
  const floor = floorIdOf(level, place)
  const surface = world.surfaces.find(({ id }) => id === floor) ?? world.surfaces[0]
  const { x, y } = toCellPoint(world.grid, place)
  return { x: place.x, y: place.y, z: heightAt(surface, x, y, agent?.floats ? surface.seaLevel : undefined) }
}

export function piecesOf(points: readonly SpacePoint[]): number[] {
  return points.slice(1).flatMap(({ x, y, z }, at) => [points[at].x, points[at].y, points[at].z, x, y, z])
}

/** A bow from one floor's ground to another's. */
export function arcBetween(scene: Scene, from: Place, to: Place): SpacePoint[] {
  const [a, b] = [onGround(scene, from), onGround(scene, to)]
  const rise = (distance(a, b) + Math.abs(a.z - b.z)) / 4
  return Array.from({ length: 17 }, (_, step) => {
    const share = step / 16
    const z = a.z + (b.z - a.z) * share + 4 * rise * share * (1 - share)
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z }
  })
}

/** A line that follows the ground between its points, and leaps along a link. */
export function drape(scene: Scene, points: readonly (Place & { link?: string })[], agent?: Agent): SpacePoint[] {
  return points.flatMap((from, at) => {
    const to = points.at(at + 1)
    if (!to || (from.floor !== to.floor && from.link === undefined)) return onGround(scene, from, agent)
    if (from.link !== undefined) return arcBetween(scene, from, to)
    const steps = Math.max(1, Math.ceil(toCells(scene.level, distance(from, to))))
    return Array.from({ length: steps }, (_, step) => {
      const share = step / steps
      return onGround(
        scene,
        { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, floor: from.floor },
        agent,
      )
    })
  })
}

export function routeInSpace(
  scene: Scene,
  points: readonly RoutePoint[],
  colour: string,
  width: number,
  agent?: Agent,
): SpaceLine {
  return { source: points, trace: () => piecesOf(drape(scene, points, agent)), colour, width, showsThrough: true }
}
