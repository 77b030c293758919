import { ImagePlus } from 'lucide-react'
import { sourceFloorOf } from '../../../shared/level/edits/floors'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { refreshSources } from '../../editor/files/sources'
import { chosenFloor } from '../../editor/view'
import { changeMapping, importFile } from './importing'
import { detachSource } from './reconnecting'

const IN_SECTION = { menu: 'File', section: 'import', whileTyping: true } as const
const isImported = (editor: Editor): boolean => sourceFloorOf(editor.level, chosenFloor(editor)).source !== undefined

export const importCommands = (editor: Editor): Command[] => [
  {
    ...IN_SECTION,
    id: 'file.import',
    label: 'Import…',
    keys: ['Ctrl+I'],
    keywords: 'tiled ldtk mask image heightmap raw ros csv grid footprints scene 3d gltf glb obj',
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
    run: () => changeMapping(editor, chosenFloor(editor).id),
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
    run: () => detachSource(editor, chosenFloor(editor).id),
  },
]
