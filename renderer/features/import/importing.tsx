import type { ImportOptions } from '../../../shared/formats/import/source'
import { sourceFloorOf } from '../../../shared/level/edits/floors'
import { showDialog } from '../../controls/dialogs'
import type { Editor } from '../../editor/editor'
import { openLevel } from '../../editor/files/opening'
import { refreshSources } from '../../editor/files/sources'
import { request } from '../../editor/main-process/bridge'
import { floorOr } from '../../editor/view'
import { ImportDialog, type ImportChoice } from './import-dialog'

function showImportDialog(
  name: string,
  submit: (choice: ImportChoice) => Promise<boolean>,
  earlier?: ImportOptions,
): Promise<void> {
  return showDialog((close) => <ImportDialog name={name} earlier={earlier} submit={submit} close={close} />)
}

export async function importFile(editor: Editor): Promise<void> {
  const name = await request('chooseImport', {})
  if (name !== undefined) await showImportDialog(name, ({ options }) => openLevel(editor, { from: 'import', options }))
}

/** Maps a floor's source anew, and keeps all that was painted over it. */
export async function changeMapping(editor: Editor, floorId: string): Promise<void> {
  const { areas, cellSize } = editor.level
  const { id: floor, source } = sourceFloorOf(editor.level, floorOr(editor.level, floorId))
  const name = source && (await request('chooseImport', { floor }))
  if (!name) return
  const { level, threshold, size, origin, flipY, guess, mapping, scene } = source
  const agent = scene && {
    agentHeight: scene.height,
    radius: scene.radius,
    step: scene.step,
    maxSlope: scene.maxSlope,
    up: scene.up,
    scale: scene.scale,
  }
  await showImportDialog(
    name,
    ({ options, preview }) => refreshSources(editor, { floor, mapping: preview.mapping, threshold: options.threshold }),
    { level, threshold, size, origin, flipY, guess, mapping, areas, cellSize, ...agent },
  )
}
