import { startingLayers } from '../../level/create'
import { BARRIER, DEFAULT_FLOOR } from '../../level/defaults'
import type { ImportSource } from '../../level/source-types'
import type { Floor, Layer } from '../../level/types'
import type { ImportedShapes } from './place'
import { tidy } from './transform'

/** What marks a layer as one source's, at one depth. */
type Owner = Pick<Layer, 'importedFrom' | 'worldDepth'>

export function importedLayer(part: keyof ImportedShapes, shapes: ImportedShapes, owner: Owner = {}): Layer {
  return {
    id: `${owner.importedFrom ?? 'imported'}-${part}`,
    imported: part,
    ...owner,
    locked: true,
    shapes: shapes[part],
  }
}

export function layersAround(shapes: ImportedShapes, owner?: Owner): Layer[] {
  const [regions, barriers] = startingLayers()
  return [importedLayer('regions', shapes, owner), regions, importedLayer('barriers', shapes, owner), barriers]
}

/** Tiles from one depth of a world up to the next. */
const STOREY = 4

/** The floor for one depth of a source, with nothing imported into it yet. */
export function depthFloor({ id, file, box }: ImportSource, depth: number, tileSize: number, hasArt: boolean): Floor {
  const worldDepth = depth || undefined
  return {
    id: depth === 0 ? DEFAULT_FLOOR : `${depth > 0 ? 'above' : 'below'}-${Math.abs(depth)}`,
    base: BARRIER,
    elevation: tidy(depth * STOREY * tileSize),
    background: hasArt ? { file, box, worldDepth } : undefined,
    layers: layersAround({ regions: [], barriers: [] }, { importedFrom: id, worldDepth }),
  }
}
