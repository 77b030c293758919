import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { newThing, withId } from '../../../shared/level/edits/ids'
import {
  ensurePenalty,
  penaltiesOf,
  recolourPenalty,
  removePenalty,
  renamePenalty,
} from '../../../shared/level/edits/penalties'
import type { Level, Named } from '../../../shared/level/types'
import { IconButton } from '../../controls/button'
import { Section } from '../../controls/section'
import { startTyping, TextField } from '../../controls/text-field'
import { FIRST_PENALTY } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { offeredPenalties } from '../../editor/edits/ink'
import { edit, type Recipe } from '../../editor/history'
import { useEditor, useLevel, usePenalties } from '../../editor/hooks'
import { penaltyShapesOf } from '../../editor/item'
import { chosenFloor, setView } from '../../editor/view'
import { ColourButton } from '../../panels/colour-button'
import { about, deleteAfterAsking } from '../../panels/deleting'
import { Dot } from '../../panels/swatch'

/** The first penalty is in the level only once it is painted or changed. */
function editPenalty(editor: Editor, id: string, change: (draft: Level) => unknown): Recipe {
  const floor = chosenFloor(editor).id
  return (draft) => {
    if (penaltiesOf(draft).length === 0) ensurePenalty(withId(draft.floors, floor), { id })
    change(draft)
  }
}

function add(editor: Editor): void {
  const penalty = newThing('penalty', offeredPenalties(editor.level))
  const floor = chosenFloor(editor).id
  if (
    !edit(
      editor,
      'Add penalty',
      editPenalty(editor, FIRST_PENALTY, (draft) => ensurePenalty(withId(draft.floors, floor), penalty)),
    )
  )
    return
  setView(editor, { penalty: penalty.id })
  startTyping(penalty.id)
}

function rename(editor: Editor, id: string, name: string): void {
  const isChosen = editor.view.getState().penalty === id
  let renamed = id
  edit(
    editor,
    'Rename penalty',
    editPenalty(editor, id, (draft) => (renamed = renamePenalty(draft, id, name))),
  )
  if (isChosen) setView(editor, { penalty: renamed })
}

function remove(editor: Editor, { id, name }: Required<Named>): Promise<void> {
  const shapes = editor.level.floors.reduce(
    (sum, floor) => sum + penaltyShapesOf(editor.level, { floor: floor.id, id }).length,
    0,
  )
  const consequences = about([[shapes, 'shape']], (things) => `${things} will go with it.`)
  return deleteAfterAsking(editor, 'penalty', name, consequences, (draft) => removePenalty(draft, id))
}

export function PenaltyList(): ReactNode {
  const editor = useEditor()
  const penalties = usePenalties()
  const isOffer = useLevel((level) => penaltiesOf(level).length === 0)
  return (
    <Section title="Penalties" actions={<IconButton icon={Plus} label="Add penalty" onPress={() => add(editor)} />}>
      {penalties.map(({ id, name, colour }, index) => (
        <div key={index} className="penalty-row" role="group" aria-label={name}>
          <ColourButton
            name={name}
            colour={colour}
            recolour={(hex) => editPenalty(editor, id, (draft) => recolourPenalty(draft, id, hex))}
          >
            <Dot colour={colour} isSoft />
          </ColourButton>
          <TextField
            label={`Name of ${name}`}
            hideLabel
            handle={id}
            value={name}
            onChange={(text) => rename(editor, id, text.trim())}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${name}`}
            isDisabled={isOffer}
            onPress={() => void remove(editor, { id, name })}
          />
        </div>
      ))}
      <p className="note">
        A penalty adds cost over any ground, and slows nobody. Choose it in the palette to paint it.
      </p>
    </Section>
  )
}
