/** Deleting an agent or a floor reaches further than its row, so the designer is told how far. */
import { formatCount } from '../../shared/base/format-count'
import { quote } from '../../shared/base/input-error'
import { removeAgent } from '../../shared/level/edits/agents'
import { removeFloor } from '../../shared/level/edits/floors'
import { withId } from '../../shared/level/edits/ids'
import type { ExportTarget } from '../../shared/protocol/requests'
import { ask } from '../app/dialogs'
import { currentLevel, edit, edited, type Recipe } from '../document/store'
import { useFile } from '../session/file'

type Counted = [count: number, kind: string]

const listed = (counts: Counted[]): string =>
  new Intl.ListFormat('en').format(counts.flatMap(([count, kind]) => (count > 0 ? formatCount(count, kind) : [])))

/** `sentence` about the things that are counted, if there are any. */
const about = (counts: Counted[], sentence: (things: string) => string): string[] =>
  listed(counts) ? [sentence(listed(counts))] : []

function aboutExports(key: keyof ExportTarget, id: string): string[] {
  const count = useFile.getState().file?.exports.filter((target) => target[key] === id).length ?? 0
  return about([[count, 'export']], (things) => `${things} of it will fail.`)
}

async function deleteAfterAsking(kind: string, id: string, consequences: string[], recipe: Recipe): Promise<void> {
  const choices = [
    { id: 'cancel', label: 'Cancel' },
    { id: 'delete', label: 'Delete', variant: 'danger' },
  ] as const
  const question = { title: `Delete the ${kind} ${quote(id)}?`, message: consequences.join('\n'), choices }
  if (consequences.length === 0 || (await ask(question)) === 'delete') edit(`Delete ${kind}`, recipe)
}

export function deleteAgent(id: string): Promise<void> {
  const { agents, routes, actors, links, doors } = currentLevel()
  const heir = agents.find((agent) => agent.id !== id)?.id ?? id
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
    ...aboutExports('agent', id),
  ]
  return deleteAfterAsking('agent', id, consequences, (draft) => removeAgent(draft, id))
}

export function deleteFloor(id: string): Promise<void> {
  const before = currentLevel()
  const after = edited(before, (draft) => removeFloor(draft, id))
  const shapes = withId(before.floors, id).layers.reduce((sum, layer) => sum + layer.shapes.length, 0)
  const lost = (['routes', 'links', 'doors', 'actors', 'pickups'] as const).map((list): Counted => [
    before[list].length - after[list].length,
    list.slice(0, -1),
  ])
  const goals = after.actors.filter((actor) => !actor.goal && withId(before.actors, actor.id).goal).length
  const switches = after.doors.filter((door) => !door.switch && withId(before.doors, door.id).switch).length
  const consequences = [
    ...about([[shapes, 'shape'], ...lost], (things) => `${things} will go with it.`),
    ...about([[goals, 'actor']], (things) => `${things} will be left without a goal.`),
    ...about([[switches, 'door']], (things) => `${things} will be left without a switch.`),
    ...aboutExports('floor', id),
  ]
  return deleteAfterAsking('floor', id, consequences, (draft) => removeFloor(draft, id))
}
