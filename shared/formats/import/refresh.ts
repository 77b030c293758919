import type { Box } from '../../base/geometry'
import { InputError, quote, within } from '../../base/input-error'
import { parseWith } from '../../base/validation'
import { checkBudget } from '../../level/budget'
import { defaultAreas } from '../../level/defaults'
import { checkReferences } from '../../level/references'
import { shapeSchema } from '../../level/shape-schema'
import type { Shape } from '../../level/shape-types'
import type { ImportSource, SourceProblem } from '../../level/source-types'
import type { Floor, Level } from '../../level/types'
import { oneLine } from '../../level/write'
import type { Folder, SourceFile } from '../source-file'
import { areasFor } from './import-level'
import { isMatched, lastingName, resolveMapping } from './mapping'
import { placeBox, placeMarks, placement } from './place'
import { readSource } from './registry'
import { followScene } from './scene/scene-level'
import type { Source } from './source'

export interface Refreshed {
  /** The very same object when no source has changed. */
  level: Level
  problems: SourceProblem[]
}

type Trouble = Omit<SourceProblem, 'floor' | 'part'>

const KEPT = 'the imported layers stay as they were'

/** Whatever the order of their fields. */
const sameData = (a: unknown, b: unknown): boolean => oneLine(a) === oneLine(b)
const boxOf = ({ origin, width, height }: Level): Box => ({ x: origin.x, y: origin.y, width, height })

function lostLayer(source: Source, { mapping }: ImportSource): string | undefined {
  const layers = new Set(source.found.map((found) => found.layer))
  return mapping.find(({ layer, paint }) => paint !== null && layer !== undefined && !layers.has(layer))?.layer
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

/** A level that had exactly its source's box follows that to a new one. */
function fitted(level: Level, before: Box, box: Box): Level {
  const result = !sameData(box, before) && sameData(boxOf(level), before) ? resize(level, box) : level
  checkReferences(result)
  checkBudget(result)
  return result
}

function redraw(level: Level, index: number, remembered: ImportSource, source: Source): Level {
  const mapping = resolveMapping(source, { mapping: remembered.mapping, guess: remembered.guess })
  if (source.scene && remembered.scene) {
    const areas = areasFor(mapping, level.areas, defaultAreas())
    const next = followScene(
      areas.length > level.areas.length ? { ...level, areas } : level,
      { ...remembered, scene: remembered.scene },
      source.scene,
      mapping,
    )
    const box = next.floors.find((floor) => floor.source?.scene)?.source?.box ?? remembered.box
    return next === level ? level : fitted(next, remembered.box, box)
  }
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
  const isRedrawn = hasMoved || layers.some((layer, at) => layer !== before.layers[at])
  const names = source.level === undefined ? {} : { level: source.level, levelId: source.levelId }
  const isRenamed =
    !sameData(remembered, { ...remembered, ...names }) ||
    remembered.mapping.some((rule) => lastingName(source, rule) !== rule.name)
  if (!isRedrawn && !isRenamed) return level

  const floor: Floor = { ...before, layers, source: { ...remembered, ...names, frame, box, mapping: mapping.rules } }
  if (before.background?.file === remembered.file) floor.background = { ...before.background, box }
  const areas = areasFor(mapping, level.areas, [...(source.areas ?? []), ...defaultAreas()])
  const next = {
    ...level,
    floors: level.floors.with(index, floor),
    ...(areas.length > level.areas.length && { areas }),
  }
  return fitted(next, remembered.box, box)
}

/** Finds the remembered level under a new name too. Gives the file's first level if it is not there. */
function readAgain(file: SourceFile, { level, levelId, format }: ImportSource): { source: Source; isFound: boolean } {
  let failure: unknown
  for (const wanted of levelId === undefined ? [level] : [levelId, level]) {
    try {
      return { source: readSource(file, { level: wanted }, format).source, isFound: true }
    } catch (error) {
      if (!(error instanceof InputError) || wanted === undefined) throw error
      failure = error
    }
  }
  const { source } = readSource(file, {}, format)
  if (source.levels?.some((name) => name === level)) throw failure
  return { source, isFound: false }
}

const shapesOf = (level: Level, index: number): Shape[][] => level.floors[index].layers.map(({ shapes }) => shapes)

function refreshFloor(level: Level, index: number, remembered: ImportSource, file: SourceFile): [Level, Trouble[]] {
  const { source, isFound } = readAgain(file, remembered)
  if (!isFound) {
    const message = `the level ${quote(remembered.level ?? '')} is no longer there; ${KEPT}`
    return [level, [{ cause: 'level', message, levels: source.levels }]]
  }
  const kept = (cause: string): [Level, Trouble[]] => [level, [{ cause: 'mapping', message: `${cause}; ${KEPT}` }]]
  const layer = lostLayer(source, remembered)
  if (layer !== undefined) return kept(`the mapped layer ${quote(layer)} is no longer there`)
  const next = redraw(level, index, remembered, source)
  const unmatched = remembered.mapping.filter((rule) => rule.paint !== null && !isMatched(source, rule))
  // A tile that is held by its gid and is gone has most likely been renumbered.
  const numbered = unmatched.find((rule) => lastingName(source, rule) !== rule.name)
  if (numbered && shapesOf(next, index).some((shapes, at) => shapes !== shapesOf(level, index)[at])) {
    return kept(`the mapped tile ${quote(numbered.name)} is no longer there, or has been renumbered`)
  }
  const troubles = unmatched.map(({ kind, name, paint }): Trouble => {
    const thing = kind === 'shapes' ? name : `${kind} ${quote(name)}`
    return { cause: 'mapping', message: `the mapping of the ${thing} to ${paint} no longer matches anything` }
  })
  return [next, troubles]
}

/**
 * Redraws the imported layers from their sources as they are now, and keeps everything else.
 * A source that cannot be used leaves its layers as they were.
 */
export function refreshImports(saved: Level, folder: Folder): Refreshed {
  let level = saved
  const problems: SourceProblem[] = []
  saved.floors.forEach(({ id: floor, source: remembered, layers }) => {
    // A scene may have taken floors away.
    const index = level.floors.findIndex(({ id }) => id === floor)
    if (!remembered || !layers.some((layer) => layer.imported)) return
    try {
      const file = folder.open(remembered.file, remembered.scene ? 'scene' : 'map')
      const [next, troubles] = within(remembered.file, () => refreshFloor(level, index, remembered, file))
      level = next
      for (const trouble of troubles) {
        problems.push({ ...trouble, floor, part: 'source', message: `${remembered.file}: ${trouble.message}` })
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push({ floor, part: 'source', cause: 'unreadable', message: `${error.message}; ${KEPT}` })
    }
  })
  return { level, problems }
}
