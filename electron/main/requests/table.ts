import type { Payload, RequestName, Result } from '../../../shared/protocol/requests'
import { closeEditor } from '../closing'
import { changeOnDisk } from '../document'
import { documentOf, type Editor } from '../editor'
import type { JobControl } from '../job-client'
import { setMenu } from '../menu'
import { exportFormats, exportLevel, exportOnSave, forgetExport } from './export'
import { chooseImage } from './image'
import { chooseImport, locateFile, previewImport, refreshSources, sceneModel } from './import'
import { edit, query, querySnapshot, rememberView } from './level'
import { library, start } from './library'
import { open } from './open'
import { save } from './save'

type Returned<Name extends RequestName> = [Result<Name>] extends [undefined] ? unknown : Result<Name>
type Handler<Name extends RequestName> = (
  editor: Editor,
  payload: Payload<Name>,
  task: JobControl,
) => Returned<Name> | Promise<Returned<Name>>

export const HANDLERS: { [Name in RequestName]: Handler<Name> } = {
  start,
  library,
  clearRecent: ({ settings }) => settings.change(() => ({ recent: [] })),
  rememberDocks: ({ settings }, docks) => void settings.change(() => ({ docks })),
  showWelcomeAtStart: ({ settings }, showWelcomeAtStart) => settings.change(() => ({ showWelcomeAtStart })),
  discardRecovery: ({ recovery }, id) => recovery.discard(id),
  open,
  edit,
  rememberView,
  save,
  export: exportLevel,
  exportOnSave,
  forgetExport,
  changeOnDisk: (editor) => changeOnDisk(documentOf(editor)),
  locateFile,
  exportFormats,
  chooseImage,
  chooseImport,
  previewImport,
  refreshSources,
  sceneModel,
  query,
  querySnapshot,
  cancel: ({ tasks }, task) => void tasks.get(task)?.cancel(),
  setMenu,
  toggleFullScreen: ({ window }) => window.setFullScreen(!window.isFullScreen()),
  close: closeEditor,
}
