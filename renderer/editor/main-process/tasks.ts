/** Long work in the main process: its progress shows, and it can be cancelled. */
import { create } from 'zustand'
import type { Progress } from '../../../shared/protocol/bridge'
import type { Payload, RequestName, Result } from '../../../shared/protocol/requests'
import { onMainEvent, request } from './bridge'

interface TaskOptions {
  /** Such as "Exporting". */
  label: string
  /** Nothing can be edited meanwhile, because the result replaces the level. */
  blocks?: boolean
  /** Cancels the work, as the designer can. */
  signal?: AbortSignal
}

export interface Task extends TaskOptions {
  id: number
  /** None while a native dialog waits for the designer. */
  progress?: Progress
  cancel(): void
}

export const useTasks = create<{ tasks: readonly Task[] }>(() => ({ tasks: [] }))
let lastId = 0

/** Gives nothing if the work was cancelled. */
export async function runTask<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
  options: TaskOptions,
): Promise<Result<Name> | undefined> {
  if (options.signal?.aborted) return undefined
  const id = ++lastId
  let isCancelled = false
  const cancel = (): void => {
    isCancelled = true
    void request('cancel', id)
  }
  options.signal?.addEventListener('abort', cancel)
  useTasks.setState(({ tasks }) => ({ tasks: [...tasks, { ...options, id, cancel }] }))
  try {
    return await request(name, payload, id)
  } catch (error) {
    if (isCancelled) return undefined
    throw error
  } finally {
    options.signal?.removeEventListener('abort', cancel)
    useTasks.setState(({ tasks }) => ({ tasks: tasks.filter((task) => task.id !== id) }))
  }
}

export function trackProgress(): void {
  onMainEvent('progress', ({ task: id, progress }) =>
    useTasks.setState(({ tasks }) => ({ tasks: tasks.map((task) => (task.id === id ? { ...task, progress } : task)) })),
  )
}
