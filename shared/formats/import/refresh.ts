import type { Box } from '../../base/geometry'
import { InputError, quote, within } from '../../base/input-error'
import { checkBudget } from '../../level/budget'
import { defaultAreas } from '../../level/defaults'
import { levelBox } from '../../level/edits/resize'
import { allSources, findSource, isLayerOf, withSource, type HeldSource } from '../../level/edits/sources'
import { checkReferences } from '../../level/references'
import type { Shape } from '../../level/shape-types'
import type { ImportSource, SourceProblem } from '../../level/source-types'
import type { Level } from '../../level/types'
import type { Folder, SourceFile } from '../source-file'
import { drawSource } from './draw-source'
import { followDrawing, sameData } from './follow-drawing'
import { areasFor } from './import-level'
import { isMatched, lastingName, resolveMapping } from './mapping'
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

function lostLayer(source: Source, { mapping }: ImportSource): string | undefined {
  const layers = new Set(source.found.map((found) => found.layer))
  return mapping.find(({ layer, paint }) => paint !== null && layer !== undefined && !layers.has(layer))?.layer
}

/** Images that covered the whole level stay where they are when it changes size. */
function resize(level: Level, { x, y, width, height }: Box): Level {
  const pin = <Image extends { box?: Box }>(image?: Image): Image | undefined =>
    image && { box: levelBox(level), ...image }
  const floors = level.floors.map((each) => ({
    ...each,
    background: pin(each.background),
    heightmap: pin(each.heightmap),
  }))
  return { ...level, origin: { ...level.origin, x, y }, width, height, floors }
}

/** A level that had exactly its source's box follows that to a new one. */
function fitted(level: Level, before: Box, box: Box): Level {
  return !sameData(box, before) && sameData(levelBox(level), before) ? resize(level, box) : level
}

function redraw(saved: Level, held: HeldSource, source: Source, folder: Folder): Level {
  const remembered = held.source
  const mapping = resolveMapping(source, {
    mapping: remembered.mapping,
    guess: remembered.guess,
    base: remembered.base,
  })
  const areas = areasFor(mapping, saved.areas, [...(source.areas ?? []), ...defaultAreas()])
  const level = areas.length > saved.areas.length ? { ...saved, areas } : saved
  if (source.scene && remembered.scene) {
    const next = followScene(level, { ...remembered, scene: remembered.scene }, source.scene, mapping, folder)
    const box = next.floors.find((floor) => floor.source?.scene)?.source?.box ?? remembered.box
    if (next === level) return saved
    return remembered.scene.standsOnFloor ? next : fitted(next, remembered.box, box)
  }
  const drawn = drawSource(source, mapping, remembered, remembered.frame)
  const names = source.level === undefined ? {} : { level: source.level, levelId: source.levelId }
  const changes = { ...names, mapping: mapping.rules }
  const next = followDrawing(
    fitted(level, remembered.box, drawn.box),
    held,
    drawn,
    source.role === 'background',
    changes,
  )
  if (next !== level) return next
  const isRenamed =
    !sameData(remembered, { ...remembered, ...names }) ||
    remembered.mapping.some((rule) => lastingName(source, rule) !== rule.name)
  return isRenamed ? { ...level, floors: withSource(level.floors, remembered, { ...remembered, ...changes }) } : saved
}

/** Finds the remembered level under a new name too. Gives the file's first level if it is not there. */
function readAgain(
  file: SourceFile,
  { level, levelId, format, edition = 1 }: ImportSource,
): { source: Source; isFound: boolean } {
  let failure: unknown
  for (const wanted of levelId === undefined ? [level] : [levelId, level]) {
    try {
      return { source: readSource(file, { level: wanted, edition }, format).source, isFound: true }
    } catch (error) {
      if (!(error instanceof InputError) || wanted === undefined) throw error
      failure = error
    }
  }
  const { source } = readSource(file, { edition }, format)
  if (source.levels?.some((name) => name === level)) throw failure
  return { source, isFound: false }
}

const shapesOf = ({ floors }: Level): Shape[][] => floors.flatMap(({ layers }) => layers.map(({ shapes }) => shapes))

function refreshSource(level: Level, held: HeldSource, file: SourceFile, folder: Folder): [Level, Trouble[]] {
  const remembered = held.source
  const { source, isFound } = readAgain(file, remembered)
  if (!isFound) {
    const message = `the level ${quote(remembered.level ?? '')} is no longer there; ${KEPT}`
    return [level, [{ cause: 'level', message, levels: source.levels }]]
  }
  const kept = (cause: string): [Level, Trouble[]] => [level, [{ cause: 'mapping', message: `${cause}; ${KEPT}` }]]
  const layer = lostLayer(source, remembered)
  if (layer !== undefined) return kept(`the mapped layer ${quote(layer)} is no longer there`)
  const next = redraw(level, held, source, folder)
  if (next !== level) {
    checkReferences(next)
    checkBudget(next)
  }
  const unmatched = remembered.mapping.filter((rule) => rule.paint !== null && !isMatched(source, rule))
  // A tile that is held by its gid and is gone has most likely been renumbered.
  const numbered = unmatched.find((rule) => lastingName(source, rule) !== rule.name)
  const before = numbered && shapesOf(level)
  if (before && shapesOf(next).some((shapes, at) => shapes !== before[at])) {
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
  for (const {
    floor,
    source: { id },
  } of allSources(saved)) {
    // A scene may have taken floors away.
    const held = findSource(level, floor, id)
    if (!held || !level.floors.some((each) => each.layers.some((layer) => isLayerOf(held, each, layer)))) continue
    const { file: name, scene } = held.source
    const about = { floor, part: 'source', ...(id !== undefined && { source: id }) } as const
    try {
      const file = folder.open(name, scene ? 'scene' : 'map')
      const [next, troubles] = within(name, () => refreshSource(level, held, file, folder))
      level = next
      for (const trouble of troubles) problems.push({ ...trouble, ...about, message: `${name}: ${trouble.message}` })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push({ ...about, cause: 'unreadable', message: `${error.message}; ${KEPT}` })
    }
  }
  return { level, problems }
}
