import type { Box } from '../../../base/geometry'
import { checkLimit, LIMITS } from '../../../base/limits'
import { NO_REGION, regionSize, uniteRegions, type Region } from '../../../base/region'
import { shapeBox } from '../../../level/bounds'
import { BARRIER } from '../../../level/defaults'
import type { Outline, Paint } from '../../../level/shape-types'
import type { MappingRule } from '../../../level/source-types'
import type { Drawing, Found, Mapping, Mark } from '../source'
import { cellForTiles } from '../tile-size'
import { chain, move, transformOutline, type Matrix } from '../transform'
import { objectInParent, sizeOf, tileInCell, tileInObject } from './placing'
import { COLLISION_SHAPES, detailsOf, layerThings, thingsOf, tileThing } from './things'
import type { TileBlock, TiledLayer, TiledMap, UsedTile } from './types'

type Painted = Outline & { paint: Paint }

/** What one tile paints: all of its cell or box, and its collision shapes in its own pixels. */
interface TilePaint {
  whole?: Paint
  shapes: Painted[]
}

const CELLS_ACROSS_SHAPES = 4

/** The user's choice wins over a guess, and then the first of `things`. */
function ruleAmong(mapping: Mapping, things: readonly Found[]): MappingRule | undefined {
  const rules = things.flatMap(({ kind, name }) => mapping.ruleFor(kind, name) ?? []).filter((rule) => rule.paint)
  return rules.find((rule) => !rule.guessed) ?? rules[0]
}

const place = (matrix: Matrix, shape: Outline, paint: Paint): Painted =>
  Object.assign(transformOutline(matrix, shape), { paint })

function paintTile(mapping: Mapping, tile: UsedTile | undefined, before: Found[], after: Found[]): TilePaint {
  const details = detailsOf(tile)
  const shapes = (details?.collision ?? []).flatMap((shape) => {
    const paint = ruleAmong(mapping, [...thingsOf(shape), COLLISION_SHAPES])?.paint
    return paint && shape.outline ? place(objectInParent(shape), shape.outline, paint) : []
  })
  const rule = ruleAmong(mapping, [...before, ...thingsOf(details), ...after])
  // That a tile blocks is only a guess, and its shapes say where.
  const yields = rule?.guessed && rule.paint === BARRIER && shapes.length > 0
  return { whole: yields ? undefined : (rule?.paint ?? undefined), shapes }
}

function fillsCell({ tilewidth, tileheight }: TiledMap, shape: Painted): boolean {
  if (shape.type !== 'rect' || (shape.rotation ?? 0) % 90 !== 0) return false
  const { x, y, width, height } = shapeBox(shape)
  return [x, y, width - tilewidth, height - tileheight].every((gap) => Math.abs(gap) < 1e-9)
}

interface LayerDrawing {
  marks: Iterable<Mark>
  hasShapes: boolean
}

function drawTiles(map: TiledMap, layer: TiledLayer, block: TileBlock, mapping: Mapping): LayerDrawing {
  const { tilewidth: tileWidth, tileheight: tileHeight } = map
  const { columns, rows, gids, counts } = block
  const paints: (Paint | undefined)[] = [undefined]
  const codes = new Map<number, number>()
  const shapesOf = new Map<number, Painted[]>()
  const ofLayer = layerThings(layer)
  let [hasShapes, shapeCount] = [false, 0]
  for (const [gid, count] of counts) {
    const tile = map.tileOf(gid)
    const painted = paintTile(mapping, tile, [tileThing(map, layer, gid)], ofLayer)
    let { whole } = painted
    let shapes = tile ? painted.shapes.map((shape) => place(tileInCell(map, tile), shape, shape.paint)) : []
    hasShapes ||= shapes.length > 0
    // A wall of plain squares is one shape, not one for each tile.
    if (shapes.length === 1 && fillsCell(map, shapes[0])) [whole, shapes] = [shapes[0].paint, []]
    if (!paints.includes(whole)) paints.push(whole)
    codes.set(gid, paints.indexOf(whole))
    if (shapes.length > 0) shapesOf.set(gid, shapes)
    checkLimit((shapeCount += shapes.length * count), LIMITS.shapes, 'the number of collision shapes')
  }
  const [x, y] = [layer.offset.x + block.left * tileWidth, layer.offset.y + block.top * tileHeight]
  function* marks(): Generator<Mark> {
    const codeAt = (column: number, row: number): number => codes.get(gids[row * columns + column]) ?? 0
    yield { type: 'raster', x, y, tileWidth, tileHeight, columns, rows, paints, codeAt }
    for (let index = 0; shapesOf.size > 0 && index < gids.length; index++) {
      for (const shape of shapesOf.get(gids[index]) ?? []) {
        yield place(
          move(x + (index % columns) * tileWidth, y + Math.floor(index / columns) * tileHeight),
          shape,
          shape.paint,
        )
      }
    }
  }
  return { marks: marks(), hasShapes }
}

function drawObjects(layer: TiledLayer, mapping: Mapping): LayerDrawing & { marks: Painted[] } {
  const marks: Painted[] = []
  const ofLayer = layerThings(layer)
  let hasShapes = false
  for (const object of layer.objects ?? []) {
    const { tile, outline } = object
    const toMap = chain(objectInParent(object), move(layer.offset.x, layer.offset.y))
    const { whole: paint, shapes } = paintTile(mapping, tile, thingsOf(object), ofLayer)
    if (outline && paint) marks.push(place(toMap, outline, paint))
    if (!tile) continue
    const tileToMap = chain(tileInObject(object, tile), toMap)
    if (paint) marks.push(place(tileToMap, { ...sizeOf(tile), type: 'rect', x: 0, y: 0 }, paint))
    for (const shape of shapes) marks.push(place(tileToMap, shape, shape.paint))
    hasShapes ||= shapes.length > 0
    checkLimit(marks.length, LIMITS.shapes, 'the number of shapes')
  }
  return { marks, hasShapes }
}

/** An infinite map is as large as the whole tiles around what it holds. */
function boxOf(map: TiledMap, objects: readonly Painted[]): Box {
  const { tilewidth, tileheight } = map
  const inTiles = ({ x, y, width, height }: Box): Region => ({
    left: Math.floor(x / tilewidth),
    top: Math.floor(y / tileheight),
    right: Math.ceil((x + width) / tilewidth),
    bottom: Math.ceil((y + height) / tileheight),
  })
  const inPixels = ({ left, top, right, bottom }: Region): Box => ({
    x: left * tilewidth,
    y: top * tileheight,
    width: (right - left) * tilewidth,
    height: (bottom - top) * tileheight,
  })
  const stated = { left: 0, top: 0, right: map.width || 1, bottom: map.height || 1 }
  if (!map.infinite) return inPixels(stated)
  const blocks = map.layers.flatMap(({ tiles, offset }) => {
    if (!tiles?.counts.size) return []
    const { left, top, columns, rows } = tiles
    const box = inPixels({ left, top, right: left + columns, bottom: top + rows })
    return { ...box, x: box.x + offset.x, y: box.y + offset.y }
  })
  const held = [...blocks, ...objects.map(shapeBox)].map(inTiles).reduce(uniteRegions, NO_REGION)
  return inPixels(regionSize(held) > 0 ? held : stated)
}

export function drawTiledMap(map: TiledMap, mapping: Mapping): Drawing {
  const objects = map.layers.map((layer) => drawObjects(layer, mapping))
  const layers = map.layers.map((layer, index) =>
    layer.tiles ? drawTiles(map, layer, layer.tiles, mapping) : objects[index],
  )
  const across = layers.some((layer) => layer.hasShapes) ? CELLS_ACROSS_SHAPES : 1
  function* marks(): Generator<Mark> {
    for (const layer of layers) yield* layer.marks
  }
  return {
    box: boxOf(
      map,
      objects.flatMap((layer) => layer.marks),
    ),
    cellSize: cellForTiles([map.tilewidth, map.tileheight]) / across,
    tileSize: Math.min(map.tilewidth, map.tileheight),
    marks: marks(),
  }
}
