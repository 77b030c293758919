import type { Picture } from '../../image/image'
import type { Folder } from '../../source-file'
import { createArt, drawObject, type Art } from '../art'
import type { ArtRequest } from '../source'
import { chain, move, scale } from '../transform'
import { outlineOfEntity } from './entities'
import type { LdtkRoom } from './read-project'
import { valuesOf, type Definitions, type LdtkLayer } from './schema'

const FLIP = { across: 1, down: 2 }

function drawTiles(art: Art, layer: LdtkLayer, sheet: Picture, side: number): void {
  for (const { px, src, f, a } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
    const mirror = scale(f & FLIP.across ? -1 : 1, f & FLIP.down ? -1 : 1)
    const matrix = chain(move(-side / 2, -side / 2), mirror, move(px[0] + side / 2, px[1] + side / 2))
    const part = { x: src[0], y: src[1], width: side, height: side }
    art.stampOf(sheet, part, matrix, Math.min(1, layer.__opacity * a))(layer.__pxTotalOffsetX, layer.__pxTotalOffsetY)
  }
}

/** An IntGrid layer without tiles shows its values' colours. */
function drawValues(art: Art, layer: LdtkLayer, definitions: Definitions): void {
  const { __cWid: columns, __cHei: rows, __gridSize: side } = layer
  const values = valuesOf(definitions, layer)
  const colours = new Map(values.map(({ value, color = '' }) => [value, (parseInt(color.slice(1), 16) << 8) | 255]))
  const samples = new Uint8Array(columns * rows * 4)
  const view = new DataView(samples.buffer)
  layer.intGridCsv.forEach((value, index) => view.setInt32(index * 4, colours.get(Number(value)) ?? 0))
  const part = { x: 0, y: 0, width: columns, height: rows }
  const stamp = art.stampOf({ columns, rows, samples }, part, scale(side, side), Math.min(1, layer.__opacity))
  stamp(layer.__pxTotalOffsetX, layer.__pxTotalOffsetY)
}

export function ldtkArt({ level, definitions }: LdtkRoom, folder: Folder, request: ArtRequest): Picture {
  const art = createArt(request, level.__bgColor)
  const backdrop = level.bgRelPath ? art.load({ folder, name: level.bgRelPath }) : undefined
  if (backdrop && level.__bgPos) {
    const [x, y, width, height] = level.__bgPos.cropRect
    art.stampOf(backdrop, { x, y, width, height }, scale(...level.__bgPos.scale), 1)(...level.__bgPos.topLeftPx)
  }
  for (const layer of level.layerInstances.filter(({ visible }) => visible).reverse()) {
    const tileset = definitions.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)
    const hasTiles = layer.autoLayerTiles.length + layer.gridTiles.length > 0
    const sheet = hasTiles && tileset?.relPath ? art.load({ folder, name: tileset.relPath }) : undefined
    if (sheet && tileset) drawTiles(art, layer, sheet, tileset.tileGridSize)
    else if (layer.__type === 'IntGrid') drawValues(art, layer, definitions)
    for (const entity of layer.entityInstances) drawObject(art, outlineOfEntity(layer, entity), entity.__smartColor)
  }
  return art.picture
}
