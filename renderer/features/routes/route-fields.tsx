import type { ReactNode } from 'react'
import { withId } from '../../../shared/level/edits/ids'
import type { SavedRoute } from '../../../shared/level/types'
import { optionsOf, Select } from '../../controls/select'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { NameField, PlaceFields } from '../../panels/common-fields'

function RouteAgentField({ route }: { route: SavedRoute }): ReactNode {
  const editor = useEditor()
  const agents = useLevel((level) => level.agents)
  const choose = (agent: string): void => {
    if (edit(editor, 'Change route', (draft) => void (withId(draft.routes, route.id).agent = agent)))
      setView(editor, { agent })
  }
  return (
    <Select label="Route’s agent" value={route.agent ?? agents[0].id} options={optionsOf(agents)} onChange={choose} />
  )
}

export function RouteFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const route = useLevel((level) => level.routes.find((each) => each.id === id))
  if (!route) return null
  const set = (change: Partial<SavedRoute>): boolean =>
    edit(editor, 'Change route', (draft) => void Object.assign(withId(draft.routes, id), change))
  return (
    <>
      <NameField item={{ kind: 'routes', id }} />
      <RouteAgentField route={route} />
      <PlaceFields canTie label="Start" place={route.from} onChange={(from) => set({ from })} />
      <PlaceFields canTie label="Goal" place={route.to} onChange={(to) => set({ to })} />
    </>
  )
}
