import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { paintsOf } from '../../../shared/level/references'
import { Button } from '../../controls/button'
import { Select } from '../../controls/select'
import { withErasures } from '../../document/erasures'
import { moveItemsToLayer, removeErasures } from '../../document/items'
import { paintsOfLevel } from '../../document/paint'
import { shapeOf } from '../../document/selection'
import { editSelection, repaintSelection } from '../../document/selection-edits'
import { useDocument } from '../../document/store'
import { openLayer } from '../../document/target-layer'
import { optionsOf, useChosenFloor } from '../hooks'
import { GeometryFields } from './geometry-fields'

/** The one value that all share, if they do. */
const common = (values: readonly string[]): string | undefined => (new Set(values).size === 1 ? values[0] : undefined)

function moveToLayer(layer: string): void {
  if (openLayer(layer))
    editSelection('Move to layer', (draft, level, items) => moveItemsToLayer(draft, level, items, layer))
}

/** For one shape, or for several things of any kind. */
export function ShapeFields(): ReactNode {
  const level = useDocument((state) => state.level)
  const items = useDocument((state) => state.selection).filter((item) => item.kind === 'shape')
  const { layers } = useChosenFloor()
  const paints = items.flatMap((item) => shapeOf(level, item) ?? []).flatMap(paintsOf)
  return (
    <>
      {items.length > 0 && (
        <>
          <Select
            label="Paint"
            value={common(paints)}
            options={optionsOf(paintsOfLevel(level))}
            onChange={repaintSelection}
          />
          <Select
            label="Layer"
            value={common(items.map(({ layer }) => layer))}
            options={optionsOf(layers)}
            onChange={moveToLayer}
          />
        </>
      )}
      <GeometryFields />
      {withErasures(level, items).length > items.length && (
        <Button icon={Undo2} onPress={() => editSelection('Restore erased parts', removeErasures)}>
          Restore erased parts
        </Button>
      )}
    </>
  )
}
