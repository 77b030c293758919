import { create } from 'zustand'
import type { SourceProblem } from '../../shared/level/source-types'
import type { DiskChange, FileState } from '../../shared/protocol/requests'

interface OpenFile {
  /** There is none only until the first level has opened. */
  file?: FileState
  diskChange?: DiskChange
  /** With the files that the level names. */
  problems: readonly SourceProblem[]
}

export const useFile = create<OpenFile>(() => ({ problems: [] }))

/** Drops an answer about a level that is no longer open. */
export function setFile(file: FileState | undefined): void {
  if (file && file.document === useFile.getState().file?.document) useFile.setState({ file })
}
