import type { Box } from '../../../shared/base/geometry'
import type { Mapping, Raster, Source } from '../../../shared/formats/import/source'
import type { TileChart } from '../../../shared/protocol/importing'

const MOST_ACROSS = 512

/** Paints each single tile with its own name, and nothing else. */
const BY_NAME: Mapping = {
  rules: [],
  ruleFor: (kind, name) => (kind === 'value' ? { kind, name, paint: name } : undefined),
  paintOf: (kind, name) => (kind === 'value' ? name : undefined),
}

function nameAt(raster: Raster, x: number, y: number): string | undefined {
  const column = Math.floor((x - raster.x) / raster.tileWidth)
  const row = Math.floor((y - raster.y) / raster.tileHeight)
  if (column < 0 || row < 0 || column >= raster.columns || row >= raster.rows) return undefined
  return raster.paints[raster.codeAt(column, row)]
}

/** `box` is in the source's coordinates. */
export function chartTiles(source: Source, box: Box): TileChart | undefined {
  const { marks, cellSize } = source.draw(BY_NAME, {})
  const topFirst = [...marks].filter((mark) => mark.type === 'raster').reverse()
  const [columns, rows] = [box.width, box.height].map((side) => Math.min(MOST_ACROSS, Math.ceil(side / cellSize)))
  const chart: TileChart = { tiles: [], columns, rows, indexes: new Int32Array(columns * rows) }
  const known = new Map<string, number>()
  function indexAt(x: number, y: number): number {
    for (const raster of topFirst) {
      const name = nameAt(raster, x, y)
      if (name === undefined) continue
      const tile = !known.has(name) && source.findUnlisted?.(name)
      if (tile) known.set(name, chart.tiles.push(tile) - 1)
      return known.get(name) ?? -1
    }
    return -1
  }
  for (let row = 0; row < rows; row++) {
    const y = box.y + ((row + 0.5) * box.height) / rows
    for (let column = 0; column < columns; column++)
      chart.indexes[row * columns + column] = indexAt(box.x + ((column + 0.5) * box.width) / columns, y)
  }
  return chart.tiles.length > 0 ? chart : undefined
}
