import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { LIMITS } from '../../../shared/base/limits'
import { addFloor } from '../../../shared/level/edits/floors'
import { setOptional } from '../../../shared/level/edits/ids'
import { setCellSize } from '../../../shared/level/edits/resize'
import { gridOf } from '../../../shared/level/grid'
import { Button, IconButton } from '../../controls/button'
import { ItemList } from '../../controls/item-list'
import { NumberField } from '../../controls/number-field'
import { Section } from '../../controls/section'
import { Select } from '../../controls/select'
import { TextField } from '../../controls/text-field'
import { chooseFloor, floorsByHeight } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useEditor, useFloorOptions, useLevel, useView } from '../../editor/hooks'
import { floorOr, setView } from '../../editor/view'
import { AxesFields, BearingFields, setAxes } from '../../panels/axes-fields'
import { deleteFloor } from './delete-floor'
import { FloorSettings } from './floor-settings'
import { showResize } from './resize-dialog'

const NEIGHBOURS = [
  { id: 8, label: '8, with diagonals' },
  { id: 4, label: '4' },
] as const

function addAndChooseFloor(editor: Editor): void {
  if (!edit(editor, 'Add floor', (draft) => void addFloor(draft))) return
  const { floors, areas } = editor.level
  chooseFloor(editor, floors[floors.length - 1].id)
  // It is solid, so barrier paint would show nothing.
  setView(editor, { paint: areas[0].id, penalty: undefined })
}

function Floors(): ReactNode {
  const editor = useEditor()
  const id = useView((view) => view.floor)
  // Painting changes only the layers, and so renders nothing here.
  const floor = useLevel(
    useShallow((level) => ({ ...floorOr(level, id), layers: undefined, penalties: undefined, currents: undefined })),
  )
  const elevations = useLevel(
    useShallow((level) => new Map(floorsByHeight(level).map((each) => [each.id, each.elevation]))),
  )
  const floors = useFloorOptions().map(({ id, label }) => ({ id, name: label, elevation: elevations.get(id) ?? 0 }))
  const actions = (
    <>
      <IconButton icon={Plus} label="Add floor" onPress={() => addAndChooseFloor(editor)} />
      <IconButton
        icon={Trash2}
        label="Delete floor"
        isDisabled={floors.length === 1}
        onPress={() => void deleteFloor(editor, floor.id)}
      />
    </>
  )
  return (
    <Section title="Floors" actions={actions}>
      <ItemList
        label="Floors"
        items={floors}
        chosen={floor.id}
        onChoose={(chosen = floor.id) => chooseFloor(editor, chosen)}
      >
        {(each) => (
          <>
            <span className="ellipsis grow">{each.name}</span>
            <span className="note">at {formatNumber(each.elevation)}</span>
          </>
        )}
      </ItemList>
      <FloorSettings floor={floor} />
    </Section>
  )
}

function Layout(): ReactNode {
  const editor = useEditor()
  const name = useLevel((level) => level.name)
  const { width, height, columns, rows, cellSize, nodeSpacing, neighbours, origin } = useLevel(useShallow(gridOf))
  return (
    <Section title="Size and graph">
      <TextField
        label="Level name"
        value={name ?? ''}
        onChange={(text) =>
          edit(editor, 'Rename level', (draft) => setOptional(draft, 'name', text.trim() || undefined))
        }
      />
      <div className="field">
        <span className="field-label">Size</span>
        <span className="grow">
          {width} × {height}
        </span>
        <Button onPress={() => void showResize()}>Resize…</Button>
      </div>
      <NumberField
        label="Cell size"
        value={cellSize}
        min={LIMITS.smallest}
        step={0.25}
        onChange={(value) => edit(editor, 'Change cell size', (draft) => setCellSize(draft, value))}
      />
      <NumberField
        label="Node spacing"
        value={nodeSpacing}
        isWhole
        min={1}
        max={LIMITS.nodeSpacing}
        onChange={(value) => edit(editor, 'Change node spacing', (draft) => void (draft.nodeSpacing = value))}
      />
      <Select
        label="Neighbours"
        value={neighbours}
        options={NEIGHBOURS}
        onChange={(value) => edit(editor, 'Change neighbours', (draft) => void (draft.neighbours = value))}
      />
      <p className="note">
        {columns} × {rows} cells from {origin.x}, {origin.y}. Nodes stand {formatNumber(nodeSpacing * cellSize)} apart.
      </p>
    </Section>
  )
}

export function LevelPanel(): ReactNode {
  const editor = useEditor()
  const axes = useLevel((level) => level.axes)
  return (
    <>
      <Floors />
      <Layout />
      <Section title="Scale and axes">
        <AxesFields axes={axes} onChange={(axes) => setAxes(editor, axes)} />
        <BearingFields axes={axes} onChange={(axes) => setAxes(editor, axes)} />
      </Section>
    </>
  )
}
