import type { ReactNode } from 'react'
import { isDirty } from '../editor/history'
import { useDocument, useFile } from '../editor/hooks'

export function LevelTitle(): ReactNode {
  const file = useFile((state) => state.file)
  const isEdited = useDocument(isDirty)
  const state = file.path ? isEdited && 'Edited' : 'Not saved yet'
  return (
    <h1 className="level-title" title={file.path}>
      <span className="ellipsis">{file.name}</span>
      {state && <span className="muted ellipsis">{state}</span>}
    </h1>
  )
}
