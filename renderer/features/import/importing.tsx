import type { HeldSource } from '../../../shared/level/edits/sources'
import { showDialog } from '../../controls/dialogs'
import type { Editor } from '../../editor/editor'
import { openLevel } from '../../editor/files/opening'
import { refreshSources } from '../../editor/files/sources'
import { request } from '../../editor/main-process/bridge'
import { chosenFloor } from '../../editor/view'
import { ImportDialog, type ImportDialogProps } from './import-dialog'

function showImportDialog(props: Omit<ImportDialogProps, 'close'>): Promise<void> {
  return showDialog((close) => <ImportDialog {...props} close={close} />)
}

export async function importFile(editor: Editor): Promise<void> {
  const name = await request('chooseImport', {})
  if (name === undefined) return
  await showImportDialog({
    name,
    submit: ({ options }) => openLevel(editor, { from: 'import', options }),
    add: ({ options }) =>
      refreshSources(editor, {
        floor: chosenFloor(editor).id,
        add: { ...options, cellSize: undefined, base: undefined },
      }),
  })
}

/** Maps a source anew, and keeps all that was painted over it. */
export async function changeMapping(editor: Editor, { floor, source }: HeldSource): Promise<void> {
  const { areas, cellSize } = editor.level
  const name = await request('chooseImport', { floor, source: source.id })
  if (!name) return
  const { level, threshold, size, origin, flipY, guess, mapping, scene, edition = 1, base, format } = source
  const agent = scene && {
    agentHeight: scene.height,
    radius: scene.radius,
    step: scene.step,
    maxSlope: scene.maxSlope,
    up: scene.up,
    scale: scene.scale,
  }
  await showImportDialog({
    name,
    submit: ({ options, preview }) =>
      refreshSources(editor, { floor, source: source.id, mapping: preview.mapping, threshold: options.threshold }),
    earlier: {
      level,
      threshold,
      size,
      origin,
      flipY,
      guess,
      mapping,
      areas,
      cellSize,
      edition,
      base,
      as: format === 'mask' ? format : undefined,
      ...agent,
    },
  })
}
