/** What the window does at its start, for each level that is opened, and when the main process calls. */
import { keepNativeMenu } from '../commands/native-menu'
import { listenForShortcuts } from '../commands/shortcuts'
import { hasDialog } from '../controls/dialogs'
import { useCurrentEditor } from '../editor/current'
import { keepDocksRemembered, useDocks } from '../editor/docks'
import type { Editor } from '../editor/editor'
import { refreshLibrary, showWelcome, useLibrary } from '../editor/files/library'
import { BLANK_LEVEL, openLevel, replaceLevel, showOpenFailure } from '../editor/files/opening'
import { closeWindow } from '../editor/files/saving'
import { offerDroppedFile, onMainEvent, request } from '../editor/main-process/bridge'
import { trackProgress } from '../editor/main-process/tasks'
import { notify } from '../editor/notice'
import { commandsOf, currentCommands } from './commands'
import { FEATURES } from './features'

function acceptDroppedFiles(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false
  window.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault())
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    if (!hasDialog()) offerDroppedFile(file)
  })
}

async function openFirstLevel(): Promise<void> {
  const [{ waiting, recoveries, docks, versions }] = await Promise.all([request('start', undefined), refreshLibrary()])
  useLibrary.setState({ recoveries, versions })
  keepDocksRemembered(docks)
  const failed = (error: unknown): boolean => {
    void showOpenFailure(error)
    return false
  }
  if (waiting && (await replaceLevel({ from: waiting }).catch(failed))) return
  const { samples, showWelcomeAtStart } = useLibrary.getState()
  if (!(await replaceLevel({ from: 'sample', id: samples[0].id }).catch(failed))) await replaceLevel(BLANK_LEVEL)
  showWelcome(showWelcomeAtStart)
}

function startEditor(editor: Editor): void {
  for (const feature of FEATURES) feature.start?.(editor)
  keepNativeMenu(editor, () => commandsOf(editor))
}

/** The main process may call before the first level has opened. */
function withEditor(started: Promise<void>, work: (editor: Editor) => unknown): void {
  void started.then(() => {
    const { editor } = useCurrentEditor.getState()
    if (editor) work(editor)
  })
}

export function startApp(): void {
  useCurrentEditor.subscribe(({ editor }) => editor && startEditor(editor))
  useDocks.subscribe(() => useCurrentEditor.getState().editor?.announceChange())
  trackProgress()
  listenForShortcuts(currentCommands)
  acceptDroppedFiles()
  const started = openFirstLevel()
  onMainEvent('closeRequested', () => withEditor(started, closeWindow))
  onMainEvent('notice', ({ text }) => withEditor(started, (editor) => notify(editor, text)))
  onMainEvent('fileOffered', () => withEditor(started, (editor) => openLevel(editor, { from: 'offered' })))
}
