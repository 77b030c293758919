/** Where the level lies on the canvas, and the ways to move it. */
import type { Box, Point } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { cellsBox } from '../../shared/level/edits/resize'
import { centreOf } from '../../shared/level/edits/transform'
import type { Place } from '../../shared/level/types'
import { useCamera, type Camera } from '../document/camera'
import { chooseFloor } from '../document/follow'
import { usePointer } from '../document/pointer'
import { currentLevel } from '../document/store'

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

function cameraOn(box: Box): Camera {
  const { width, height } = useCamera.getState()
  const room = (pixels: number): number => Math.max(PADDING, pixels - 2 * PADDING)
  const scale = Math.min(room(width) / box.width, room(height) / box.height, LARGEST_CELL / currentLevel().cellSize)
  return { ...centreOf(box), scale }
}

const fittedCamera = (): Camera => cameraOn(cellsBox(currentLevel()))

function limitScale(scale: number): number {
  return Math.min(LARGEST_CELL / currentLevel().cellSize, Math.max(fittedCamera().scale / 4, scale))
}

function currentCamera(): Camera {
  const { camera } = useCamera.getState()
  return camera ? { ...camera, scale: limitScale(camera.scale) } : fittedCamera()
}

export function currentViewport(): Viewport {
  const { width, height, density } = useCamera.getState()
  const { origin } = currentLevel()
  const { x, y, scale } = currentCamera()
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
export function panBy(across: number, down: number): void {
  const { x, y, scale } = currentCamera()
  useCamera.setState({ camera: { x: x - across / scale, y: y - down / scale, scale } })
}

/** `fixed` is the world point that stays where it is: the middle of the canvas unless given. */
export function zoomBy(factor: number, fixed?: Point): void {
  const camera = currentCamera()
  const scale = limitScale(camera.scale * factor)
  const { x, y } = fixed ?? camera
  const share = camera.scale / scale
  useCamera.setState({ camera: { x: x + (camera.x - x) * share, y: y + (camera.y - y) * share, scale } })
}

/** Without a box, fits the level and keeps it fitted. */
export function fitView(box?: Box): void {
  useCamera.setState({ camera: box && cameraOn(box) })
}

/** Shows a place: goes to its floor, centres it near enough to see cells, and rings it until the next click. */
export function jumpTo(place: Place): void {
  const level = currentLevel()
  const { x, y } = place
  chooseFloor(floorIdOf(level, place))
  useCamera.setState({ camera: { x, y, scale: Math.max(currentCamera().scale, CELL_AFTER_JUMP / level.cellSize) } })
  usePointer.setState({ ringed: place })
}
