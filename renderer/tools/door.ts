import { newId, withId } from '../../shared/level/edits/ids'
import { currentLevel, edit } from '../document/store'
import { chosenFloor } from '../document/view'
import { shutInPlaytest } from '../playtest/play'
import { drawBox } from './box'
import { doorUnder } from './hit'
import type { PointerInput, Tool } from './tool'

function toggleDoor(input: PointerInput): void {
  const found = doorUnder(input)
  if (!found || shutInPlaytest(found)) return
  edit(found.open ? 'Close door' : 'Open door', (draft) => {
    withId(draft.doors, found.id).open = !found.open
    return [{ kind: 'doors', id: found.id }]
  })
}

export const door: Tool = {
  label: 'Door',
  hint: 'Drag across a doorway to add a door. Click a door to open or close it.',
  cursor: (input) => (doorUnder(input) ? 'pointer' : 'crosshair'),
  press(input) {
    const level = currentLevel()
    const fields = { id: newId('door', level.doors), floor: chosenFloor(level).id, open: false }
    return drawBox(
      input,
      'Add door',
      (draft, box) => {
        draft.doors.push({ ...fields, shape: { type: 'rect', ...box } })
        return [{ kind: 'doors', id: fields.id }]
      },
      () => toggleDoor(input),
    )
  },
}
