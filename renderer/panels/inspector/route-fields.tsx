import type { ReactNode } from 'react'
import { withId } from '../../../shared/level/edits/ids'
import type { SavedRoute } from '../../../shared/level/types'
import { Select } from '../../controls/select'
import { edit } from '../../document/store'
import { optionsOf, useLevel } from '../hooks'
import { NameField, PlaceFields } from './common-fields'

export function RouteFields({ id }: { id: string }): ReactNode {
  const route = useLevel((level) => level.routes.find((each) => each.id === id))
  const agents = useLevel((level) => level.agents)
  if (!route) return null
  const set = (change: Partial<SavedRoute>): boolean =>
    edit('Change route', (draft) => void Object.assign(withId(draft.routes, id), change))
  return (
    <>
      <NameField kind="routes" id={id} />
      <Select
        label="Route’s agent"
        value={route.agent ?? agents[0].id}
        options={optionsOf(agents)}
        onChange={(agent) => set({ agent })}
      />
      <PlaceFields label="Start" place={route.from} onChange={(from) => set({ from })} />
      <PlaceFields label="Goal" place={route.to} onChange={(to) => set({ to })} />
    </>
  )
}
