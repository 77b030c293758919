import type { ImportOptions } from '../../shared/formats/import/source'
import { showDialog } from '../app/dialogs'
import { openLevel } from '../app/opening'
import { currentLevel } from '../document/store'
import { chosenFloor } from '../document/view'
import { request } from '../session/bridge'
import { refreshSources } from './follow-sources'
import { ImportDialog, type ImportChoice } from './import-dialog'

function showImportDialog(
  name: string,
  submit: (choice: ImportChoice) => Promise<boolean>,
  earlier?: ImportOptions,
): Promise<void> {
  return showDialog((close) => <ImportDialog name={name} earlier={earlier} submit={submit} close={close} />)
}

export async function importFile(): Promise<void> {
  const name = await request('chooseImport', {})
  if (name !== undefined) await showImportDialog(name, ({ options }) => openLevel({ from: 'import', options }))
}

/** Maps a floor's source anew, and keeps all that was painted over it. */
export async function changeMapping(floorId?: string): Promise<void> {
  const { areas, cellSize } = currentLevel()
  const { id: floor, source } = chosenFloor(currentLevel(), floorId === undefined ? undefined : { floor: floorId })
  const name = source && (await request('chooseImport', { floor }))
  if (!name) return
  const { level, threshold, size, origin, flipY, guess, mapping } = source
  await showImportDialog(
    name,
    ({ options, preview }) => refreshSources({ floor, mapping: preview.mapping, threshold: options.threshold }),
    { level, threshold, size, origin, flipY, guess, mapping, areas, cellSize },
  )
}
