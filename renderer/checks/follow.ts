/** Keeps the problems and the analysis current. */
import type { QueryParams } from '../../shared/protocol/queries'
import { currentLevel, useDocument } from '../document/store'
import { chosenAgent, chosenFloor } from '../document/view'
import { wakeFollowers } from '../session/follow'
import { followAtRest, followSlowQuery } from './slow-query'
import { costOrigin, useChecks } from './store'

function followField<Name extends 'islands' | 'costs'>(name: Name, paramsOf: () => QueryParams<Name>): void {
  followSlowQuery({
    name,
    label: 'Analysing',
    wanted: () => (useChecks.getState().analysis === name ? paramsOf() : undefined),
    onAnswer: (field) => useChecks.setState({ field: { ...field, analysis: name } }),
  })
}

export function followChecks(): void {
  useDocument.subscribe(({ generation, revision }, before) => {
    const { analysis, shown } = useChecks.getState()
    if (generation !== before.generation) useChecks.setState({ analysis }, true)
    else if (revision !== before.revision && shown) useChecks.setState({ shown: undefined })
  })
  useChecks.subscribe(wakeFollowers)
  followAtRest({
    name: 'check',
    label: 'Checking',
    wanted: () => ({}),
    onAnswer: (check, revision) => useChecks.setState({ check: { ...check, revision }, failure: undefined }),
    onFailure: (failure) => useChecks.setState({ failure }),
  })
  const subject = (): QueryParams<'islands'> => {
    return { agent: chosenAgent(currentLevel()).id, floor: chosenFloor(currentLevel()).id }
  }
  followField('islands', subject)
  followField('costs', () => ({ ...subject(), from: { ...costOrigin(currentLevel()) } }))
}
