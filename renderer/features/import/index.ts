import { keepSourcesRefreshed } from '../../editor/files/sources'
import type { Feature } from '../feature'
import { importCommands } from './commands'
import { offerToReconnect } from './reconnecting'
import { SourceProblems } from './source-problems'

export const importing: Feature = {
  start(editor) {
    keepSourcesRefreshed(editor)
    void offerToReconnect(editor)
  },
  commands: importCommands,
  slots: { problems: SourceProblems },
}
