/** Questions that may search the whole level, kept answered without holding up the brush. */
import { isQuickToSearch, type QueryName, type QueryParams, type QueryResults } from '../../shared/protocol/queries'
import { stopAll } from '../canvas/overlay'
import { notify } from '../document/notice'
import { currentLevel, useDocument } from '../document/store'
import { useView } from '../document/view'
import { useFile } from '../session/file'
import { followQuery, querySnapshot } from '../session/query'
import { useResults } from '../session/results'
import { useChecks } from './store'

interface SlowQuery<Name extends QueryName> {
  name: Name
  /** For the progress bar, such as "Checking". */
  label: string
  /** Nothing while no answer is wanted. */
  wanted: () => QueryParams<Name> | undefined
  onAnswer: (result: QueryResults[Name]) => void
}

interface RestingQuery<Name extends QueryName> extends Omit<SlowQuery<Name>, 'onAnswer'> {
  onAnswer: (result: QueryResults[Name], revision: number) => void
  onFailure: (message: string) => void
  /** The last answer is no longer of the level, or of what is wanted. */
  onStale?: () => void
}

/** Milliseconds without a change after which the work starts, unless the routes still need the processor. */
const REST = 300

/** Asks the second worker whenever the brush rests, and cancels it at the next change. Gives the function that stops. */
export function followAtRest<Name extends QueryName>({
  name,
  label,
  wanted,
  onAnswer,
  onFailure,
  onStale,
}: RestingQuery<Name>): () => void {
  let asked: string | undefined
  let cancel = (): void => undefined
  async function ask(params: QueryParams<Name>, signal: AbortSignal): Promise<void> {
    try {
      const answer = await querySnapshot(name, params, { label, signal })
      if (signal.aborted) return
      if (answer) onAnswer(answer.result, answer.revision)
      else onFailure(`${label} was cancelled. It starts again at the next edit.`)
    } catch (error) {
      if (!signal.aborted) onFailure(`${label} failed: ${(error as Error).message}`)
    }
  }
  function wake(): void {
    const { revision, gesture } = useDocument.getState()
    const params = useFile.getState().file && !gesture ? wanted() : undefined
    const key = params && JSON.stringify([revision, params])
    if (key === asked) return
    asked = key
    cancel()
    onStale?.()
    if (!params) return
    const controller = new AbortController()
    const askAfterRoutes = (): void => {
      const { current, failure } = useResults.getState()
      if (current || failure) void ask(params, controller.signal)
      else timer = setTimeout(askAfterRoutes, REST)
    }
    let timer = setTimeout(askAfterRoutes, REST)
    cancel = () => {
      clearTimeout(timer)
      controller.abort()
    }
  }
  wake()
  return stopAll([...[useDocument, useView, useFile, useChecks].map((store) => store.subscribe(wake)), () => cancel()])
}

/** On a small level the answer follows the brush itself; on a large one it comes at rest. */
export function followSlowQuery<Name extends QueryName>(query: SlowQuery<Name>): () => void {
  const wantedIf = (isQuick: boolean) => () =>
    isQuickToSearch(currentLevel()) === isQuick ? query.wanted() : undefined
  return stopAll([
    followQuery(query.name, wantedIf(true), query.onAnswer),
    followAtRest({ ...query, wanted: wantedIf(false), onFailure: notify }),
  ])
}
