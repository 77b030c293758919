import type { Point } from '../../../base/geometry'
import { InputError, quote, within } from '../../../base/input-error'
import { checkLimit, LIMITS } from '../../../base/limits'
import { parseWith } from '../../../base/validation'
import { checkTileCount, SOURCE_LIMITS } from '../../limits'
import type { SourceFile } from '../../source-file'
import { isFirstEdition, type ReadOptions } from '../source'
import { describer, type Describe } from './classes'
import { readDocument } from './document'
import { latticeOf } from './lattice'
import { createLibrary, imageIn } from './library'
import { layerSchema, mapSchema, ORIENTATIONS, type LayerData } from './schema'
import { readTileBlock } from './tile-data'
import type { TiledLayer, TiledMap } from './types'

const TOP: TiledLayer = {
  path: [],
  offset: { x: 0, y: 0 },
  visible: true,
  opacity: 1,
  className: '',
  properties: new Map(),
}

function inGroup(group: TiledLayer, data: LayerData, describe: Describe): TiledLayer {
  const own = describe({ ...data, type: undefined })
  return {
    path: [...group.path, data.name],
    offset: { x: group.offset.x + data.offsetx, y: group.offset.y + data.offsety },
    visible: group.visible && data.visible,
    opacity: group.opacity * Math.min(1, data.opacity),
    className: own.className || group.className,
    properties: new Map([...group.properties, ...own.properties]),
  }
}

export function readTiledMap(file: SourceFile, options: ReadOptions = {}): TiledMap {
  const document = readDocument(file.bytes, 'map')
  const { orientation = 'orthogonal' } = document
  if (!ORIENTATIONS.some((each) => each === orientation)) {
    const name = typeof orientation === 'string' ? quote(orientation) : 'its own'
    throw new InputError(`orientation: ${name} is not supported; the orientations that are: ${ORIENTATIONS.join(', ')}`)
  }
  const map = parseWith(mapSchema, document)
  if (!map.infinite) {
    if (map.width * map.height === 0) throw new InputError('width and height: must be above 0')
    within('width and height', () => checkTileCount(map.width, map.height))
  }
  const warnings: string[] = []
  const library = createLibrary(describer(file, options, (warning) => warnings.push(warning)))
  const tileOf = library.tilesOf(map.tilesets, file)
  const layers: TiledLayer[] = []
  let tiles = 0
  const spend = (more: number): void =>
    checkLimit((tiles += more), SOURCE_LIMITS.tiles, 'the number of tiles in all layers')

  const contentOf = (data: LayerData): Partial<TiledLayer> => {
    if (data.type === 'tilelayer') return { tiles: readTileBlock(data, map, spend) }
    const image = imageIn(file, data)
    if (data.type === 'imagelayer')
      return { image: image && { ...image, repeatsX: data.repeatx, repeatsY: data.repeaty } }
    const objects = data.objects.map((object) => library.objectOf(object, file, tileOf))
    const nearness = ({ x, y }: Point): number => (map.orientation === 'isometric' ? x + y : y)
    return { objects: data.draworder === 'index' ? objects : objects.sort((a, b) => nearness(a) - nearness(b)) }
  }
  const addLayers = (list: unknown[], group: TiledLayer, place: PropertyKey[]): void => {
    list.forEach((each, index) => {
      const data = parseWith(layerSchema, each, [...place, 'layers', index])
      const layer = inGroup(group, data, library.describe)
      if (data.type === 'group') return addLayers(data.layers, layer, [...place, 'layers', index])
      checkLimit(layers.length + 1, LIMITS.layers, 'the number of layers')
      layers.push({ ...layer, ...within(`layer ${quote(data.name)}`, () => contentOf(data)) })
    })
  }
  addLayers(map.layers, TOP, [])
  return {
    ...map,
    lattice: latticeOf(map),
    layers,
    tileOf,
    warnings,
    isFirstEdition: isFirstEdition(options),
    images: [...library.images, ...layers.flatMap((layer) => layer.image ?? [])],
  }
}
