import { BARRIER } from '../../../level/defaults'
import type { Paint } from '../../../level/shape-types'
import { checkTileCount } from '../../limits'
import { extensionOf, type SourceFile } from '../../source-file'
import { textStart } from '../../text'
import { foundList } from '../found-list'
import { guessAgain, guessPaint, guessThingPaint, soundsPassable } from '../guess'
import { ruleAmong } from '../mapping'
import {
  isFirstEdition,
  type Drawing,
  type Found,
  type ImportFormat,
  type MapObject,
  type Mapping,
  type Mark,
  type Raster,
  type ReadOptions,
  type Source,
} from '../source'
import { cellForTiles } from '../tile-size'
import { worldSource } from '../world'
import { objectOfEntity, outlineOfEntity, solidFields, thingsOfEntity } from './entities'
import { ldtkArt } from './ldtk-art'
import { listLevels, readProject, type LdtkProject, type LdtkRoom } from './read-project'
import { valuesOf, type Definitions, type LdtkLayer, type LdtkLevel } from './schema'

const isIntGrid = (layer: LdtkLayer): boolean => layer.__type === 'IntGrid'

const tilesOf = (layer: LdtkLayer): LdtkLayer['gridTiles'] => [...layer.autoLayerTiles, ...layer.gridTiles]

function valueThing(layer: string, value: unknown, label?: string, colour?: string): Found {
  const ofLayer = guessPaint(layer)
  const guess = guessPaint(label ?? '') ?? (ofLayer === BARRIER && soundsPassable(label ?? '') ? undefined : ofLayer)
  const aliases = label ? [`${layer}:${label}`, label] : []
  return { kind: 'value', name: `${layer}:${value}`, aliases, layer, label, colour, guess }
}

/** By tile id, the enum values that its tileset tags it with. */
function tagsOf({ tilesets }: Definitions, layer: LdtkLayer): Map<number | undefined, Found[]> {
  const tags = new Map<number | undefined, Found[]>()
  for (const { enumValueId: name, tileIds } of tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ??
    []) {
    const tag: Found = { kind: 'tag', name, guess: guessPaint(name) }
    for (const id of tileIds)
      tags.set(id, tag.guess === BARRIER ? [tag, ...(tags.get(id) ?? [])] : [...(tags.get(id) ?? []), tag])
  }
  return tags
}

/** Beside an IntGrid that has that paint, tiles named like walls are only their art. So is any auto layer. */
function layerGuess({ __type, __identifier: name }: LdtkLayer, { layers }: Definitions): Paint | undefined {
  const paint = __type === 'AutoLayer' ? undefined : guessThingPaint(name)
  const isArt = layers.some(({ identifier, intGridValues }) =>
    intGridValues.some((each) => valueThing(identifier, each.value, each.identifier ?? undefined).guess === paint),
  )
  return isArt && !/colli/i.test(name) ? undefined : paint
}

function listThings({ level, definitions }: LdtkRoom): Found[] {
  const [values, others] = [foundList(), foundList()]
  for (const layer of level.layerInstances) {
    const name = layer.__identifier
    if (isIntGrid(layer)) {
      const defined = valuesOf(definitions, layer)
      for (const each of defined) values.add(valueThing(name, each.value, each.identifier ?? undefined, each.color), 0)
      const things = new Map<unknown, Found>()
      for (const value of layer.intGridCsv) {
        if (value === 0) continue
        const thing = things.get(value) ?? valueThing(name, value)
        things.set(value, thing)
        values.add(thing, 1)
      }
    } else {
      const count = layer.gridTiles.length + layer.autoLayerTiles.length + layer.entityInstances.length
      others.add(
        {
          kind: 'layer',
          name,
          layer: name,
          guess: layerGuess(layer, definitions),
          hasObjects: layer.__type === 'Entities',
        },
        count,
      )
    }
    for (const entity of layer.entityInstances)
      for (const thing of thingsOfEntity(layer, entity).slice(0, -1)) others.add(thing, 1)
    const tags = tagsOf(definitions, layer)
    for (const { t } of tags.size > 0 ? tilesOf(layer) : []) for (const tag of tags.get(t) ?? []) others.add(tag, 1)
  }
  return [...values.all(), ...others.all()]
}

/** A whole IntGrid layer, or its empty cells. */
function findUnlisted({ layerInstances }: LdtkLevel, name: string): Found | undefined {
  for (const { __identifier: layer } of layerInstances.filter(isIntGrid)) {
    if (name.toLowerCase() === layer.toLowerCase()) return { kind: 'layer', name: layer, layer }
    if (name === `${layer}:0`) return { kind: 'value', name, layer }
  }
  return undefined
}

type Cells = Pick<Raster, 'paints' | 'codeAt'>

function valueCells({ __identifier: name, __cWid, intGridCsv }: LdtkLayer, mapping: Mapping): Cells {
  const values = [...new Set(intGridCsv)]
  const codes = new Map(values.map((value, code) => [value, code]))
  const paintOf = (value: unknown): Paint | undefined =>
    mapping.paintOf('value', `${name}:${value}`) ?? (value === 0 ? undefined : mapping.paintOf('layer', name))
  return { paints: values.map(paintOf), codeAt: (column, row) => codes.get(intGridCsv[row * __cWid + column]) ?? 0 }
}

/** Of an IntGrid layer, only the tags of its tiles count. */
function tileCells(layer: LdtkLayer, definitions: Definitions, mapping: Mapping): Cells {
  const { __cWid: columns, __cHei: rows, __gridSize: side } = layer
  const ofLayer: Found[] = isIntGrid(layer) ? [] : [{ kind: 'layer', name: layer.__identifier }]
  const paintOf = (tags: Found[] = []): Paint | undefined =>
    ruleAmong(mapping, [...tags, ...ofLayer])?.paint ?? undefined
  const [plain, tagged] = [paintOf(), new Map([...tagsOf(definitions, layer)].map(([id, tags]) => [id, paintOf(tags)]))]
  const tiles = tilesOf(layer).filter(({ t }) => tagged.get(t) ?? plain)
  if (tiles.length === 0) return { paints: [], codeAt: () => 0 }
  checkTileCount(columns, rows)
  const paints = [...new Set([undefined, BARRIER, plain, ...tagged.values()])]
  const filled = new Uint8Array(columns * rows)
  for (const { px, t } of tiles) {
    const [column, row] = px.map((at) => Math.round(at / side))
    const at = row * columns + column
    if (column >= 0 && column < columns && paints[filled[at]] !== BARRIER)
      filled[at] = paints.indexOf(tagged.get(t) ?? plain)
  }
  return { paints, codeAt: (column, row) => filled[row * columns + column] }
}

function drawLevel(
  { level: { layerInstances, pxWid, pxHei }, definitions, name }: LdtkProject['rooms'][number],
  mapping: Mapping,
): Drawing {
  const [marks, mapped, objects]: [Mark[], LdtkLayer[], MapObject[]] = [[], [], []]
  // LDtk lists its top layer first.
  for (const layer of layerInstances.toReversed()) {
    const { __pxTotalOffsetX: x, __pxTotalOffsetY: y, __gridSize: side, __cWid: columns, __cHei: rows } = layer
    for (const cells of [
      tileCells(layer, definitions, mapping),
      ...(isIntGrid(layer) ? [valueCells(layer, mapping)] : []),
    ]) {
      if (cells.paints.some(Boolean)) mapped.push(layer)
      marks.push({ type: 'raster', x, y, tileWidth: side, tileHeight: side, columns, rows, ...cells })
    }
    for (const entity of layer.entityInstances) {
      const { paint, role, guessed } = ruleAmong(mapping, thingsOfEntity(layer, entity)) ?? {}
      const isOpen = guessed && paint === BARRIER && solidFields(entity, false).length > 0
      if (paint && !isOpen) marks.push({ ...outlineOfEntity(layer, entity), paint })
      objects.push(objectOfEntity(layer, entity, `${name} ${entity.__identifier} ${objects.length + 1}`, role))
    }
  }
  const deciding = [mapped, layerInstances.filter(isIntGrid), layerInstances].find((layers) => layers.length > 0)
  const cellSize = cellForTiles(deciding?.map((layer) => layer.__gridSize) ?? [16])
  return { box: { x: 0, y: 0, width: pxWid, height: pxHei }, cellSize, tileSize: cellSize, marks, objects }
}

function roomSource(room: LdtkProject['rooms'][number], file: SourceFile, options: ReadOptions): Source {
  const images = [room.level.bgRelPath, ...room.definitions.tilesets.map(({ relPath }) => relPath)]
  const found = listThings(room)
  return {
    images: images.flatMap((name) => (name ? { folder: file, name } : [])),
    found: isFirstEdition(options)
      ? found.map((thing) => (thing.kind === 'value' ? thing : { ...thing, guess: undefined, role: undefined }))
      : found.map((thing) => (thing.kind === 'value' || thing.kind === 'tag' ? guessAgain(thing) : thing)),
    findUnlisted: (name) => findUnlisted(room.level, name),
    units: 'tiles',
    role: 'background',
    level: room.name,
    levelId: room.iid,
    draw: (mapping) => drawLevel(room, mapping),
    art: (request) => ldtkArt(room, file, request),
  }
}

export const ldtkFormat: ImportFormat = {
  id: 'ldtk',
  label: 'LDtk project',
  extensions: ['ldtk', 'json'],
  recognises: ({ name, bytes }) =>
    extensionOf(name) === 'ldtk' || /"LDtk Project JSON"|"jsonVersion"/.test(textStart(bytes)),
  listLevels,
  read(file, options) {
    const { names, rooms, isWorld, warnings } = readProject(file, options.level)
    const maps = rooms.map((room) => ({ ...room, source: roomSource(room, file, options) }))
    return { ...(isWorld ? { ...worldSource(maps), level: options.level } : maps[0].source), levels: names, warnings }
  },
}
