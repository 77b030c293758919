import { Import } from 'lucide-react'
import { currentLevel } from '../document/store'
import { chosenFloor } from '../document/view'
import { refreshSources } from '../import/follow-sources'
import { changeMapping, importFile } from '../import/importing'
import { detachSource } from '../import/reconnecting'
import type { Command } from './command'

const IN_SECTION = { menu: 'File', section: 'import', whileTyping: true } as const
const isImported = (): boolean => chosenFloor(currentLevel()).source !== undefined

export const IMPORT_COMMANDS: Command[] = [
  {
    ...IN_SECTION,
    id: 'file.import',
    label: 'Import…',
    keys: ['Ctrl+I'],
    keywords: 'tiled ldtk mask image heightmap raw ros csv grid footprints',
    icon: Import,
    toolbar: 'left',
    run: importFile,
  },
  {
    ...IN_SECTION,
    id: 'file.changeMapping',
    label: 'Change import mapping…',
    keywords: 'source layers threshold',
    enabled: isImported,
    run: () => changeMapping(),
  },
  {
    ...IN_SECTION,
    id: 'file.refreshImport',
    label: 'Refresh import',
    keywords: 'source reload',
    enabled: isImported,
    run: () => refreshSources(),
  },
  {
    ...IN_SECTION,
    id: 'file.detachSource',
    label: 'Detach from source',
    keywords: 'import unlink unlock layers',
    enabled: isImported,
    run: () => detachSource(chosenFloor(currentLevel()).id),
  },
]
