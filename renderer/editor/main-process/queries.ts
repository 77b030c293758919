/** The one way to ask the main process's workers about the level, and to keep their answers current. */
import { isQuickToSearch, type QueryName, type QueryParams, type QueryResults } from '../../../shared/protocol/queries'
import type { Answer, Payload } from '../../../shared/protocol/requests'
import { perEditor, type Editor } from '../editor'
import { notify } from '../notice'
import { request } from './bridge'
import { sendEdits } from './sync'
import { runTask } from './tasks'

/** For a quick query that is asked once. It takes its turn with the routes. */
export function query<Name extends QueryName>(
  editor: Editor,
  name: Name,
  params: QueryParams<Name>,
): Promise<Answer<QueryResults[Name]>> {
  sendEdits(editor)
  return request('query', { name, params }) as Promise<Answer<QueryResults[Name]>>
}

export interface StandingQuery<Name extends QueryName> {
  name: Name
  /** Nothing while no answer is wanted. It is asked again when these or the level change. */
  params(): QueryParams<Name> | undefined
  /** Stands in for `params` in that comparison, where they say what is held already. */
  key?(): unknown
  /**
   * Makes it a long job on a snapshot, which starts once the brush rests and is cancelled by the next change. `label`
   * names its progress bar. With `onLargeLevels`, a small level is still answered under the moving brush.
   */
  slow?: { label: string; onLargeLevels?: true }
  onAnswer(answer: Answer<QueryResults[Name]>, params: QueryParams<Name>): void
  /** The last answer is no longer of the level, or of what is wanted. */
  onStale?(): void
  /** Of a long job. A notice unless given. */
  onFailure?(message: string): void
}

/** Milliseconds without an edit before a long job starts. */
const REST = 300

/** Of the quick queries, those that are behind the level, and those that failed. */
const backlogOf = perEditor(() => ({ behind: new Set<object>(), failures: new Map<object, string>() }))

function publishBacklog(editor: Editor): void {
  const { behind, failures } = backlogOf(editor)
  const [failure] = failures.values()
  const current = failure === undefined && behind.size === 0
  const before = editor.results.getState()
  if (current !== before.current || failure !== before.failure) editor.results.setState({ current, failure })
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, REST))

/** Gives nothing if it was cancelled. The routes get the processor first. */
async function askAtRest(
  editor: Editor,
  asked: Payload<'querySnapshot'>,
  { label, signal, isEdited }: { label: string; signal: AbortSignal; isEdited: boolean },
): Promise<Answer | undefined> {
  if (isEdited) await pause()
  while (backlogOf(editor).behind.size > 0 && !signal.aborted) await pause()
  sendEdits(editor)
  return runTask('querySnapshot', asked, { label, signal })
}

/**
 * Keeps a query answered until the returned function is called or the editor closes. One request is out at most, so
 * however many edits come meanwhile, it is asked once more.
 */
export function keepAnswered<Name extends QueryName>(editor: Editor, standing: StandingQuery<Name>): () => void {
  const { name, slow, onFailure = (message: string) => notify(editor, message) } = standing
  const { behind, failures } = backlogOf(editor)
  const isSlow = (): boolean => slow !== undefined && !(slow.onLargeLevels && isQuickToSearch(editor.level))
  let asked: { key?: string; revision: number } = { revision: editor.document.getState().revision }
  let running: AbortController | undefined
  let isStopped = false

  function wanted(): { key?: string; revision: number; params?: QueryParams<Name> } {
    const { revision, gesture } = editor.document.getState()
    const params = isStopped || (gesture && isSlow()) ? undefined : standing.params()
    return { revision, params, key: params && JSON.stringify([revision, standing.key?.() ?? params]) }
  }

  async function ask(params: QueryParams<Name>, signal: AbortSignal, isEdited: boolean): Promise<void> {
    const label = isSlow() ? slow?.label : undefined
    try {
      if (label === undefined) behind.add(standing)
      const answer = await (label === undefined
        ? query(editor, name, params)
        : askAtRest(editor, { name, params }, { label, signal, isEdited }))
      if (signal.aborted) return
      failures.delete(standing)
      if (answer) standing.onAnswer(answer as Answer<QueryResults[Name]>, params)
      else onFailure(`${label} was cancelled. It starts again at the next edit.`)
    } catch (error) {
      // A query can fail just because what it names has gone meanwhile.
      if (signal.aborted || wanted().key !== asked.key) return
      if (label === undefined) failures.set(standing, (error as Error).message)
      else onFailure(`${label} failed: ${(error as Error).message}`)
    }
  }

  function wake(): void {
    // A quick answer is of use even when it is a little behind, so it is waited for.
    if (behind.has(standing)) return
    const { params, ...now } = wanted()
    if (now.key !== asked.key) {
      running?.abort()
      failures.delete(standing)
      standing.onStale?.()
      const isEdited = now.revision !== asked.revision
      asked = params ? now : { revision: asked.revision }
      if (params) {
        const controller = (running = new AbortController())
        void ask(params, controller.signal, isEdited).then(() => {
          if (running === controller && behind.delete(standing)) wake()
        })
      }
    }
    publishBacklog(editor)
  }

  function stop(): void {
    isStopped = true
    running?.abort()
    stopWaking()
    editor.closed.removeEventListener('abort', stop)
    behind.delete(standing)
    failures.delete(standing)
    publishBacklog(editor)
  }

  const stopWaking = editor.onChange(wake)
  editor.closed.addEventListener('abort', stop)
  editor.announceChange()
  return stop
}
