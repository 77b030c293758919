import { create } from 'zustand'
import type { Library, RecoveryEntry, Result } from '../../../shared/protocol/requests'
import { request } from '../main-process/bridge'

/** What can be opened besides the level that is. */
interface LibraryState extends Library {
  recoveries: RecoveryEntry[]
  isWelcomeShown: boolean
  versions?: Result<'start'>['versions']
}

export const useLibrary = create<LibraryState>(() => ({
  samples: [],
  recent: [],
  recoveries: [],
  showWelcomeAtStart: true,
  isWelcomeShown: false,
}))

export async function refreshLibrary(): Promise<void> {
  useLibrary.setState(await request('library', undefined))
}

export function showWelcome(isWelcomeShown: boolean): void {
  useLibrary.setState({ isWelcomeShown })
}
