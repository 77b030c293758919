import { Trash2 } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import { IconButton } from '../../controls/button'
import { figureOf } from '../../document/items'
import { itemKey, type NamedItem } from '../../document/selection'
import { deleteSelection } from '../../document/selection-edits'
import { useDocument } from '../../document/store'
import { useLevel } from '../hooks'
import { EmptyNote, Fields, PanelBar } from '../parts'
import { ActorFields, PickupFields } from './actor-fields'
import { DoorFields } from './door-fields'
import { LinkFields } from './link-fields'
import { RouteFields } from './route-fields'
import { ShapeFields } from './shape-fields'

/** What one selected thing of each kind shows. */
const INSPECTORS: Record<NamedItem['kind'], { title: string; Content: ComponentType<{ id: string }> }> = {
  routes: { title: 'Route', Content: RouteFields },
  links: { title: 'Link', Content: LinkFields },
  doors: { title: 'Door', Content: DoorFields },
  actors: { title: 'Actor', Content: ActorFields },
  pickups: { title: 'Pickup', Content: PickupFields },
}

const SHAPE_NAMES = { rect: 'Rectangle', ellipse: 'Ellipse', polygon: 'Polygon', stroke: 'Stroke', tiles: 'Tiles' }

export function Inspector(): ReactNode {
  const selection = useDocument((state) => state.selection)
  const [first] = selection
  const type = useLevel((level) => first && figureOf(level, first)?.type)
  if (!first) {
    return (
      <EmptyNote>
        Select something with <kbd>V</kbd> to see its exact numbers.
      </EmptyNote>
    )
  }
  const named =
    selection.length === 1 && first.kind !== 'shape' ? { ...INSPECTORS[first.kind], id: first.id } : undefined
  return (
    <>
      <PanelBar
        text={named?.title ?? (selection.length === 1 && type ? SHAPE_NAMES[type] : `${selection.length} selected`)}
      >
        <IconButton icon={Trash2} label="Delete the selection" onPress={() => deleteSelection()} />
      </PanelBar>
      <Fields key={first.kind === 'shape' ? itemKey(first) : first.kind}>
        {named ? <named.Content id={named.id} /> : <ShapeFields />}
      </Fields>
    </>
  )
}
