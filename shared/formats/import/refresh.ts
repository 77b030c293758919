import type { Box } from '../../base/geometry'
import { InputError, quote, within } from '../../base/input-error'
import { parseWith } from '../../base/validation'
import { checkBudget } from '../../level/budget'
import { defaultAreas } from '../../level/defaults'
import { checkReferences } from '../../level/references'
import { shapeSchema } from '../../level/schema'
import type { ImportSource } from '../../level/source-types'
import type { Floor, Level, Shape } from '../../level/types'
import { oneLine } from '../../level/write'
import type { Folder } from '../source-file'
import { areasFor } from './import-level'
import { resolveMapping } from './mapping'
import { placeBox, placeMarks, placement } from './place'
import { readSource } from './registry'
import type { Source } from './source'

export interface Refreshed {
  /** The very same object when no source has changed. */
  level: Level
  warnings: string[]
}

/** Whatever the order of their fields. */
const sameData = (a: unknown, b: unknown): boolean => oneLine(a) === oneLine(b)
const boxOf = ({ origin, width, height }: Level): Box => ({ x: origin.x, y: origin.y, width, height })

function checkMappedLayers(source: Source, { mapping }: ImportSource): void {
  const layers = new Set(source.found.map((found) => found.layer))
  const lost = mapping.find(({ layer, paint }) => paint !== null && layer !== undefined && !layers.has(layer))
  if (lost) throw new InputError(`the mapped layer ${quote(lost.layer ?? '')} is no longer there`)
}

/** Images that covered the whole level stay where they are when it changes size. */
function resize(level: Level, { x, y, width, height }: Box): Level {
  const pin = <Image extends { box?: Box }>(image?: Image): Image | undefined =>
    image && { box: boxOf(level), ...image }
  const floors = level.floors.map((each) => ({
    ...each,
    background: pin(each.background),
    heightmap: pin(each.heightmap),
  }))
  return { ...level, origin: { ...level.origin, x, y }, width, height, floors }
}

function redraw(level: Level, index: number, remembered: ImportSource, source: Source): Level {
  checkMappedLayers(source, remembered)
  const mapping = resolveMapping(source, { mapping: remembered.mapping, guess: remembered.guess })
  const drawing = source.draw(mapping, remembered)
  const frame = source.units === 'pixels' ? drawing.box : remembered.frame
  const matrix = placement(source.units, frame, remembered)
  const box = placeBox(matrix, drawing.box)
  const shapes = placeMarks(drawing.marks, matrix)

  const before = level.floors[index]
  const layers = before.layers.map((layer) => {
    if (!layer.imported || sameData(layer.shapes, shapes[layer.imported])) return layer
    return { ...layer, shapes: shapes[layer.imported].map((shape): Shape => parseWith(shapeSchema, shape)) }
  })
  const hasMoved = !sameData(box, remembered.box)
  if (!hasMoved && layers.every((layer, at) => layer === before.layers[at])) return level

  const floor: Floor = { ...before, layers, source: { ...remembered, frame, box, mapping: mapping.rules } }
  if (before.background?.file === remembered.file) floor.background = { ...before.background, box }
  const areas = areasFor(mapping, level.areas, [...(source.areas ?? []), ...defaultAreas()])
  const next = {
    ...level,
    floors: level.floors.with(index, floor),
    ...(areas.length > level.areas.length && { areas }),
  }
  const result = hasMoved && sameData(boxOf(level), remembered.box) ? resize(next, box) : next
  checkReferences(result)
  checkBudget(result)
  return result
}

/**
 * Redraws the imported layers from their sources as they are now, and keeps everything else.
 * A source that cannot be used leaves its layers as they were, with a warning.
 */
export function refreshImports(saved: Level, folder: Folder): Refreshed {
  let level = saved
  const warnings: string[] = []
  saved.floors.forEach(({ source: remembered, layers }, index) => {
    if (!remembered || !layers.some((layer) => layer.imported)) return
    try {
      const file = folder.open(remembered.file, 'map')
      level = within(remembered.file, () => {
        const { source } = readSource(file, { level: remembered.level }, remembered.format)
        return redraw(level, index, remembered, source)
      })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warnings.push(`${error.message}; the imported layers stay as they were`)
    }
  })
  return { level, warnings }
}
