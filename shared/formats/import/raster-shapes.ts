import { BARRIER } from '../../level/defaults'
import type { BoxOutline, Paint, Shape } from '../../level/shape-types'
import { EMPTY_TILE, writeTileRow } from '../../level/tile-rows'
import type { Raster } from './source'
import { tidy, type Matrix } from './transform'

const USUAL_KEYS = new Map(Object.entries({ [BARRIER]: '#', ground: '_', water: '~', road: '=', mud: '%' }))
const FIRST_SPARE_KEY = 0x100

/** A raster under a map that only moves, scales and flips it. */
export function placeRaster(raster: Raster, [scaleX, , , scaleY, x, y]: Matrix): Raster {
  const { rows, tileHeight, codeAt } = raster
  return {
    ...raster,
    x: tidy(raster.x * scaleX + x),
    y: tidy((scaleY < 0 ? raster.y + rows * tileHeight : raster.y) * scaleY + y),
    tileWidth: tidy(raster.tileWidth * scaleX),
    tileHeight: tidy(tileHeight * Math.abs(scaleY)),
    codeAt: scaleY < 0 ? (column, row) => codeAt(column, rows - 1 - row) : codeAt,
  }
}

function* squareTiles({ x, y, tileWidth, columns, rows, paints, codeAt }: Raster): Generator<Shape> {
  const legend: Record<string, Paint> = {}
  const distinct = [...new Set(paints)]
  const keys = paints.map((paint) => {
    if (paint === undefined) return EMPTY_TILE
    const key = USUAL_KEYS.get(paint) ?? String.fromCodePoint(FIRST_SPARE_KEY + distinct.indexOf(paint))
    legend[key] = paint
    return key
  })
  const lines = Array.from({ length: rows }, (_, row) => writeTileRow(columns, (column) => keys[codeAt(column, row)]))
  while (lines.at(-1) === '') lines.pop()
  if (lines.length > 0) yield { type: 'tiles', x, y, tileSize: tileWidth, legend, rows: lines }
}

/** A `tiles` shape holds only squares, so oblong tiles become a rectangle for each run, joined down the rows. */
function* oblongTiles({ x, y, tileWidth, tileHeight, columns, rows, paints, codeAt }: Raster): Generator<Shape> {
  let above = new Map<string, BoxOutline & { paint: Paint }>()
  for (let row = 0; row < rows; row++) {
    const current: typeof above = new Map()
    for (let start = 0, end = 1; start < columns; start = end++) {
      const paint = paints[codeAt(start, row)]
      while (end < columns && paints[codeAt(end, row)] === paint) end++
      if (paint === undefined) continue
      const key = `${start} ${end} ${paint}`
      const sides = { x: tidy(x + start * tileWidth), y: tidy(y + row * tileHeight), height: 0 }
      const rect = above.get(key) ?? { type: 'rect', paint, ...sides, width: tidy((end - start) * tileWidth) }
      rect.height = tidy(y + (row + 1) * tileHeight - rect.y)
      above.delete(key)
      current.set(key, rect)
    }
    yield* above.values()
    above = current
  }
  yield* above.values()
}

/** The shapes for those of the raster's paints that `keep` accepts. */
export function rasterShapes(raster: Raster, keep: (paint: Paint) => boolean): Iterable<Shape> {
  const paints = raster.paints.map((paint) => (paint !== undefined && keep(paint) ? paint : undefined))
  if (paints.every((paint) => paint === undefined)) return []
  return (raster.tileWidth === raster.tileHeight ? squareTiles : oblongTiles)({ ...raster, paints })
}
