import type { Floor, Level } from '../../../shared/level/types'
import { oneLine } from '../../../shared/level/write'

/** All that a floor takes from files, or names them by. */
function importedParts({ id, source, addedSources = [], heightmap, background, layers }: Floor): unknown[] {
  // Problems name their floor.
  return [
    (source ?? addedSources.at(0) ?? heightmap ?? background) && id,
    source,
    ...addedSources,
    source?.scene?.standsOnFloor ? heightmap : heightmap?.file,
    background?.file,
    ...layers.flatMap((layer) => (layer.imported ? [layer.shapes] : [])),
  ]
}

/** Whether the two levels hold the very same of their sources. */
export function haveSameImports(a: Level, b: Level): boolean {
  // A scene's floors are found for the level's cells.
  if (a.cellSize !== b.cellSize && a.floors.some(({ source }) => source?.scene)) return false
  const [first, second] = [a, b].map(({ floors }) => floors.flatMap(importedParts).filter((part) => part !== undefined))
  return first.length === second.length && first.every((part) => second.includes(part))
}

/**
 * Gives a level of the undo history the imported layers that a refresh made of `before`. One that differs in what the
 * refresh went by stays as it is, and is refreshed when the designer gets there.
 */
export function carryImports(step: Level, before: Level, after: Level): Level {
  if (step === before) return after
  const hasAreas = after.areas.every(({ id }) => step.areas.some((area) => area.id === id))
  const floors = step.floors.map((floor) => {
    const index = before.floors.findIndex(({ source }) => source !== undefined && source === floor.source)
    const fresh = after.floors[index]
    const isPlain = !floor.sceneGround && [floor, fresh].every((each) => !each?.source?.things && !each?.source?.id)
    if (index < 0 || !hasAreas || !isPlain || oneLine(fresh.source?.box) !== oneLine(floor.source?.box)) return floor
    const layers = floor.layers.map((layer) => {
      const shapes =
        layer.imported &&
        !layer.importedFrom &&
        fresh.layers.find(({ imported, importedFrom }) => imported === layer.imported && !importedFrom)?.shapes
      return shapes ? { ...layer, shapes } : layer
    })
    return { ...floor, source: fresh.source, layers }
  })
  return floors.some((floor, index) => floor !== step.floors[index]) ? { ...step, floors } : step
}
