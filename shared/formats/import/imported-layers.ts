import { startingLayers } from '../../level/create'
import type { Shape } from '../../level/shape-types'
import type { Layer } from '../../level/types'
import type { ImportedShapes } from './place'

export function layersAround(shapes: ImportedShapes): Layer[] {
  const [regions, barriers] = startingLayers()
  const imported = (part: keyof ImportedShapes, held: Shape[]): Layer => ({
    id: `imported-${part}`,
    imported: part,
    locked: true,
    shapes: held,
  })
  return [imported('regions', shapes.regions), regions, imported('barriers', shapes.barriers), barriers]
}
