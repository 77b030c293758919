import './app.css'
import './overlays.css'
import type { ReactNode } from 'react'
import { useFile } from '../session/file'
import { CrashGuard } from './crash-guard'
import { Dialogs } from './dialogs'
import { BlockingTask } from './status'
import { Workspace } from './workspace'

export function App(): ReactNode {
  const hasLevel = useFile(({ file }) => file !== undefined)
  return (
    <>
      <CrashGuard>{hasLevel && <Workspace />}</CrashGuard>
      <BlockingTask />
      <Dialogs />
    </>
  )
}
