import { Trash2 } from 'lucide-react'
import { useContext, type ReactNode } from 'react'
import { IconButton } from '../../controls/button'
import { EmptyNote, Fields, PanelBar } from '../../controls/layout'
import { figureOf } from '../../editor/edits/items'
import { deleteSelection } from '../../editor/edits/selection-edits'
import { useDocument, useEditor, useLevel } from '../../editor/hooks'
import { itemKey } from '../../editor/item'
import { FeaturesContext } from '../slot'
import { ShapeFields } from './shape-fields'

const SHAPE_NAMES = { rect: 'Rectangle', ellipse: 'Ellipse', polygon: 'Polygon', stroke: 'Stroke', tiles: 'Tiles' }

export function Inspector(): ReactNode {
  const editor = useEditor()
  const selection = useDocument((state) => state.selection)
  const features = useContext(FeaturesContext)
  const [first] = selection
  const type = useLevel((level) => first && figureOf(level, first)?.type)
  if (!first) {
    return (
      <EmptyNote>
        Select something with <kbd>V</kbd> to see its exact numbers.
      </EmptyNote>
    )
  }
  const only = selection.length === 1 && first.kind !== 'shape' ? first : undefined
  const own = only && features.find(({ inspectors }) => inspectors?.[only.kind])?.inspectors?.[only.kind]
  const named = own && { ...own, id: only.id }
  return (
    <>
      <PanelBar
        text={named?.title ?? (selection.length === 1 && type ? SHAPE_NAMES[type] : `${selection.length} selected`)}
      >
        <IconButton icon={Trash2} label="Delete the selection" onPress={() => deleteSelection(editor)} />
      </PanelBar>
      <Fields key={first.kind === 'shape' ? itemKey(first) : first.kind}>
        {named ? <named.Content id={named.id} /> : <ShapeFields />}
      </Fields>
    </>
  )
}
