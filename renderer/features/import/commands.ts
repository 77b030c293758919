import { ImagePlus } from 'lucide-react'
import { sourcesOn, type HeldSource } from '../../../shared/level/edits/sources'
import type { Command } from '../../commands/command'
import { ask } from '../../controls/dialogs'
import type { Editor } from '../../editor/editor'
import { refreshSources } from '../../editor/files/sources'
import { chosenFloor } from '../../editor/view'
import { changeMapping, importFile } from './importing'
import { detach } from './reconnecting'

const IN_SECTION = { menu: 'File', section: 'import', whileTyping: true } as const
const isImported = (editor: Editor): boolean => sourcesOn(editor.level, chosenFloor(editor)).length > 0

/** Asks which, if the floor has several. */
async function withOneSource(editor: Editor, act: (editor: Editor, held: HeldSource) => unknown): Promise<void> {
  const all = sourcesOn(editor.level, chosenFloor(editor))
  const choices = all.map(({ source }, at) => ({ id: String(at), label: source.file.replace(/.*\//, '') }))
  const chosen =
    all.length === 1
      ? '0'
      : await ask({ title: 'Which source?', message: 'This floor follows several files.', choices })
  if (chosen !== undefined) await act(editor, all[Number(chosen)])
}

export const importCommands = (editor: Editor): Command[] => [
  {
    ...IN_SECTION,
    id: 'file.import',
    label: 'Import…',
    keys: ['Ctrl+I'],
    keywords: 'add tiled ldtk world mask image heightmap raw ros csv grid footprints scene 3d gltf glb obj',
    icon: ImagePlus,
    toolbar: 'left',
    run: () => importFile(editor),
  },
  {
    ...IN_SECTION,
    id: 'file.changeMapping',
    label: 'Change import mapping…',
    keywords: 'source layers threshold',
    enabled: () => isImported(editor),
    run: () => withOneSource(editor, changeMapping),
  },
  {
    ...IN_SECTION,
    id: 'file.refreshImport',
    label: 'Refresh import',
    keywords: 'source reload',
    enabled: () => isImported(editor),
    run: () => refreshSources(editor),
  },
  {
    ...IN_SECTION,
    id: 'file.detachSource',
    label: 'Detach from source',
    keywords: 'import unlink unlock layers',
    enabled: () => isImported(editor),
    run: () => withOneSource(editor, detach),
  },
]
