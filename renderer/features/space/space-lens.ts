/** What the pointer is on in the 3D view, and how it moves the camera. */
import { Raycaster, Vector2, type Group, type PerspectiveCamera } from 'three'
import type { Point } from '../../../shared/base/geometry'
import { floorIdOf } from '../../../shared/level/edits/floors'
import type { Lens } from '../../canvas/lens'
import { sceneOf, type Scene } from '../../canvas/overlay'
import type { SpacePoint } from '../../canvas/space-marks'
import { chooseFloor } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { isToolBusy, keepsToFloor } from '../../tools/active-tool'
import { isCutAway } from './cut-away'
import type { Cutter } from './cutter'
import { dollyBy, orbitBy, slideBy } from './orbit'
import { groundAlong } from './picking'
import { pinAt, type ShownPin } from './pins'
import { shownFloors } from './shown-ground'
import { fromSpace } from './space'

export interface Picked {
  camera: PerspectiveCamera
  solids: Group
  cutter: Cutter
  pins(): readonly ShownPin[]
}

interface Hit {
  point: SpacePoint
  /** None on a wall or a roof. */
  floor?: string
  /** In cells from the camera. */
  away: number
}

/** In cells: ground this near behind the scene's own triangle is that triangle. */
const SAME_SURFACE = 4

/** With `keepsFloor`, the chosen floor is found even behind other things. */
function hitAt(
  scene: Scene,
  { camera, solids, cutter: { cut } }: Picked,
  at: Point,
  keepsFloor: boolean,
): Hit | undefined {
  const caster = new Raycaster()
  caster.setFromCamera(new Vector2((2 * at.x) / scene.width - 1, 1 - (2 * at.y) / scene.height), camera)
  const hitOf = (away: number, floor?: string): Hit => ({
    point: fromSpace(scene.world.grid, caster.ray.at(away, camera.position.clone())),
    floor,
    away,
  })
  const grounds = shownFloors(scene).flatMap((floor) => {
    const away = groundAlong(caster.ray, floor, floor.surface.scene && cut)
    return away === undefined ? [] : hitOf(away, floor.surface.id)
  })
  // Of floors that meet at one height, the chosen one is taken.
  const rank = ({ away, floor }: Hit): number => away - (floor !== scene.floor.id ? 0 : keepsFloor ? Infinity : 0.01)
  const ground = grounds.sort((a, b) => rank(a) - rank(b)).at(0)
  if (keepsFloor && ground?.floor === scene.floor.id) return ground
  const solid = caster.intersectObject(solids).find(({ point }) => !isCutAway(cut, point.x, point.z, point.y))
  return solid && solid.distance < (ground?.away ?? Infinity) - SAME_SURFACE ? hitOf(solid.distance) : ground
}

export function spaceLens(editor: Editor, picked: Picked): Lens {
  return {
    look(at, { isPress, wantsGrip }) {
      const scene = sceneOf(editor)
      const pin = wantsGrip ? pinAt(picked.pins(), at, scene.tool) : undefined
      const hit = hitAt(scene, picked, at, keepsToFloor(editor))
      const point = pin?.at ?? hit?.point
      const floor = pin ? floorIdOf(scene.level, pin.at) : hit?.floor
      if (!point || floor === undefined) return undefined
      if ((isPress || isToolBusy(editor)) && !keepsToFloor(editor)) chooseFloor(editor, floor)
      const pixel = hit
        ? (hit.away * scene.level.cellSize * 2 * Math.tan((picked.camera.fov * Math.PI) / 360)) / scene.height
        : 1 / scene.scale
      return { point: { x: point.x, y: point.y }, floor, pixel, grip: pin?.marker?.grip }
    },
    drag: (across, down, shift) => (shift ? slideBy : orbitBy)(editor, across, down),
    zoom: (factor, at) => dollyBy(editor, factor, hitAt(sceneOf(editor), picked, at, false)?.point),
  }
}
