import { quote } from '../../../shared/base/input-error'
import { nameOf } from '../../../shared/level/defaults'
import { removeAgent } from '../../../shared/level/edits/agents'
import { withId } from '../../../shared/level/edits/ids'
import type { Editor } from '../../editor/editor'
import { about, aboutExports, deleteAfterAsking } from '../../panels/deleting'

export function deleteAgent(editor: Editor, id: string): Promise<void> {
  const { agents, routes, actors, links, doors } = editor.level
  const heir = nameOf(agents.find((agent) => agent.id !== id) ?? { id })
  const users = (things: { agent?: string }[]): number =>
    things.filter(({ agent = agents[0].id }) => agent === id).length
  const own = links.filter((link) => link.agents?.includes(id))
  const alone = own.filter((link) => link.agents?.length === 1).length
  const opened = doors.filter(({ openedBy }) => openedBy?.includes(id)).length
  const consequences = [
    ...about(
      [
        [users(routes), 'route'],
        [users(actors), 'actor'],
      ],
      (things) => `${things} will pass to ${quote(heir)}.`,
    ),
    ...about([[alone, 'link']], (things) => `${things} will be left for no agent.`),
    ...about(
      [
        [own.length - alone, 'link'],
        [opened, 'door'],
      ],
      (things) => `It will be taken off ${things}.`,
    ),
    ...aboutExports(editor, 'agent', id),
  ]
  return deleteAfterAsking(editor, 'agent', nameOf(withId(agents, id)), consequences, (draft) => removeAgent(draft, id))
}
