import { newThing, withId } from '../../../shared/level/edits/ids'
import type { Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { presentedDoors } from '../../editor/presenting'
import { chosenFloor } from '../../editor/view'
import { drawBox } from '../../tools/box'
import type { PointerInput, Tool } from '../../tools/tool'

function toggleDoor(editor: Editor, input: PointerInput): void {
  if (input.grip?.kind !== 'body') return
  const found = withId(editor.level.doors, input.grip.item.id)
  // One that an actor has opened is shut in the playtest, since the level has it shut already.
  const live = presentedDoors(editor)
  if (!found.open && live?.open.has(found.id)) return live.shut(found.id)
  edit(editor, found.open ? 'Close door' : 'Open door', (draft) => {
    withId(draft.doors, found.id).open = !found.open
    return [{ kind: 'doors', id: found.id }]
  })
}

export const doorTool: Tool = {
  label: 'Door',
  hint: 'Drag across a doorway to add a door. Click a door to open or close it.',
  grips: ['doors'],
  cursor: ({ grip }) => (grip?.kind === 'body' ? 'pointer' : 'crosshair'),
  press(editor, input) {
    const { level } = editor
    const fields = { ...newThing('door', level.doors), floor: chosenFloor(editor).id, open: false }
    return drawBox(
      editor,
      input,
      'Add door',
      (draft, box) => {
        draft.doors.push({ ...fields, shape: { type: 'rect', ...box } })
        return [{ kind: 'doors', id: fields.id }]
      },
      () => toggleDoor(editor, input),
    )
  },
}
