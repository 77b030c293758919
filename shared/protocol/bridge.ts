/** The one way between the window and the main process. */
import type { DiskChange, Payload, RequestName, Result } from './requests'

export const CHANNELS = { request: 'navpaint:request', event: 'navpaint:event', drop: 'navpaint:drop' } as const

/** Errors cross a process or a thread as data. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string }

export interface Progress {
  text: string
  /** From 0 to 1, where it is known. */
  fraction?: number
}

/** What the main process tells the window unasked. */
export type MainEvent =
  | { type: 'command'; id: string }
  | { type: 'progress'; task: number; progress: Progress }
  | { type: 'fileOffered' }
  | { type: 'changedOnDisk'; change: DiskChange | undefined }
  | { type: 'sourcesChanged' }
  | { type: 'closeRequested' }
  | { type: 'notice'; text: string }

export interface Bridge<DroppedFile> {
  /** `task` is a number of the window's choosing, under which progress is reported and the work can be cancelled. */
  request<Name extends RequestName>(name: Name, payload: Payload<Name>, task?: number): Promise<Reply<Result<Name>>>
  /** Gives the function that stops listening. */
  listen(listener: (event: MainEvent) => void): () => void
  /** Only a file that the user really dropped has a path, and the window never learns it. */
  offerDroppedFile(file: DroppedFile): void
}

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, message: error instanceof Error ? error.message : String(error) }
  }
}

export function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(reply.message)
  return reply.value
}
