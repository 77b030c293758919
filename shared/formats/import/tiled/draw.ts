import type { Box } from '../../../base/geometry'
import { checkLimit, LIMITS } from '../../../base/limits'
import { NO_REGION, regionSize, uniteRegions, type Region } from '../../../base/region'
import { shapeBox } from '../../../level/bounds'
import { BARRIER } from '../../../level/defaults'
import { toPoint } from '../../../level/edits/tidy'
import type { Outline, Paint } from '../../../level/shape-types'
import type { MappingRule, Role } from '../../../level/source-types'
import { clipMark } from '../clip'
import { saysShut } from '../guess'
import { ruleAmong } from '../mapping'
import { placeBox } from '../place'
import type { Drawing, Found, MapObject, Mapping, Mark, Raster } from '../source'
import { cellForTiles } from '../tile-size'
import { chain, move, transformOutline, transformPoint, type Matrix } from '../transform'
import { cellOutline } from './lattice'
import { objectInMap, outlineInMap, shapeInTile, sizeOf, tileInCell, tileInObject } from './placing'
import {
  COLLISION_SHAPES,
  detailsOf,
  isTrigger,
  layerThings,
  objectThings,
  propertiesOf,
  saysOpen,
  terrainThings,
  thingsOf,
  tileThing,
} from './things'
import type { TileBlock, TiledLayer, TiledMap, TiledObject, UsedTile } from './types'

type Painted = Outline & { paint: Paint }

/** What one tile paints: all of its cell or box, and its collision shapes in its own pixels. */
interface TilePaint {
  whole?: Paint
  shapes: Painted[]
  rule?: MappingRule
}

const place = (matrix: Matrix, shape: Outline, paint: Paint): Painted =>
  Object.assign(transformOutline(matrix, shape), { paint })

/** A terrain takes the quarters of a square tile at its corners, and all of any other that it mostly covers. */
function paintTerrains(map: TiledMap, mapping: Mapping, tile: UsedTile): { things: Found[]; quarters: Painted[] } {
  const [things, quarters]: [Found[], Painted[]] = [[], []]
  const [width, height] = [sizeOf(tile).width / 2, sizeOf(tile).height / 2]
  const isSquare = map.orientation === 'orthogonal'
  for (const terrain of detailsOf(tile)?.terrains ?? []) {
    const { corners } = terrain
    const paint = ruleAmong(mapping, terrainThings(map, terrain))?.paint
    if (corners.length === 0 || corners.length >= (isSquare ? 4 : 3)) things.push(...terrainThings(map, terrain))
    else if (paint && isSquare)
      quarters.push(
        ...corners.map((at): Painted => ({
          type: 'rect',
          paint,
          x: (at & 1) * width,
          y: (at >> 1) * height,
          width,
          height,
        })),
      )
  }
  return { things, quarters }
}

/** `own` are the things of the tile or its object, and `ofLayer` those of their layer. */
function paintTile(
  map: TiledMap,
  mapping: Mapping,
  tile: UsedTile | undefined,
  own: Found[],
  ofLayer: Found[],
): TilePaint {
  const shapes = (detailsOf(tile)?.collision ?? []).flatMap((shape) => {
    const { paint, guessed } = ruleAmong(mapping, [...thingsOf(shape), COLLISION_SHAPES]) ?? {}
    if (guessed && paint === BARRIER && !map.isFirstEdition && (saysOpen(shape) || isTrigger(shape))) return []
    return tile && paint && shape.outline ? place(shapeInTile(shape, tile), shape.outline, paint) : []
  })
  const { things = [], quarters = [] } = tile ? paintTerrains(map, mapping, tile) : {}
  const rule = ruleAmong(mapping, [...own, ...things, ...ofLayer])
  // That a tile blocks is only a guess, and its shapes say where.
  const yields = rule?.guessed && rule.paint === BARRIER && shapes.length > 0
  const isMeant = (quarter: Painted): boolean =>
    rule?.paint !== quarter.paint && !(quarter.paint === BARRIER && shapes.length > 0)
  return {
    whole: yields ? undefined : (rule?.paint ?? undefined),
    shapes: [...quarters.filter(isMeant), ...shapes],
    rule,
  }
}

function fillsCell({ orientation, tilewidth, tileheight }: TiledMap, shape: Painted): boolean {
  if (orientation !== 'orthogonal' || shape.type !== 'rect' || (shape.rotation ?? 0) % 90 !== 0) return false
  const { x, y, width, height } = shapeBox(shape)
  return [x, y, width - tilewidth, height - tileheight].every((gap) => Math.abs(gap) < 1e-9)
}

/** A raster holds only rectangles, so other cells are polygons. */
function* cellMarks({ lattice }: TiledMap, { left, top }: TileBlock, raster: Raster, toMap: Matrix): Generator<Mark> {
  const paintAt = (column: number, row: number): Paint | undefined => raster.paints[raster.codeAt(column, row)]
  for (let row = 0; row < raster.rows; row++) {
    for (let start = 0, end = 1; start < raster.columns; start = end++) {
      const paint = paintAt(start, row)
      while (lattice.runOf && end < raster.columns && paintAt(end, row) === paint) end++
      if (paint)
        yield place(
          toMap,
          lattice.runOf?.(left + start, left + end, top + row) ?? cellOutline(lattice, left + start, top + row),
          paint,
        )
    }
  }
}

function* drawTiles(map: TiledMap, layer: TiledLayer, block: TileBlock, mapping: Mapping): Generator<Mark> {
  const { lattice, tilewidth: tileWidth, tileheight: tileHeight } = map
  const { left, top, columns, rows, gids, counts } = block
  const paints: (Paint | undefined)[] = [undefined]
  const codes = new Map<number, number>()
  const shapesOf = new Map<number, Painted[]>()
  const ofLayer = layerThings(layer)
  let shapeCount = 0
  for (const [gid, count] of counts) {
    const tile = map.tileOf(gid)
    const painted = paintTile(map, mapping, tile, [tileThing(map, layer, gid), ...thingsOf(detailsOf(tile))], ofLayer)
    let { whole } = painted
    let shapes = tile ? painted.shapes.map((shape) => place(tileInCell(map, tile), shape, shape.paint)) : []
    // A wall of plain squares is one shape, not one for each tile.
    if (shapes.length === 1 && fillsCell(map, shapes[0])) [whole, shapes] = [shapes[0].paint, []]
    if (!paints.includes(whole)) paints.push(whole)
    codes.set(gid, paints.indexOf(whole))
    if (shapes.length > 0) shapesOf.set(gid, shapes)
    checkLimit((shapeCount += shapes.length * count), LIMITS.shapes, 'the number of collision shapes')
  }
  const toMap = move(layer.offset.x, layer.offset.y)
  const [x, y] = transformPoint(toMap, lattice.cornerOf(left, top))
  const codeAt = (column: number, row: number): number => codes.get(gids[row * columns + column]) ?? 0
  const raster: Raster = { type: 'raster', x, y, tileWidth, tileHeight, columns, rows, paints, codeAt }
  if (lattice.groundOf) yield* cellMarks(map, block, raster, toMap)
  else yield raster
  for (let index = 0; shapesOf.size > 0 && index < gids.length; index++) {
    for (const shape of shapesOf.get(gids[index]) ?? [])
      yield place(
        chain(move(...lattice.cornerOf(left + (index % columns), top + Math.floor(index / columns))), toMap),
        shape,
        shape.paint,
      )
  }
}

/** Its name, or else its class with the number that Tiled gives it. */
function mapObjectOf(map: TiledMap, layer: TiledLayer, object: TiledObject, role?: Role): MapObject {
  const tile = detailsOf(object.tile)
  const className = object.className || (tile?.className ?? '')
  const name = object.name || `${className || (layer.path.at(-1) ?? '')} ${object.id}`.trim()
  const outline = outlineInMap(map, layer, object)
  const path = 'points' in outline && (object.shape === 'polyline' || object.shape === 'polygon') ? outline.points : []
  const isShut = [...propertiesOf(object)].some((field) => saysShut(...field))
  const start: Outline | undefined =
    role === 'actor' && path.length > 0 ? { type: 'rect', ...toPoint(path[0]), width: 0, height: 0 } : undefined
  return {
    key: String(object.id || `${layer.path} ${object.x} ${object.y}`),
    id: name,
    name,
    tags: [className],
    role,
    outline: start ?? outline,
    references: object.references,
    path,
    isShut,
  }
}

/** Of those with one name, the oldest keeps it, so that moving or adding an object changes no other's id. */
function withUniqueIds(objects: readonly MapObject[]): MapObject[] {
  const taken = new Set<string>()
  return objects
    .toSorted((a, b) => Number(a.key) - Number(b.key) || 0)
    .map((object) => {
      if (!object.role) return object
      const id = taken.has(object.id) ? `${object.id} ${object.key}` : object.id
      taken.add(id)
      return { ...object, id, name: id }
    })
}

function drawObjects(map: TiledMap, layer: TiledLayer, mapping: Mapping, objects?: MapObject[]): Painted[] {
  const marks: Painted[] = []
  const ofLayer = layerThings(layer)
  for (const object of layer.objects ?? []) {
    const { tile, outline } = object
    const own = objectThings(map, object)
    const { whole, shapes, rule } = paintTile(map, mapping, tile, own, ofLayer)
    objects?.push(mapObjectOf(map, layer, object, rule?.role))
    if (rule?.role) continue
    const isOpen =
      !map.isFirstEdition &&
      (saysOpen(object) || isTrigger(object)) &&
      !own.some(({ kind, guess }) => kind === 'property' && guess === BARRIER)
    if (whole && (outline || tile) && !(isOpen && whole === BARRIER && rule?.guessed))
      marks.push(Object.assign(outlineInMap(map, layer, object), { paint: whole }))
    for (const shape of shapes) {
      if (tile && !(isOpen && shape.paint === BARRIER))
        marks.push(place(chain(tileInObject(map, object, tile), objectInMap(map, layer, object)), shape, shape.paint))
    }
    checkLimit(marks.length, LIMITS.shapes, 'the number of shapes')
  }
  return marks
}

/** An infinite map is as large as the whole tiles around what it holds. */
function cellsOfMap(map: TiledMap, objects: readonly Painted[]): Region {
  const { tilewidth, tileheight, lattice } = map
  const stated = { left: 0, top: 0, right: map.width || 1, bottom: map.height || 1 }
  if (!map.infinite) return stated
  const inTiles = ({ x, y, width, height }: Box): Region => ({
    left: Math.floor(x / tilewidth),
    top: Math.floor(y / tileheight),
    right: Math.ceil((x + width) / tilewidth),
    bottom: Math.ceil((y + height) / tileheight),
  })
  const blocks = map.layers.flatMap(({ tiles, offset }) => {
    if (!tiles?.counts.size) return []
    const cells = {
      left: tiles.left,
      top: tiles.top,
      right: tiles.left + tiles.columns,
      bottom: tiles.top + tiles.rows,
    }
    return lattice.groundOf ? cells : inTiles(placeBox(move(offset.x, offset.y), lattice.boxOf(cells)))
  })
  const held = [...blocks, ...(lattice.groundOf ? [] : objects.map(shapeBox).map(inTiles))].reduce(
    uniteRegions,
    NO_REGION,
  )
  return regionSize(held) > 0 ? held : stated
}

export function drawTiledMap(map: TiledMap, mapping: Mapping): Drawing {
  const { lattice } = map
  const objects: MapObject[] | undefined = mapping.rules.some(({ role }) => role) ? [] : undefined
  const painted = map.layers.map((layer) => drawObjects(map, layer, mapping, objects))
  const cells = cellsOfMap(map, painted.flat())
  const ground = lattice.groundOf?.(cells)
  const diamond = map.orientation === 'isometric' ? ground?.[0] : undefined
  function* marks(): Generator<Mark> {
    for (const [index, layer] of map.layers.entries())
      for (const mark of layer.tiles ? drawTiles(map, layer, layer.tiles, mapping) : painted[index])
        if (diamond && mark.type !== 'raster' && mark.paint !== BARRIER) yield* clipMark(mark, diamond)
        else yield mark
  }
  return {
    box: lattice.boxOf(cells),
    cellSize: cellForTiles([lattice.width, lattice.height]),
    tileSize: lattice.passage,
    isSlanted: map.orientation !== 'orthogonal',
    marks: marks(),
    ground,
    objects: objects && withUniqueIds(objects),
  }
}
