/** Which sources a level follows, and which layers are whose. */
import type { ImportSource, SourceProblem } from '../source-types'
import type { Floor, Layer, Level } from '../types'
import { setList, setOptional, withId } from './ids'

/** A source with the id of the floor that holds it. */
export interface HeldSource {
  floor: string
  source: ImportSource
}

export const sourcesOf = ({ source, addedSources = [] }: Floor): ImportSource[] =>
  source ? [source, ...addedSources] : addedSources

export function allSources({ floors }: Level): HeldSource[] {
  return floors.flatMap((floor) => sourcesOf(floor).map((source) => ({ floor: floor.id, source })))
}

export function findSource(level: Level, floor: string, id?: string): HeldSource | undefined {
  return allSources(level).find((held) => held.source.id === id && (id !== undefined || held.floor === floor))
}

export function isLayerOf(held: HeldSource, floor: Floor, { imported, importedFrom }: Layer): boolean {
  const { id, scene } = held.source
  if (!imported || importedFrom !== id) return false
  return id !== undefined || floor.id === held.floor || (scene !== undefined && floor.sceneGround !== undefined)
}

/** Those that give this floor something. */
export function sourcesOn(level: Level, floor: Floor): HeldSource[] {
  return allSources(level).filter(
    (held) => held.floor === floor.id || floor.layers.some((layer) => isLayerOf(held, floor, layer)),
  )
}

/** The floors, with another source in the place of this one. */
export function withSource(floors: readonly Floor[], old: ImportSource, source: ImportSource): Floor[] {
  return floors.map((floor) => {
    if (floor.source === old) return { ...floor, source }
    const index = floor.addedSources?.indexOf(old) ?? -1
    return index < 0 ? floor : { ...floor, addedSources: floor.addedSources?.with(index, source) }
  })
}

/** Before a floor is removed: those of its sources that other floors still follow pass to one of them. */
export function handOnSources(level: Level, leaving: Floor): void {
  for (const source of sourcesOf(leaving)) {
    const held = { floor: leaving.id, source }
    const heir = level.floors.find(
      (floor) => floor.id !== leaving.id && floor.layers.some((layer) => isLayerOf(held, floor, layer)),
    )
    if (heir && source.scene) heir.source = source
    else if (heir) heir.addedSources = [...(heir.addedSources ?? []), source]
  }
}

/** Its layers and things become the designer's own, as they are. */
export function detachSource(level: Level, held: HeldSource): void {
  const { id, file, format } = held.source
  for (const floor of level.floors) {
    const layers = floor.layers.filter((layer) => isLayerOf(held, floor, layer))
    // Only the source's own format can compose a map into a picture.
    if (layers.length > 0 && floor.background?.file === file && format !== 'mask') delete floor.background
    for (const layer of layers)
      for (const key of ['imported', 'importedFrom', 'worldDepth', 'locked'] as const)
        setOptional(layer, key, undefined)
  }
  const holder = withId(level.floors, held.floor)
  if (holder.source?.id === id) delete holder.source
  else setList(holder, 'addedSources', holder.addedSources?.filter((each) => each.id !== id) ?? [])
}

/** Everything in the level that names a file. */
export function namedFiles({ floors }: Level): { file: string }[] {
  return floors.flatMap((floor) => [...sourcesOf(floor), floor.heightmap ?? [], floor.background ?? []].flat())
}

export function fileOfProblem(
  level: Level,
  { floor, part, source }: Pick<SourceProblem, 'floor' | 'part' | 'source'>,
): string | undefined {
  return (part === 'source' ? findSource(level, floor, source)?.source : withId(level.floors, floor)[part])?.file
}
