import './app.css'
import type { ReactNode } from 'react'
import { Dialogs } from './dialogs'
import { Workspace } from './workspace'

export function App(): ReactNode {
  return (
    <>
      <Workspace />
      <Dialogs />
    </>
  )
}
