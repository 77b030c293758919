/**
 * An overlay that is painted pixel by pixel into cached tiles. Panning copies tiles, an edit repaints only its own
 * pixels, and after a zoom the earlier tiles stand in, stretched, while new ones are painted a few in each frame.
 */
import {
  coarsenRegion,
  intersectRegions,
  isEmptyRegion,
  NO_REGION,
  regionHolds,
  regionSize,
  scaleRegion,
  uniteRegions,
  type Region,
} from '../../shared/base/region'
import { createPicture, type Picture, type PictureFrame } from '../../shared/picture/picture'
import { perEditor, type Editor } from '../editor/editor'
import type { DrawnOverlay, Scene, TilePainter } from './overlay'
import type { Pen } from './pen'

/** In device pixels. */
const SIDE = 256
const DRAFT_SHRINK = 4
/** Tiles that are kept round the view, on each side. */
const SPARE = 2
/** Milliseconds of painting in a frame, for each overlay. */
const BUDGET = 3

interface Tile {
  column: number
  row: number
  canvas: OffscreenCanvas
  /** Pixels to repaint, counted from the level's corner. */
  stale: Region
}

/** The tiles of one zoom. */
interface Sheet {
  scale: number
  density: number
  tiles: Map<string, Tile>
}

const keyOf = (column: number, row: number): string => `${column},${row}`

function pixelsOfTile(column: number, row: number): Region {
  return { left: column * SIDE, top: row * SIDE, right: (column + 1) * SIDE, bottom: (row + 1) * SIDE }
}

function placesIn({ left, top, right, bottom }: Region): [column: number, row: number][] {
  const places: [number, number][] = []
  for (let row = top; row < bottom; row++) for (let column = left; column < right; column++) places.push([column, row])
  return places
}

function frameOf({ left, top, right, bottom }: Region, scale: number, density: number): PictureFrame {
  return { left, top, width: right - left, height: bottom - top, scale, density }
}

function toImageData({ pixels, width, height }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width, height)
}

/** Draws a part of the level from the tiles of another zoom, if they hold all of it. */
function stretchSheet(pen: Pen, sheet: Sheet, scale: number, part: Region): boolean {
  const factor = scale / sheet.scale
  const needed = coarsenRegion(scaleRegion(part, 1 / factor), SIDE)
  if (regionSize(needed) > sheet.tiles.size) return false
  const tiles = placesIn(needed).flatMap((place) => sheet.tiles.get(keyOf(...place)) ?? [])
  if (tiles.length < regionSize(needed) || tiles.some(({ stale }) => !isEmptyRegion(stale))) return false
  pen.save()
  pen.beginPath()
  pen.rect(part.left, part.top, part.right - part.left, part.bottom - part.top)
  pen.clip()
  const edge = (tile: number): number => Math.round(tile * SIDE * factor)
  for (const { canvas, column, row } of tiles) {
    pen.drawImage(canvas, edge(column), edge(row), edge(column + 1) - edge(column), edge(row + 1) - edge(row))
  }
  pen.restore()
  return true
}

function createTiles(
  editor: Editor,
  painter: TilePainter,
): Pick<DrawnOverlay, 'draw'> & { watch(redraw: () => void): () => void } {
  let sheet: Sheet | undefined
  /** The last sheet that filled the view. */
  let standIn: Sheet | undefined
  let look: readonly unknown[] = []
  let subject = ''
  let drafts: OffscreenCanvas | undefined
  let redraw = (): void => undefined

  function paintInto(canvas: OffscreenCanvas, frame: PictureFrame, scene: Scene, x: number, y: number): void {
    const picture = createPicture(frame)
    painter.paint(picture, scene)
    canvas.getContext('2d')?.putImageData(toImageData(picture), x, y)
  }

  function markStale(cells?: Region): void {
    for (const { tiles, scale } of [sheet, standIn].filter((each) => each !== undefined)) {
      for (const tile of tiles.values()) {
        const whole = pixelsOfTile(tile.column, tile.row)
        const part = cells ? intersectRegions(whole, scaleRegion(cells, scale, 2)) : whole
        if (!isEmptyRegion(part)) tile.stale = uniteRegions(tile.stale, part)
      }
    }
  }

  /** Paints for as long as the frame allows, edits first, and says whether that was all. */
  function catchUp({ tiles, scale, density }: Sheet, inView: Region, scene: Scene): boolean {
    const deadline = performance.now() + BUDGET
    const workIn = ([column, row]: [number, number]): Region =>
      tiles.get(keyOf(column, row))?.stale ?? pixelsOfTile(column, row)
    const waiting = placesIn(inView).filter((place) => !isEmptyRegion(workIn(place)))
    for (const [column, row] of waiting.sort((a, b) => regionSize(workIn(a)) - regionSize(workIn(b)))) {
      if (performance.now() > deadline) return false
      const part = workIn([column, row])
      const canvas = tiles.get(keyOf(column, row))?.canvas ?? new OffscreenCanvas(SIDE, SIDE)
      paintInto(canvas, frameOf(part, scale, density), scene, part.left - column * SIDE, part.top - row * SIDE)
      tiles.set(keyOf(column, row), { column, row, canvas, stale: NO_REGION })
    }
    return true
  }

  function drawDraft(pen: Pen, { scale }: Sheet, part: Region, scene: Scene): void {
    drafts ??= new OffscreenCanvas(SIDE / DRAFT_SHRINK, SIDE / DRAFT_SHRINK)
    paintInto(drafts, frameOf(scaleRegion(part, 1 / DRAFT_SHRINK), scale / DRAFT_SHRINK, 1 / DRAFT_SHRINK), scene, 0, 0)
    pen.drawImage(drafts, part.left, part.top, SIDE, SIDE)
  }

  function draw(pen: Pen, scene: Scene): void {
    const { corner, density, world } = scene
    const { columns, rows, cellSize } = world.grid
    const wanted = painter.look(scene)
    const shown = JSON.stringify([scene.floorIndex, world.grid])
    if (!wanted || shown !== subject) sheet = standIn = undefined
    if (!wanted) return
    if (wanted.length !== look.length || wanted.some((value, index) => value !== look[index])) markStale()
    look = wanted
    subject = shown

    const scale = scene.scale * cellSize * density
    const isZooming = sheet !== undefined && (sheet.scale !== scale || sheet.density !== density)
    if (!sheet || isZooming) sheet = { scale, density, tiles: new Map() }
    const view = {
      left: -corner.x,
      top: -corner.y,
      right: scene.width * density - corner.x,
      bottom: scene.height * density - corner.y,
    }
    const pixels = intersectRegions(view, scaleRegion({ left: 0, top: 0, right: columns, bottom: rows }, scale))
    if (isEmptyRegion(pixels)) return
    const inView = coarsenRegion(pixels, SIDE)
    const kept = scaleRegion(inView, 1, SPARE)
    for (const [key, { column, row }] of sheet.tiles) if (!regionHolds(kept, column, row)) sheet.tiles.delete(key)
    // Tiles of a zoom that is still changing would be thrown away in the next frame.
    if (!isZooming && catchUp(sheet, inView, scene)) standIn = sheet
    else redraw()

    pen.setTransform(1, 0, 0, 1, corner.x, corner.y)
    pen.imageSmoothingEnabled = false
    for (const [column, row] of placesIn(inView)) {
      const tile = sheet.tiles.get(keyOf(column, row))
      const whole = pixelsOfTile(column, row)
      if (tile) pen.drawImage(tile.canvas, whole.left, whole.top)
      else if (!standIn || !stretchSheet(pen, standIn, scale, intersectRegions(whole, pixels))) {
        drawDraft(pen, sheet, whole, scene)
      }
    }
  }

  return {
    draw,
    watch(request) {
      redraw = request
      // Cells may have changed while the map was not shown.
      markStale()
      return painter.watch(editor, (cells) => {
        markStale(cells)
        request()
      })
    },
  }
}

export function tiledOverlay(painter: TilePainter): DrawnOverlay {
  const tilesOf = perEditor((editor) => createTiles(editor, painter))
  return {
    id: painter.id,
    layer: 'ground',
    order: painter.order,
    painter,
    watch: (editor, redraw) => tilesOf(editor).watch(redraw),
    draw: (pen, scene) => tilesOf(scene.editor).draw(pen, scene),
  }
}
