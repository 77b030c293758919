import { afterEachSave } from '../../editor/files/saving'
import type { Feature } from '../feature'
import { exportCommands } from './commands'
import { exportOnSave } from './exporting'
import './export.css'

export const exporting: Feature = {
  start: (editor) => afterEachSave(editor, () => exportOnSave(editor)),
  commands: exportCommands,
}
