/** Questions about the level, answered by the main process's workers. */
import type { QueryName, QueryParams, QueryResults } from '../../shared/protocol/queries'
import type { Answer } from '../../shared/protocol/requests'
import { request } from './bridge'
import { follow } from './follow'
import { runTask } from './tasks'

/** For quick questions: they take turns with the routes. */
export function query<Name extends QueryName>(
  name: Name,
  params: QueryParams<Name>,
): Promise<Answer<QueryResults[Name]>> {
  return request('query', { name, params }) as Promise<Answer<QueryResults[Name]>>
}

/** For slow questions: a long job on a snapshot. Gives nothing if it was cancelled. */
export function querySnapshot<Name extends QueryName>(
  name: Name,
  params: QueryParams<Name>,
  options: { label: string; signal?: AbortSignal },
): Promise<Answer<QueryResults[Name]> | undefined> {
  return runTask('querySnapshot', { name, params }, options) as Promise<Answer<QueryResults[Name]> | undefined>
}

/** Keeps a quick question answered as the level changes, until it is stopped. No `params` means nothing is wanted. */
export function followQuery<Name extends QueryName>(
  name: Name,
  params: () => QueryParams<Name> | undefined,
  onAnswer: (result: QueryResults[Name]) => void,
): () => void {
  return follow({
    wanted: params,
    async fetch(wanted, isLive) {
      const { result } = await query(name, wanted)
      if (isLive()) onAnswer(result)
    },
  })
}
