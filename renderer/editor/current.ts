import { create } from 'zustand'
import { fromJsonText } from '../../shared/protocol/json-text'
import type { OpenedDocument } from '../../shared/protocol/requests'
import { createEditor, type Editor } from './editor'
import { decodeBackgrounds } from './files/image-files'
import { keepViewRemembered, recallView } from './files/remembered-view'
import { sendEdits } from './main-process/sync'
import { notify } from './notice'

/** The window's editor. There is none only until the first level has opened. */
export const useCurrentEditor = create<{ editor?: Editor }>(() => ({}))

/** Makes an editor for the level that the main process has just opened, and closes the last one. */
export async function showOpened(opened: OpenedDocument): Promise<Editor> {
  const { file, problems, dirty } = opened
  const { backgrounds, warnings } = await decodeBackgrounds(opened.backgrounds)
  const images = { heights: opened.heightImages, backgrounds }
  const editor = createEditor({
    level: fromJsonText(opened.level),
    file,
    problems,
    dirty,
    images,
    ...recallView(opened.view),
  })
  editor.document.subscribe(() => sendEdits(editor))
  keepViewRemembered(editor)
  const all = [...opened.warnings, ...warnings]
  if (all.length > 0) notify(editor, all.join('\n'))
  useCurrentEditor.getState().editor?.close()
  useCurrentEditor.setState({ editor })
  return editor
}
