import { Plus, Table2, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { nameOf } from '../../../shared/level/defaults'
import { addArea, renameArea } from '../../../shared/level/edits/areas'
import { isUnnamed, withId } from '../../../shared/level/edits/ids'
import type { Area } from '../../../shared/level/types'
import { areaColour, keepLooks, lookForName, lookOf, unusedLook } from '../../../shared/picture/palette'
import { IconButton } from '../../controls/button'
import { PanelBar } from '../../controls/layout'
import { NumberField } from '../../controls/number-field'
import { Slider } from '../../controls/slider'
import { startTyping, TextField } from '../../controls/text-field'
import { showPanel } from '../../editor/docks'
import type { Editor } from '../../editor/editor'
import { edit, type Recipe } from '../../editor/history'
import { useDocument, useDragEdit, useEditor, useLevel } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { ColourButton } from '../../panels/colour-button'
import { Swatch } from '../../panels/swatch'
import { Slot } from '../slot'
import { askToDeleteArea } from './delete-area-dialog'

const USUAL_COSTS = 6

function rename(editor: Editor, id: string, name: string): void {
  // A new area takes the look that suits its first name.
  const suited = isUnnamed({ id }) && lookForName(name)
  const looks = editor.level.areas.map((area, index) => ({ ...lookOf(area, index), ...(area.id === id && suited) }))
  edit(editor, 'Rename area', (draft) => {
    renameArea(draft, id, name)
    keepLooks(draft.areas, looks)
  })
}

function AreaRow({ area, index, isOnly }: { area: Area; index: number; isOnly: boolean }): ReactNode {
  const editor = useEditor()
  const { id, cost } = area
  const name = nameOf(area)
  const setCost =
    (value: number): Recipe =>
    (draft) =>
      void (withId(draft.areas, id).cost = value)
  const drag = useDragEdit('Change cost', setCost)
  // The slider's range holds still during a drag, and always leaves room to go higher.
  const resting = useDocument(({ gesture, level }) => (gesture?.level ?? level).areas.at(index)?.cost ?? cost)
  const most = resting < USUAL_COSTS ? USUAL_COSTS : 2 * resting
  return (
    <div className="area-row" role="group" aria-label={name}>
      <ColourButton
        name={name}
        colour={areaColour(area, index)}
        recolour={(hex) => (draft) => void (withId(draft.areas, id).color = hex)}
      >
        <Swatch paint={id} />
      </ColourButton>
      <TextField
        label={`Name of ${name}`}
        hideLabel
        handle={id}
        value={name}
        onChange={(text) => rename(editor, id, text.trim())}
      />
      <Slider label={`Drag the cost of ${name}`} hideLabel value={cost} min={0.1} max={most} step={0.1} {...drag} />
      <NumberField
        label={`Cost of ${name}`}
        hideLabel
        value={cost}
        min={LIMITS.smallest}
        step={0.1}
        onChange={(value) => edit(editor, 'Change cost', setCost(value))}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${name}`}
        isDisabled={isOnly}
        onPress={() => void askToDeleteArea(editor, id)}
      />
    </div>
  )
}

function add(editor: Editor): void {
  const look = unusedLook(editor.level.areas)
  if (!edit(editor, 'Add area', (draft) => void addArea(draft, look))) return
  const [{ id }] = editor.level.areas.slice(-1)
  setView(editor, { paint: id, penalty: undefined })
  startTyping(id)
}

export function AreasPanel(): ReactNode {
  const editor = useEditor()
  const areas = useLevel((level) => level.areas)
  return (
    <>
      <PanelBar text="Cost for each unit of distance">
        <IconButton
          icon={Table2}
          label="Speeds, depths and agents’ own costs"
          onPress={() => showPanel('bottom', 'costs')}
        />
        <IconButton icon={Plus} label="Add area" onPress={() => add(editor)} />
      </PanelBar>
      {areas.map((area, index) => (
        // By place, so that a renamed row keeps the focus.
        <AreaRow key={index} area={area} index={index} isOnly={areas.length === 1} />
      ))}
      <Slot name="underAreas" />
    </>
  )
}
