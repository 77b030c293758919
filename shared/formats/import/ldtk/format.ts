import { BARRIER } from '../../../level/defaults'
import type { Paint } from '../../../level/shape-types'
import { checkTileCount } from '../../limits'
import { extensionOf } from '../../source-file'
import { textStart } from '../../text'
import { foundList } from '../found-list'
import { guessPaint, soundsPassable } from '../guess'
import type { Drawing, Found, ImportFormat, Mapping, Mark, Raster } from '../source'
import { cellForTiles } from '../tile-size'
import { ldtkArt } from './ldtk-art'
import { listLevels, readProject, type LdtkProject } from './read-project'
import type { LdtkLayer, LdtkLevel } from './schema'

const isIntGrid = (layer: LdtkLayer): boolean => layer.__type === 'IntGrid'

function valueThing(layer: string, value: unknown, label?: string, colour?: string): Found {
  const ofLayer = guessPaint(layer)
  const guess = guessPaint(label ?? '') ?? (ofLayer === BARRIER && soundsPassable(label ?? '') ? undefined : ofLayer)
  const aliases = label ? [`${layer}:${label}`, label] : []
  return { kind: 'value', name: `${layer}:${value}`, aliases, layer, label, colour, guess }
}

/** Only IntGrid values are guessed: layers of tiles named like walls are mostly their shadows and tops. */
function listThings({ level, definitions }: LdtkProject): Found[] {
  const [values, others] = [foundList(), foundList()]
  for (const layer of level.layerInstances) {
    const name = layer.__identifier
    if (isIntGrid(layer)) {
      const defined = definitions.layers.find(({ identifier }) => identifier === name)?.intGridValues ?? []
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
      others.add({ kind: 'layer', name, layer: name }, count)
    }
    for (const entity of layer.entityInstances) others.add({ kind: 'class', name: entity.__identifier }, 1)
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

function tileCells(layer: LdtkLayer, mapping: Mapping): Cells {
  const { __cWid: columns, __cHei: rows, __gridSize: side } = layer
  const paint = mapping.paintOf('layer', layer.__identifier)
  const tiles = paint ? [...layer.gridTiles, ...layer.autoLayerTiles] : []
  if (tiles.length === 0) return { paints: [], codeAt: () => 0 }
  checkTileCount(columns, rows)
  const filled = new Uint8Array(columns * rows)
  for (const { px } of tiles) {
    const [column, row] = px.map((at) => Math.round(at / side))
    if (column >= 0 && column < columns) filled[row * columns + column] = 1
  }
  return { paints: [undefined, paint], codeAt: (column, row) => filled[row * columns + column] }
}

function drawLevel({ layerInstances, pxWid, pxHei }: LdtkLevel, mapping: Mapping): Drawing {
  const marks: Mark[] = []
  const mapped: LdtkLayer[] = []
  // LDtk lists its top layer first.
  for (const layer of layerInstances.toReversed()) {
    const { __pxTotalOffsetX: x, __pxTotalOffsetY: y, __gridSize: side, __cWid: columns, __cHei: rows } = layer
    const cells = (isIntGrid(layer) ? valueCells : tileCells)(layer, mapping)
    if (cells.paints.some(Boolean)) mapped.push(layer)
    marks.push({ type: 'raster', x, y, tileWidth: side, tileHeight: side, columns, rows, ...cells })
    for (const { __identifier: name, __pivot: pivot, px, width, height } of layer.entityInstances) {
      const paint = mapping.paintOf('class', name) ?? mapping.paintOf('layer', layer.__identifier)
      const corner = { x: x + px[0] - pivot[0] * width, y: y + px[1] - pivot[1] * height }
      if (paint) marks.push({ type: 'rect', paint, ...corner, width, height })
    }
  }
  const deciding = [mapped, layerInstances.filter(isIntGrid), layerInstances].find((layers) => layers.length > 0)
  const cellSize = cellForTiles(deciding?.map((layer) => layer.__gridSize) ?? [16])
  return { box: { x: 0, y: 0, width: pxWid, height: pxHei }, cellSize, tileSize: cellSize, marks }
}

export const ldtkFormat: ImportFormat = {
  id: 'ldtk',
  label: 'LDtk project',
  extensions: ['ldtk', 'json'],
  recognises: ({ name, bytes }) =>
    extensionOf(name) === 'ldtk' || /"LDtk Project JSON"|"jsonVersion"/.test(textStart(bytes)),
  listLevels,
  read(file, options) {
    const project = readProject(file, options.level)
    const images = [project.level.bgRelPath, ...project.definitions.tilesets.map(({ relPath }) => relPath)]
    return {
      images: images.flatMap((name) => (name ? { folder: file, name } : [])),
      found: listThings(project),
      findUnlisted: (name) => findUnlisted(project.level, name),
      units: 'tiles',
      role: 'background',
      levels: project.names,
      level: project.name,
      levelId: project.iid,
      draw: (mapping) => drawLevel(project.level, mapping),
      art: (request) => ldtkArt(project, file, request),
    }
  },
}
