import type { ImportOptions } from '../../shared/formats/import/source'
import { showDialog } from '../app/dialogs'
import { openLevel } from '../app/opening'
import { currentLevel } from '../document/store'
import { chosenFloor } from '../document/view'
import { request } from '../session/bridge'
import { refreshSources } from './follow-sources'
import { ImportDialog, type ImportChoice } from './import-dialog'

function askForOptions(name: string, earlier?: ImportOptions): Promise<ImportChoice | undefined> {
  return showDialog<ImportChoice>((close) => <ImportDialog name={name} earlier={earlier} close={close} />)
}

export async function importFile(): Promise<void> {
  const name = await request('chooseImport', {})
  const choice = name === undefined ? undefined : await askForOptions(name)
  if (choice) await openLevel({ from: 'import', options: choice.options })
}

/** Maps the chosen floor's source anew, and keeps all that was painted over it. */
export async function changeMapping(): Promise<void> {
  const { areas, cellSize } = currentLevel()
  const { id: floor, source } = chosenFloor(currentLevel())
  const name = source && (await request('chooseImport', { floor }))
  if (!name) return
  const { level, threshold, size, origin, flipY, guess, mapping } = source
  const choice = await askForOptions(name, { level, threshold, size, origin, flipY, guess, mapping, areas, cellSize })
  if (choice) await refreshSources({ floor, mapping: choice.preview.mapping, threshold: choice.options.threshold })
}
