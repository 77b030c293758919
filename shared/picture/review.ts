/** One floor with its doors, links and tested routes, as `navpaint render` draws it. */
import type { Box, Point } from '../base/geometry'
import { testRoute } from '../checks/route-test'
import { colourAt, opacityAt, type Image } from '../formats/image/image'
import { floorIdOf, showsOn } from '../level/edits/floors'
import { levelBox } from '../level/edits/resize'
import { toCellPoint, toCells } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { SavedRoute } from '../level/types'
import { solveRoute } from '../world/find-path'
import type { LevelWorld } from '../world/level-world'
import { withDoors, type WorldDoor } from '../world/world'
import { drawBorrowed, drawBridge, drawCells, drawOtherFloor } from './cells'
import { arrowsIn, chevronOf } from './current-arrows'
import { circlePoints, drawLine } from './marks'
import { paletteOf, penaltyColour } from './palette'
import { drawPenalty } from './penalties'
import { blend, colourOf, createPicture, pixelsOf, WHITE, type Colour, type Picture } from './picture'
import { drawShading } from './relief'
import { sampleCells } from './samples'

const CASING = colourOf('#0c0e12')
const PASSED = colourOf('#ffffff')
const FAILED = colourOf('#ff5d52')
const LINK = colourOf('#c9a2ff')
const PLACE = colourOf('#ffe9b8')
const OPEN_DOOR = colourOf('#63d297')
const CLOSED_DOOR = colourOf('#f2994a')
/** The opacity of what is on another floor. */
const FAINT = 0.4

/** Draws a line through places, with a dark edge. */
type Pen = (places: readonly Place[], width: number, colour: Colour) => void

function drawImage(picture: Picture, { grid }: LevelWorld, image: Image, box: Box): void {
  const { pixels, width, height, scale } = picture
  const corner = toCellPoint(grid, box)
  const positions = (count: number, start: number, length: number, samples: number): number[] =>
    Array.from({ length: count }, (_, pixel) => (((pixel + 0.5) / scale - start) / toCells(grid, length)) * samples)
  const xs = positions(width, corner.x, box.width, image.columns)
  const ys = positions(height, corner.y, box.height, image.rows)
  for (const [row, y] of ys.entries()) {
    for (let column = 0; column < width && y >= 0 && y < image.rows; column++) {
      if (xs[column] < 0 || xs[column] >= image.columns) continue
      const sample = Math.floor(y) * image.columns + Math.floor(xs[column])
      const rgb = colourAt(image, sample)
      const colour = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16)
      pixels[row * width + column] = (Math.round(255 * opacityAt(image, sample)) << 24) | colour
    }
  }
}

function drawDoor(picture: Picture, { cover: { spans }, open }: WorldDoor): void {
  for (let at = 0; at < spans.length; at += 3) {
    const block = pixelsOf(picture, {
      top: spans[at],
      bottom: spans[at] + 1,
      left: spans[at + 1],
      right: spans[at + 2],
    })
    for (let y = block.top; y < block.bottom; y++) {
      for (let x = block.left; x < block.right; x++) {
        blend(picture.pixels, y * picture.width + x, open ? OPEN_DOOR : CLOSED_DOOR, open ? 110 : 230)
      }
    }
  }
}

function drawRoute(world: LevelWorld, saved: SavedRoute, pen: Pen, ringRadius: number): void {
  const result = withDoors(world, saved.doors, () => solveRoute(world, saved))
  const { passed, failures } = testRoute(world, saved, true, result)
  const colour = passed ? PASSED : FAILED
  const { points } = result.route
  let start = 0
  points.forEach((point, index) => {
    if (point.link === undefined && points[index + 1]?.floor === point.floor) return
    pen(points.slice(start, index + 1), 2.5, colour)
    start = index + 1
  })
  for (const end of [saved.from, saved.to]) pen([end], 10, colour)
  pen([saved.from], 3, CASING)
  for (const { at } of failures) {
    const ring = circlePoints(at, ringRadius).map((point) => ({ ...point, floor: at.floor }))
    pen(ring, 2.5, FAILED)
  }
}

/** `longestSide` is in pixels. `image` is the floor's terrain image, if it has one that can be read. */
export function drawReview(world: LevelWorld, floorIndex: number, longestSide: number, image?: Image): Picture {
  const { level, grid, surfaces } = world
  const [floor, surface] = [level.floors[floorIndex], surfaces[floorIndex]]
  const scale = longestSide / Math.max(grid.columns, grid.rows)
  const [width, height] = [grid.columns, grid.rows].map((cells) => Math.max(1, Math.round(cells * scale)))
  const picture = createPicture({ left: 0, top: 0, width, height, scale, density: 1 })
  const palette = paletteOf(level.areas)
  if (image) drawImage(picture, world, image, floor.background?.box ?? levelBox(level))
  drawCells(picture, surface, palette, floor.background?.opacity)
  if (!(image && floor.background?.fromScene)) drawShading(picture, surface)
  if (surface.scene) drawBorrowed(picture, surface)
  for (const field of surface.penalties)
    drawPenalty(picture, surface, field, 1, colourOf(penaltyColour(level, field.id)), true)
  surfaces.forEach((other, index) => {
    if (other === surface) return
    if (level.floors[index].bridge) drawBridge(picture, sampleCells(picture, other), palette)
    else drawOtherFloor(picture, other, surface, palette)
  })
  for (const door of world.doors) if (door.floor === floorIndex) drawDoor(picture, door)

  const toPixel = (place: Place): Point => {
    const { x, y } = toCellPoint(grid, place)
    return { x: x * scale, y: y * scale }
  }
  const pen: Pen = (places, lineWidth, colour) => {
    const opacity = places.some((place) => showsOn(level, floor.id, floorIdOf(level, place))) ? 1 : FAINT
    drawLine(picture, places.map(toPixel), lineWidth + 2, CASING, 0.8 * opacity)
    drawLine(picture, places.map(toPixel), lineWidth, colour, opacity)
  }
  const pixel = grid.cellSize / scale
  for (const { at, current } of arrowsIn(surface, floor.currents ?? [], 28 * pixel, levelBox(level))) {
    drawLine(picture, chevronOf(at, current, 5 * pixel).map(toPixel), current.oneWay ? 3 : 1.5, WHITE, 0.8)
  }
  for (const { at } of level.places) pen([at], 9, PLACE)
  for (const { from, to } of level.links) {
    pen([from, to], 1.5, LINK)
    for (const end of [from, to]) pen([end], 7, LINK)
  }
  for (const route of level.routes) drawRoute(world, route, pen, (14 / scale) * grid.cellSize)
  return picture
}
