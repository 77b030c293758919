import type { ReactNode } from 'react'
import { isDirty, useDocument } from '../document/store'
import { useFile } from '../session/file'

export function LevelTitle(): ReactNode {
  const file = useFile((state) => state.file)
  const isEdited = useDocument(isDirty)
  const state = isEdited ? 'Edited' : file?.path ? undefined : 'Untitled'
  return (
    <h1 className="level-title" title={file?.path}>
      <span className="ellipsis">{file?.name}</span>
      {state && state !== file?.name && <span className="muted">{state}</span>}
    </h1>
  )
}
