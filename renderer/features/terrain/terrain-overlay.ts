/** The chosen floor: its image, cells and relief, and where the chosen agent cannot stand. */
import { growRegion, isEmptyRegion } from '../../../shared/base/region'
import { backgroundKey, penaltyWeight } from '../../../shared/level/defaults'
import { levelBox } from '../../../shared/level/edits/resize'
import { toCellPoint, toCells, wholeRegion } from '../../../shared/level/grid'
import { drawMargin, drawSteep, marginShows } from '../../../shared/picture/blocked-ground'
import { drawBorrowed, drawBridge, drawCells, drawGrid, drawOtherFloor } from '../../../shared/picture/cells'
import { lookOf, paletteOf, penaltyColour } from '../../../shared/picture/palette'
import { drawPenalty } from '../../../shared/picture/penalties'
import { colourOf, pixelsOf, type Picture } from '../../../shared/picture/picture'
import { drawContours, drawShading } from '../../../shared/picture/relief'
import { sampleCells, sampleShapes, showsOutlines } from '../../../shared/picture/samples'
import { groundLimitsOf } from '../../../shared/surface/walker'
import type { PaintedFloor } from '../../../shared/world/painted-floor'
import { walkerOf } from '../../../shared/world/world'
import type { Scene } from '../../canvas/overlay'
import { tiledOverlay } from '../../canvas/tiled-overlay'
import { onCellsChanged } from '../../editor/cells'
import { chosenAgent } from '../../editor/view'
import { isOn, OTHER_FLOORS, PENALTIES, type ViewSwitch } from '../../editor/view-state'

export const SHADING: ViewSwitch = { key: 'showShading', label: 'Hill shading', isOnAtFirst: true }
export const CONTOURS: ViewSwitch = { key: 'showContours', label: 'Contours' }
export const STEEP: ViewSwitch = { key: 'showSteep', label: 'Ground that is too steep', isOnAtFirst: true }
export const MARGIN: ViewSwitch = { key: 'showMargin', label: 'Margin from walls', isOnAtFirst: true }
export const GRID: ViewSwitch = { key: 'showGrid', label: 'Cell grid', isOnAtFirst: true }

export const BAKED_CELLS: ViewSwitch = { key: 'showBakedCells', label: 'Baked cells' }

let scratch: OffscreenCanvas | undefined

const IGNORED_WEIGHT = 0.15

function imageOf({ editor, floor }: Scene): ImageBitmap | undefined {
  return editor.images.getState().backgrounds.get(backgroundKey(floor) ?? '')
}

function drawImage(picture: Picture, { level, floor, world }: Scene, image: ImageBitmap): void {
  const { width, height, scale } = picture
  if (!scratch || scratch.width < width || scratch.height < height)
    scratch = new OffscreenCanvas(Math.max(width, scratch?.width ?? 0), Math.max(height, scratch?.height ?? 0))
  const context = scratch.getContext('2d', { willReadFrequently: true })
  if (!context) return
  const box = floor.background?.box ?? levelBox(level)
  const { x, y } = toCellPoint(level, box)
  const [columns, rows] = [toCells(level, box.width), toCells(level, box.height)]
  context.clearRect(0, 0, width, height)
  // An image with a pixel for each cell is a map of them, and keeps its hard edges.
  context.imageSmoothingEnabled = image.width > columns || scale < 1
  context.drawImage(image, x * scale - picture.left, y * scale - picture.top, columns * scale, rows * scale)
  const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer)
  // The image ends where the level does.
  const { right, bottom } = pixelsOf(picture, wholeRegion(world.grid))
  for (let row = 0; row < bottom; row++)
    picture.pixels.set(pixels.subarray(row * width, row * width + right), row * width)
}

function paint(picture: Picture, scene: Scene): void {
  const { level, view, floor, floorIndex, agent, world } = scene
  const surface = world.surfaces[floorIndex]
  const palette = paletteOf(level.areas)
  const image = imageOf(scene)
  if (image) drawImage(picture, scene, image)
  const isClean = showsOutlines(picture) && !surface.scene && !isOn(view, BAKED_CELLS)
  const sample = (painted: PaintedFloor): Uint8Array =>
    isClean ? sampleShapes(picture, painted, level.areas) : sampleCells(picture, painted.surface)
  const values = sample(world.painted[floorIndex])
  drawCells(picture, surface, palette, floor.background?.opacity, values)
  if (isOn(view, SHADING) && !scene.isDraped && !(image && floor.background?.fromScene)) drawShading(picture, surface)
  if (isOn(view, CONTOURS)) drawContours(picture, surface)
  if (isOn(view, STEEP)) drawSteep(picture, groundLimitsOf(surface, agent, level.areas))
  if (isOn(view, MARGIN) && marginShows(toCells(level, agent.radius), picture.scale)) {
    drawMargin(picture, walkerOf(world, agent.id, floorIndex), isClean ? values : undefined)
  }
  for (const field of isOn(view, PENALTIES) ? surface.penalties : []) {
    // One that the agent ignores still shows faintly, so that it can be painted.
    const weight = penaltyWeight(agent, field.id) || IGNORED_WEIGHT
    drawPenalty(picture, surface, field, weight, colourOf(penaltyColour(level, field.id)), isClean)
  }
  for (const other of isOn(view, OTHER_FLOORS) && !scene.isDraped ? world.painted : []) {
    if (other.surface === surface || isEmptyRegion(pixelsOf(picture, other.surface.extent))) continue
    if (other.floor.bridge) drawBridge(picture, sample(other), palette)
    else drawOtherFloor(picture, other.surface, surface, palette)
  }
  if (surface.scene && !scene.isDraped) drawBorrowed(picture, surface)
  if (isOn(view, GRID) && !isClean && !scene.isDraped) drawGrid(picture, surface)
}

export const terrainOverlay = tiledOverlay({
  id: 'terrain',
  order: 10,
  isForAnyFloor: true,
  paint,
  look(scene) {
    const { level, view, floor, agent } = scene
    const limits = [
      agent.radius,
      agent.maxSlope,
      agent.maxDepth,
      agent.floats,
      agent.forbidden,
      agent.penalties,
      agent.height,
      agent.step,
    ]
    const ground = level.areas.map((area, index) => [lookOf(area, index), area.anySlope, area.depth])
    const washes = (floor.penalties ?? []).map(({ id }) => penaltyColour(level, id))
    const switches = [SHADING, CONTOURS, OTHER_FLOORS, STEEP, MARGIN, GRID, BAKED_CELLS, PENALTIES].map((each) =>
      isOn(view, each),
    )
    return [
      imageOf(scene),
      floor.background,
      JSON.stringify([ground, washes, limits, switches, level.floors.map(({ bridge }) => bridge)]),
    ]
  },
  watch: (editor, changed) =>
    onCellsChanged(editor, (_, cells) => {
      const { level } = editor
      changed(growRegion(cells, Math.ceil(toCells(level, chosenAgent(editor).radius)) + 1))
    }),
})
