import { useSyncExternalStore } from 'react'
import { useLibrary } from '../app/library'
import { useChecks } from '../checks/store'
import { useDocument } from '../document/store'
import { useView } from '../document/view'
import { usePlay } from '../playtest/play'
import { useWatch } from '../search/watch'
import { useFile } from '../session/file'
import { isEnabled, titleOf } from './command'
import { allCommands } from './table'

/** Calls `listener` when anything changes that a command's `title`, `enabled` or `checked` reads. */
export function watchCommands(listener: () => void): () => void {
  const stores = [useDocument, useView, useFile, useLibrary, useChecks, usePlay, useWatch]
  const stops = stores.map((store) => store.subscribe(listener))
  return () => stops.forEach((stop) => stop())
}

/** Text that changes exactly when some command looks different. */
function commandStates(): string {
  return allCommands()
    .map((command) => `${titleOf(command)} ${isEnabled(command)} ${command.checked?.()}`)
    .join()
}

/** Renders a component again when a command looks different, and not on every dab of the brush. */
export function useCommandStates(): void {
  useSyncExternalStore(watchCommands, commandStates)
}
