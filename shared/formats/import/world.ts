import type { Box, Point } from '../../base/geometry'
import { uniteBoxes } from '../../level/edits/hit'
import type { Picture } from '../image/image'
import { createArt } from './art'
import { clipMark } from './clip'
import { transformObject } from './draw-source'
import { foundList } from './found-list'
import { placeBox } from './place'
import { placeRaster } from './raster-shapes'
import {
  ALL_LEVELS,
  INSIDE,
  type ArtRequest,
  type Drawing,
  type Mapping,
  type Mark,
  type Raster,
  type Source,
} from './source'
import { cellForTiles } from './tile-size'
import { move, scale, transformOutline } from './transform'

/** Several maps as one source, each at its place. */
export interface WorldMap extends Point {
  name: string
  depth: number
  source: Source
}

/** A level's last tiles may reach past its edge, and so into the next map. */
function* cutTo({ x, y, width, height }: Box, raster: Raster): Generator<Raster> {
  const pieces = (room: number, count: number, side: number): [first: number, count: number, side: number][] => {
    const whole = Math.max(0, Math.min(count, Math.floor(room / side)))
    const rest = room - whole * side
    return whole < count && rest > 0
      ? [
          [0, whole, side],
          [whole, 1, rest],
        ]
      : [[0, whole, side]]
  }
  for (const [left, columns, tileWidth] of pieces(x + width - raster.x, raster.columns, raster.tileWidth)) {
    for (const [top, rows, tileHeight] of pieces(y + height - raster.y, raster.rows, raster.tileHeight)) {
      const corner = { x: raster.x + left * raster.tileWidth, y: raster.y + top * raster.tileHeight }
      yield {
        ...raster,
        ...corner,
        columns,
        rows,
        tileWidth,
        tileHeight,
        codeAt: (column, row) => raster.codeAt(left + column, top + row),
      }
    }
  }
}

function drawWorld(maps: readonly WorldMap[], mapping: Mapping, depth: number): Drawing {
  const drawn = maps.map((map) => ({ ...map, ...map.source.draw(mapping, {}), matrix: move(map.x, map.y) }))
  const here = drawn.filter((map) => map.depth === depth)
  function* marks(): Generator<Mark> {
    for (const { marks: own, box, matrix } of here) {
      for (const mark of own) {
        if (mark.type === 'raster') for (const piece of cutTo(box, mark)) yield placeRaster(piece, matrix)
        else
          for (const part of clipMark(mark, { type: 'rect', ...box }))
            yield { ...transformOutline(matrix, part), paint: part.paint }
      }
    }
  }
  return {
    box: drawn.map(({ box, matrix }) => placeBox(matrix, box)).reduce(uniteBoxes),
    cellSize: cellForTiles(drawn.map(({ cellSize }) => cellSize)),
    tileSize: drawn.reduce((least, { tileSize = least }) => Math.min(least, tileSize), Infinity),
    isSlanted: drawn.some(({ isSlanted }) => isSlanted),
    marks: marks(),
    ground: here.flatMap(({ box, matrix, ground = [{ type: 'rect', ...box }] }) =>
      ground.map((outline) => transformOutline(matrix, outline)),
    ),
    objects: drawn.flatMap(({ objects = [], matrix, name, depth: own }) =>
      objects.map((object) => ({ ...transformObject(matrix, object), tags: [...object.tags, name], depth: own })),
    ),
  }
}

const NO_MAPPING: Mapping = { rules: [], ruleFor: () => undefined, paintOf: () => undefined }

function worldArt(maps: readonly WorldMap[], request: ArtRequest): Picture {
  const art = createArt(request)
  const detail = (art.picture.columns * art.picture.rows) / (request.box.width * request.box.height)
  for (const { source, x, y } of maps.filter(({ depth }) => depth === (request.depth ?? maps[0].depth))) {
    const { box } = source.draw(NO_MAPPING, {})
    const picture = source.art?.({
      box,
      mostPixels: detail * box.width * box.height,
      load: art.load,
      warn: request.warn,
    })
    if (!picture) continue
    const whole = { x: 0, y: 0, width: picture.columns, height: picture.rows }
    art.stampOf(picture, whole, scale(box.width / picture.columns, box.height / picture.rows), 1)(x + box.x, y + box.y)
  }
  return art.picture
}

export function worldSource(given: readonly WorldMap[]): Source {
  // The ground floor comes first.
  const maps = given.toSorted((a, b) => Math.abs(a.depth) - Math.abs(b.depth) || b.depth - a.depth)
  const sources = maps.map(({ source }) => source)
  const found = foundList()
  for (const thing of sources.flatMap((source) => source.found))
    if (thing !== INSIDE) found.add(thing, thing.count ?? 0)
  return {
    found: [...found.all(), INSIDE],
    findUnlisted(name) {
      const matches = sources.flatMap((source) => source.findUnlisted?.(name) ?? [])
      return matches.find(({ count }) => count !== 0) ?? matches[0]
    },
    units: 'tiles',
    role: 'background',
    level: ALL_LEVELS,
    depths: [...new Set(maps.map(({ depth }) => depth))],
    areas: sources.flatMap(({ areas = [] }) => areas),
    images: [...new Set(sources.flatMap(({ images = [] }) => images))],
    warnings: [...new Set(sources.flatMap(({ warnings = [] }) => warnings))],
    draw: (mapping, { depth = maps[0].depth }) => drawWorld(maps, mapping, depth),
    art: (request) => worldArt(maps, request),
  }
}
