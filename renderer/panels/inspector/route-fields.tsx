import type { ReactNode } from 'react'
import { withId } from '../../../shared/level/edits/ids'
import type { SavedRoute } from '../../../shared/level/types'
import { Select } from '../../controls/select'
import { edit } from '../../document/store'
import { setView } from '../../document/view'
import { optionsOf, useLevel } from '../hooks'
import { NameField, PlaceFields } from './common-fields'

function RouteAgentField({ route }: { route: SavedRoute }): ReactNode {
  const agents = useLevel((level) => level.agents)
  const choose = (agent: string): void => {
    if (edit('Change route', (draft) => void (withId(draft.routes, route.id).agent = agent))) setView({ agent })
  }
  return (
    <Select label="Route’s agent" value={route.agent ?? agents[0].id} options={optionsOf(agents)} onChange={choose} />
  )
}

export function RouteFields({ id }: { id: string }): ReactNode {
  const route = useLevel((level) => level.routes.find((each) => each.id === id))
  if (!route) return null
  const set = (change: Partial<SavedRoute>): boolean =>
    edit('Change route', (draft) => void Object.assign(withId(draft.routes, id), change))
  return (
    <>
      <NameField kind="routes" id={id} />
      <RouteAgentField route={route} />
      <PlaceFields label="Start" place={route.from} onChange={(from) => set({ from })} />
      <PlaceFields label="Goal" place={route.to} onChange={(to) => set({ to })} />
    </>
  )
}
