import type { ReactNode } from 'react'
import { CommandsContext } from '../commands/context'
import { Dialogs } from '../controls/dialogs'
import { useCurrentEditor } from '../editor/current'
import { EditorContext } from '../editor/hooks'
import { FeaturesContext } from '../features/slot'
import { currentCommands } from './commands'
import { CrashGuard } from './crash-guard'
import { FEATURES } from './features'
import { BlockingTask } from './task-status'
import { Workspace } from './workspace'
import './app.css'

export function App(): ReactNode {
  const editor = useCurrentEditor((state) => state.editor)
  return (
    <FeaturesContext value={FEATURES}>
      <CommandsContext value={currentCommands}>
        <EditorContext value={editor}>
          {editor && (
            <CrashGuard editor={editor}>
              <Workspace />
            </CrashGuard>
          )}
          <BlockingTask />
          <Dialogs />
        </EditorContext>
      </CommandsContext>
    </FeaturesContext>
  )
}
