import { Trash2 } from 'lucide-react'
import { useContext, type ReactNode } from 'react'
import { IconButton } from '../../controls/button'
import { Fields, PanelBar } from '../../controls/layout'
import { figureOf } from '../../editor/edits/items'
import { deleteSelection } from '../../editor/edits/selection-edits'
import { SHAPE_NAMES } from '../../editor/format'
import { useDocument, useEditor, useLevel } from '../../editor/hooks'
import { itemKey } from '../../editor/item'
import { FeaturesContext } from '../slot'
import { ShapeFields } from './shape-fields'

export function Inspector(): ReactNode {
  const editor = useEditor()
  const selection = useDocument((state) => state.selection)
  const features = useContext(FeaturesContext)
  const [first] = selection
  const type = useLevel((level) => first && figureOf(level, first)?.type)
  if (!first) return null
  const only = selection.length === 1 && first.kind !== 'shape' ? first : undefined
  const own = only && features.find(({ inspectors }) => inspectors?.[only.kind])?.inspectors?.[only.kind]
  const named = own && { ...own, id: only.id }
  return (
    <section className="inspector" aria-label="Inspector">
      <PanelBar
        text={named?.title ?? (selection.length === 1 && type ? SHAPE_NAMES[type] : `${selection.length} selected`)}
      >
        <IconButton icon={Trash2} label="Delete the selection" onPress={() => deleteSelection(editor)} />
      </PanelBar>
      <Fields key={'index' in first ? itemKey(first) : first.kind}>
        {named ? <named.Content id={named.id} /> : <ShapeFields />}
      </Fields>
    </section>
  )
}
