import { createContext, useContext, useSyncExternalStore } from 'react'
import { useEditor } from '../editor/hooks'
import { isEnabled, titleOf, type Command, type ListCommands } from './command'

export const CommandsContext = createContext<ListCommands>(() => [])

/** Renders a component again when a command looks different, and not on every dab of the brush. */
export function useCommands(): Command[] {
  const listCommands = useContext(CommandsContext)
  const looks = (): string =>
    listCommands()
      .map((command) => `${titleOf(command)} ${isEnabled(command)} ${command.checked?.()}`)
      .join()
  useSyncExternalStore(useEditor().onChange, looks)
  return listCommands()
}
