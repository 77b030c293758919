import {
  ArrowDown,
  ArrowUp,
  Eye,
  EyeOff,
  GripVertical,
  Lock,
  LockOpen,
  Plus,
  Power,
  PowerOff,
  Trash2,
} from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { Button, useDragAndDrop } from 'react-aria-components'
import { nameOf } from '../../../shared/level/defaults'
import { removeItem, renameItem, setOptional, withId } from '../../../shared/level/edits/ids'
import { addLayer, moveLayer } from '../../../shared/level/edits/layers'
import type { Floor, Layer } from '../../../shared/level/types'
import { IconButton } from '../../controls/button'
import { ItemList } from '../../controls/item-list'
import { Fields, PanelBar } from '../../controls/layout'
import { Switch } from '../../controls/switch'
import { startTyping, TextField } from '../../controls/text-field'
import type { Editor } from '../../editor/editor'
import { edit, select } from '../../editor/history'
import { useChosenFloor, useEditor, useView } from '../../editor/hooks'
import { chosenFloor, isHidden, setView } from '../../editor/view'
import { ObjectList } from './object-list'

function editFloor(editor: Editor, label: string, change: (floor: Floor) => unknown): boolean {
  const { id } = chosenFloor(editor)
  return edit(editor, label, (draft) => void change(withId(draft.floors, id)))
}

/** What cannot be seen or changed must not stay selected. */
function deselectLayer(editor: Editor, layer: string): void {
  select(
    editor,
    editor.document.getState().selection.filter((item) => item.kind !== 'shape' || item.layer !== layer),
  )
}

function setHidden(editor: Editor, floor: string, layer: string, hides: boolean): void {
  const others = editor.view.getState().hidden.filter((each) => each.floor !== floor || each.layer !== layer)
  deselectLayer(editor, layer)
  setView(editor, { hidden: hides ? [...others, { floor, layer }] : others })
}

function setFlag(
  editor: Editor,
  label: string,
  layer: string,
  key: 'locked' | 'enabled',
  value: boolean | undefined,
): void {
  editFloor(editor, label, (floor) => setOptional(withId(floor.layers, layer), key, value))
  deselectLayer(editor, layer)
}

const LayerButtons = memo(function LayerButtons(props: Omit<Layer, 'shapes'> & { floor: string }): ReactNode {
  const editor = useEditor()
  const { floor, id, imported, enabled = true, locked = false } = props
  const name = nameOf(props)
  const hidden = useView((view) => isHidden(view, floor, id))
  return (
    <span className="row-buttons">
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={`Hide ${name}`}
        isSelected={hidden}
        onPress={() => setHidden(editor, floor, id, !hidden)}
      />
      <IconButton
        icon={locked || imported ? Lock : LockOpen}
        label={`Lock ${name}`}
        isSelected={locked}
        isDisabled={imported !== undefined}
        onPress={() => setFlag(editor, locked ? 'Unlock layer' : 'Lock layer', id, 'locked', locked ? undefined : true)}
      />
      <IconButton
        icon={enabled ? Power : PowerOff}
        label={`Disable ${name}`}
        isSelected={!enabled}
        onPress={() =>
          setFlag(editor, enabled ? 'Disable layer' : 'Enable layer', id, 'enabled', enabled ? false : undefined)
        }
      />
    </span>
  )
})

function add(editor: Editor): void {
  if (!editFloor(editor, 'Add layer', addLayer)) return
  const [{ id }] = chosenFloor(editor).layers.slice(-1)
  setView(editor, { layer: id })
  startTyping(id)
}

export function LayersPanel(): ReactNode {
  const editor = useEditor()
  const { layers, ...named } = useChosenFloor()
  const floor = named.id
  const picked = useView((view) => view.layer)
  const placeOf = (id: unknown): number => layers.findIndex((layer) => layer.id === id)
  const place = placeOf(picked)
  const move = (id: string, index: number): boolean =>
    editFloor(editor, 'Reorder layers', (draft) => moveLayer(draft, id, index))
  const { dragAndDropHooks } = useDragAndDrop<Layer>({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': String(key) })),
    onReorder({ keys: [key], target }) {
      // The list runs from the top layer down.
      const gap = placeOf(target.key) + (target.dropPosition === 'before' ? 1 : 0)
      move(String(key), gap > placeOf(key) ? gap - 1 : gap)
    },
  })
  const remove = (id: string): void => {
    deselectLayer(editor, id)
    editFloor(editor, 'Delete layer', (draft) => removeItem(draft.layers, id))
  }
  const id = picked ?? ''
  return (
    <>
      <PanelBar text={`On ${nameOf(named)}, top first`}>
        <IconButton
          icon={ArrowUp}
          label="Move layer up"
          isDisabled={place < 0 || place === layers.length - 1}
          onPress={() => move(id, place + 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Move layer down"
          isDisabled={place <= 0}
          onPress={() => move(id, place - 1)}
        />
        <IconButton icon={Plus} label="Add layer" onPress={() => add(editor)} />
        <IconButton
          icon={Trash2}
          label="Delete layer"
          isDisabled={place < 0 || layers[place].locked || layers[place].imported !== undefined}
          onPress={() => remove(id)}
        />
      </PanelBar>
      <ItemList
        label="Layers"
        items={layers.toReversed()}
        chosen={picked}
        mayBeNone
        onChoose={(layer) => setView(editor, { layer })}
        dragAndDropHooks={dragAndDropHooks}
      >
        {({ shapes, ...layer }) => (
          <>
            <Button slot="drag" className="row-grip">
              <GripVertical size={14} aria-hidden />
            </Button>
            <span className={`ellipsis grow${layer.enabled === false ? ' muted' : ''}`}>{nameOf(layer)}</span>
            <span className="note">{layer.imported ? 'imported' : shapes.length}</span>
            <LayerButtons floor={floor} {...layer} />
          </>
        )}
      </ItemList>
      <Fields>
        {place >= 0 && (
          <TextField
            label="Name"
            handle={id}
            value={nameOf(layers[place])}
            onChange={(name) => editFloor(editor, 'Rename layer', (draft) => renameItem(draft.layers, id, name.trim()))}
          />
        )}
        <Switch
          label="Paint goes to the fitting layer"
          isSelected={place < 0}
          onChange={(isOn) => setView(editor, { layer: isOn ? undefined : layers.at(-1)?.id })}
        />
        <p className="note">What is hidden still counts for routes and exports. A disabled layer does not.</p>
      </Fields>
      <ObjectList />
    </>
  )
}
