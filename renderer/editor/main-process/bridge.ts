import { valueOf, type Bridge, type MainEvent } from '../../../shared/protocol/bridge'
import type { Payload, RequestName, Result } from '../../../shared/protocol/requests'

declare const navpaint: Bridge<File>

/** Asks the main process, and throws what it refuses with. Requests arrive in the order that they are made. */
export async function request<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
  task?: number,
): Promise<Result<Name>> {
  return valueOf(await navpaint.request(name, payload, task))
}

/** Listens for as long as the window is open, or until `signal` is aborted. */
export function onMainEvent<Type extends MainEvent['type']>(
  type: Type,
  listener: (event: Extract<MainEvent, { type: Type }>) => unknown,
  signal?: AbortSignal,
): void {
  const stop = navpaint.listen((event) => event.type === type && listener(event as Extract<MainEvent, { type: Type }>))
  signal?.addEventListener('abort', () => stop())
}

export function offerDroppedFile(file: File): void {
  navpaint.offerDroppedFile(file)
}
