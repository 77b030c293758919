import { nameOf } from '../../../shared/level/defaults'
import { removeFloor } from '../../../shared/level/edits/floors'
import { withId } from '../../../shared/level/edits/ids'
import type { Editor } from '../../editor/editor'
import { edited } from '../../editor/history'
import { LISTS } from '../../editor/item'
import { about, aboutExports, deleteAfterAsking, type Counted } from '../../panels/deleting'

export function deleteFloor(editor: Editor, id: string): Promise<void> {
  const before = editor.level
  const after = edited(before, (draft) => removeFloor(draft, id))
  const { layers, penalties = [], currents = [] } = withId(before.floors, id)
  const shapes = [...layers, ...penalties].reduce((sum, each) => sum + each.shapes.length, 0)
  const lost = LISTS.map((list): Counted => [before[list].length - after[list].length, list.slice(0, -1)])
  const goals = after.actors.filter((actor) => !actor.goal && withId(before.actors, actor.id).goal).length
  const switches = after.doors.filter((door) => !door.switch && withId(before.doors, door.id).switch).length
  const consequences = [
    ...about([[shapes, 'shape'], [currents.length, 'current'], ...lost], (things) => `${things} will go with it.`),
    ...about([[goals, 'actor']], (things) => `${things} will be left without a goal.`),
    ...about([[switches, 'door']], (things) => `${things} will be left without a switch.`),
    ...aboutExports(editor, 'floor', id),
  ]
  return deleteAfterAsking(editor, 'floor', nameOf(withId(before.floors, id)), consequences, (draft) =>
    removeFloor(draft, id),
  )
}
