/** The 3D camera. It looks at the middle of the map, from as far as the map's zoom says, so that every camera command moves both. */
import { Vector3, type PerspectiveCamera } from 'three'
import { heightRange } from '../../../shared/surface/heights'
import { sceneOf, type Scene } from '../../canvas/overlay'
import { onGround, type SpacePoint } from '../../canvas/space-marks'
import { shownWorld } from '../../editor/cells'
import { editorStore, type Editor } from '../../editor/editor'
import { currentViewport, panBy, zoomBy } from '../../editor/viewport'
import { toSpace } from './space'

interface Orbit {
  /** In radians: round from the south, and up from the horizon. */
  turn: number
  tilt: number
  /** The world height that it looks at. None until the camera moves, for the middle of the floor's heights. */
  height?: number
}

const orbitOf = editorStore<Orbit>({ turn: 0.45, tilt: 0.7 })

const FIELD_OF_VIEW = 40
/** Things are a little smaller than on the map, so that a level that fits there fits here when it is turned. */
const SHRINK = 0.85
const RADIANS_PER_PIXEL = 0.006

const middles = new WeakMap<object, number>()

function heightOf(editor: Editor): number {
  const [surface] = shownWorld(editor).surfaces
  const key = surface.heights ?? surface
  if (!middles.has(key)) {
    const { min, max } = heightRange(surface)
    middles.set(key, (min + max) / 2)
  }
  return orbitOf(editor).getState().height ?? (middles.get(key) as number)
}

/** Gives the pixels that a cell takes at a distance of one. */
export function aimCamera(camera: PerspectiveCamera, scene: Scene): number {
  const {
    editor,
    width,
    height,
    scale,
    toWorld,
    world: { grid },
  } = scene
  const { turn, tilt } = orbitOf(editor).getState()
  const focus = height / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360)
  const away = focus / (SHRINK * scale * grid.cellSize)
  const target = toSpace(grid, { ...toWorld({ x: width / 2, y: height / 2 }), z: heightOf(editor) })
  const far = 4 * (away + grid.columns + grid.rows)
  Object.assign(camera, { fov: FIELD_OF_VIEW, aspect: width / height, near: away / 20, far })
  camera.position.copy(new Vector3().setFromSphericalCoords(away, Math.PI / 2 - tilt, turn).add(target))
  camera.lookAt(target)
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld()
  return focus
}

export function orbitBy(editor: Editor, across: number, down: number): void {
  orbitOf(editor).setState(({ turn, tilt }) => ({
    turn: turn - across * RADIANS_PER_PIXEL,
    tilt: Math.min(1.56, Math.max(-0.3, tilt + down * RADIANS_PER_PIXEL)),
  }))
}

/** Moves the level along the ground, by pixels of the view. */
export function slideBy(editor: Editor, across: number, down: number): void {
  const { turn, tilt } = orbitOf(editor).getState()
  const [right, near] = [across / SHRINK, down / SHRINK / Math.max(0.3, Math.sin(tilt))]
  panBy(editor, right * Math.cos(turn) + near * Math.sin(turn), near * Math.cos(turn) - right * Math.sin(turn))
}

/** `fixed` stays where it is in the view. */
export function dollyBy(editor: Editor, factor: number, fixed?: SpacePoint): void {
  const [before, height] = [currentViewport(editor).scale, heightOf(editor)]
  zoomBy(editor, factor, fixed)
  if (fixed)
    orbitOf(editor).setState({ height: fixed.z + ((height - fixed.z) * before) / currentViewport(editor).scale })
}

/** When the map is fitted or jumps to a place, the camera's height follows. Gives the function that stops. */
export function followMap(editor: Editor): () => void {
  return editor.camera.subscribe(({ camera, ringed }, before) => {
    if (!camera && before.camera) orbitOf(editor).setState({ height: undefined })
    if (ringed && ringed !== before.ringed) orbitOf(editor).setState({ height: onGround(sceneOf(editor), ringed.at).z })
  })
}
