import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { BARRIER } from '../../../shared/level/defaults'
import { paintsOf } from '../../../shared/level/references'
import { Button } from '../../controls/button'
import { optionsOf, Select } from '../../controls/select'
import type { Editor } from '../../editor/editor'
import { withErasures } from '../../editor/edits/erasures'
import { moveItemsToLayer, removeErasures } from '../../editor/edits/items'
import { editSelection, repaintSelection } from '../../editor/edits/selection-edits'
import { openLayer } from '../../editor/edits/target-layer'
import { useChosenFloor, useDocument, useEditor } from '../../editor/hooks'
import { shapeOf } from '../../editor/item'
import { NameField } from '../../panels/common-fields'
import { GeometryFields } from '../../panels/geometry-fields'

/** The one value that all share, if they do. */
const common = (values: readonly string[]): string | undefined => (new Set(values).size === 1 ? values[0] : undefined)

function moveToLayer(editor: Editor, layer: string): void {
  if (openLayer(editor, layer))
    editSelection(editor, 'Move to layer', (draft, level, items) => moveItemsToLayer(draft, level, items, layer))
}

/** For one shape, or for several things of any kind. */
export function ShapeFields(): ReactNode {
  const editor = useEditor()
  const level = useDocument((state) => state.level)
  const selection = useDocument((state) => state.selection)
  const items = selection.filter((item) => item.kind === 'shape')
  const { layers } = useChosenFloor()
  const paints = items.flatMap((item) => shapeOf(level, item) ?? []).flatMap(paintsOf)
  return (
    <>
      {selection.length === 1 && <NameField item={selection[0]} />}
      {items.length > 0 && (
        <>
          <Select
            label="Paint"
            value={common(paints)}
            options={optionsOf([BARRIER, ...level.areas])}
            onChange={(paint) => repaintSelection(editor, paint)}
          />
          <Select
            label="Layer"
            value={common(items.map(({ layer }) => layer))}
            options={optionsOf(layers)}
            onChange={(layer) => moveToLayer(editor, layer)}
          />
        </>
      )}
      <GeometryFields />
      {withErasures(level, items).length > items.length && (
        <Button icon={Undo2} onPress={() => editSelection(editor, 'Restore erased parts', removeErasures)}>
          Restore erased parts
        </Button>
      )}
    </>
  )
}
