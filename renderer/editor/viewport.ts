/** Where the level lies on the canvas, and the ways to move it. */
import type { Box, Point } from '../../shared/base/geometry'
import type { Finding } from '../../shared/checks/finding'
import { floorIdOf } from '../../shared/level/edits/floors'
import { cellsBox } from '../../shared/level/edits/resize'
import { centreOf } from '../../shared/level/edits/transform'
import type { Place } from '../../shared/level/shape-types'
import { chooseFloor } from './choices'
import type { Editor } from './editor'
import type { Camera } from './state'

/** In CSS pixels. */
const PADDING = 28
const LARGEST_CELL = 256
const CELL_AFTER_JUMP = 6

export interface Viewport {
  /** The canvas, in CSS pixels. */
  width: number
  height: number
  /** CSS pixels to a world unit. */
  scale: number
  /** Device pixels to a CSS pixel. */
  density: number
  /** The level's top left corner in whole device pixels, so that cached tiles are copied without blur. */
  corner: Point
  toScreen: (point: Point) => Point
  toWorld: (point: Point) => Point
}

function cameraOn(editor: Editor, box: Box): Camera {
  const { width, height } = editor.camera.getState()
  const room = (pixels: number): number => Math.max(PADDING, pixels - 2 * PADDING)
  const scale = Math.min(room(width) / box.width, room(height) / box.height, LARGEST_CELL / editor.level.cellSize)
  return { ...centreOf(box), scale }
}

const fittedCamera = (editor: Editor): Camera => cameraOn(editor, cellsBox(editor.level))

function limitScale(editor: Editor, scale: number): number {
  return Math.min(LARGEST_CELL / editor.level.cellSize, Math.max(fittedCamera(editor).scale / 4, scale))
}

function currentCamera(editor: Editor): Camera {
  const { camera } = editor.camera.getState()
  return camera ? { ...camera, scale: limitScale(editor, camera.scale) } : fittedCamera(editor)
}

export function currentViewport(editor: Editor): Viewport {
  const { width, height, density } = editor.camera.getState()
  const { origin } = editor.level
  const { x, y, scale } = currentCamera(editor)
  const corner = {
    x: Math.round((width / 2 + (origin.x - x) * scale) * density),
    y: Math.round((height / 2 + (origin.y - y) * scale) * density),
  }
  const left = corner.x / density
  const top = corner.y / density
  return {
    width,
    height,
    scale,
    density,
    corner,
    toScreen: (point) => ({ x: left + (point.x - origin.x) * scale, y: top + (point.y - origin.y) * scale }),
    toWorld: (point) => ({ x: origin.x + (point.x - left) / scale, y: origin.y + (point.y - top) / scale }),
  }
}

/** Moves the level by CSS pixels. */
export function panBy(editor: Editor, across: number, down: number): void {
  const { x, y, scale } = currentCamera(editor)
  editor.camera.setState({ camera: { x: x - across / scale, y: y - down / scale, scale } })
}

/** `fixed` is the world point that stays where it is: the middle of the canvas unless given. */
export function zoomBy(editor: Editor, factor: number, fixed?: Point): void {
  const camera = currentCamera(editor)
  const scale = limitScale(editor, camera.scale * factor)
  const { x, y } = fixed ?? camera
  const share = camera.scale / scale
  editor.camera.setState({ camera: { x: x + (camera.x - x) * share, y: y + (camera.y - y) * share, scale } })
}

/** Without a box, fits the level and keeps it fitted. */
export function fitView(editor: Editor, box?: Box): void {
  editor.camera.setState({ camera: box && cameraOn(editor, box) })
}

/** Shows a place: goes to its floor, centres it near enough to see cells, and rings it until the next click. */
export function jumpTo(editor: Editor, place: Place, finding?: Finding): void {
  const { level } = editor
  const { x, y } = place
  chooseFloor(editor, floorIdOf(level, place))
  editor.camera.setState({
    camera: { x, y, scale: Math.max(currentCamera(editor).scale, CELL_AFTER_JUMP / level.cellSize) },
  })
  editor.camera.setState({ ringed: { at: place, finding } })
}
