import { useEffect, useState } from 'react'
import type { ImportOptions } from '../../../shared/formats/import/source'
import { inPlainWords } from '../../../shared/level/field-words'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { runTask } from '../../editor/main-process/tasks'

export const PREVIEW_TASK = 'Reading the import'

export interface PreviewState {
  /** The last that could be read, which stays while the next is made. */
  preview?: ImportPreview
  /** Why the file cannot be read, or these options give no level. */
  problem?: string
  isCurrent: boolean
}

interface Previewer {
  want(options: ImportOptions): void
  stop(): void
}

type Answer = Omit<PreviewState, 'isCurrent'> & { options?: ImportOptions }

/** One preview is made at a time, and then only the newest: cancelling would lose the source that the worker holds. */
function createPreviewer(onAnswer: (answer: Answer) => void): Previewer {
  const stopped = new AbortController()
  let wanted: ImportOptions
  let queue = Promise.resolve()
  async function ask(options: ImportOptions): Promise<void> {
    try {
      const preview = await runTask('previewImport', options, { label: PREVIEW_TASK, signal: stopped.signal })
      if (preview) onAnswer({ options, preview, problem: preview.problem && inPlainWords(preview.problem) })
    } catch (error) {
      onAnswer({ options, problem: (error as Error).message })
    }
  }
  return {
    want(options) {
      wanted = options
      queue = queue.then(() => (wanted === options ? ask(options) : undefined))
    },
    stop: () => stopped.abort(),
  }
}

export function usePreview(options: ImportOptions): PreviewState {
  const [answer, setAnswer] = useState<Answer>({})
  const [previewer] = useState(() => createPreviewer((next) => setAnswer((last) => ({ ...last, ...next }))))
  useEffect(() => previewer.want(options), [previewer, options])
  useEffect(() => previewer.stop, [previewer])
  return { preview: answer.preview, problem: answer.problem, isCurrent: answer.options === options }
}
