/** Keeps the problems and the analysis current, in the second worker and only while the brush rests. */
import { isQuickToSearch, type QueryName, type QueryParams, type QueryResults } from '../../shared/protocol/queries'
import { currentLevel, useDocument } from '../document/store'
import { chosenAgent, chosenFloor, useView } from '../document/view'
import { useFile } from '../session/file'
import { wakeFollowers } from '../session/follow'
import { followQuery, querySnapshot } from '../session/query'
import { costOrigin, useChecks, type Analysis } from './store'

/** Milliseconds without a change after which the work starts. */
const REST = 200

function followAtRest<Name extends QueryName>(
  name: Name,
  label: string,
  wanted: () => QueryParams<Name> | undefined,
  onAnswer: (result: QueryResults[Name], revision: number) => void,
): void {
  let asked: string | undefined
  let cancel = (): void => undefined
  async function ask(params: QueryParams<Name>, signal: AbortSignal): Promise<void> {
    try {
      const answer = await querySnapshot(name, params, { label, signal })
      if (signal.aborted) return
      useChecks.setState({ failure: answer ? undefined : `${label} was cancelled. It starts again at the next edit.` })
      if (answer) onAnswer(answer.result, answer.revision)
    } catch (error) {
      if (!signal.aborted) useChecks.setState({ failure: `${label} failed: ${(error as Error).message}` })
    }
  }
  function wake(): void {
    const { revision, gesture } = useDocument.getState()
    const params = useFile.getState().file && !gesture ? wanted() : undefined
    const key = params && JSON.stringify([revision, params])
    if (key === asked) return
    asked = key
    cancel()
    if (!params) return
    const controller = new AbortController()
    const timer = setTimeout(() => void ask(params, controller.signal), REST)
    cancel = () => {
      clearTimeout(timer)
      controller.abort()
    }
  }
  for (const store of [useDocument, useView, useFile, useChecks]) store.subscribe(wake)
}

/** A small level's overlay follows the brush itself. */
function followField<Name extends 'islands' | 'costs'>(name: Name & Analysis, paramsOf: () => QueryParams<Name>): void {
  let floor = ''
  const wanted = (isQuick: boolean) => (): QueryParams<Name> | undefined => {
    if (useChecks.getState().analysis !== name || isQuickToSearch(currentLevel()) !== isQuick) return undefined
    floor = chosenFloor(currentLevel()).id
    return paramsOf()
  }
  const show = (field: QueryResults[Name]): void => useChecks.setState({ field: { ...field, analysis: name, floor } })
  followQuery(name, wanted(true), show)
  followAtRest(name, 'Analysing', wanted(false), show)
}

export function followChecks(): void {
  useDocument.subscribe(({ generation, revision }, before) => {
    if (generation !== before.generation) useChecks.setState({ analysis: useChecks.getState().analysis }, true)
    else if (revision !== before.revision && useChecks.getState().shown) useChecks.setState({ shown: undefined })
  })
  useChecks.subscribe(wakeFollowers)
  followAtRest(
    'check',
    'Checking',
    () => ({}),
    (check, revision) => useChecks.setState({ check: { ...check, revision } }),
  )
  const subject = (): QueryParams<'islands'> => {
    return { agent: chosenAgent(currentLevel()).id, floor: chosenFloor(currentLevel()).id }
  }
  followField('islands', subject)
  followField('costs', () => ({ ...subject(), from: { ...costOrigin(currentLevel()) } }))
}
