/** What the window does at its start, and when the main process calls. */
import { notify } from '../document/notice'
import { isDirty, useDocument } from '../document/store'
import { offerDroppedFile, onMainEvent, request } from '../session/bridge'
import { useFile } from '../session/file'
import { hasDialog } from './dialogs'
import { refreshLibrary, showWelcome, useLibrary } from './library'
import { BLANK_LEVEL } from './new-level-dialog'
import { openLevel, replaceLevel, showOpenFailure } from './opening'
import { closeWindow, noteChangeOnDisk } from './saving'

function showTitle(): void {
  const { file } = useFile.getState()
  const title = `${isDirty(useDocument.getState()) ? '● ' : ''}${file?.name ?? 'Untitled'} – Navpaint`
  if (document.title !== title) document.title = title
}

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
  const [{ waiting, recoveries, versions }] = await Promise.all([request('start', undefined), refreshLibrary()])
  useLibrary.setState({ recoveries, versions })
  const failed = (error: unknown): boolean => {
    void showOpenFailure(error)
    return false
  }
  if (waiting && (await replaceLevel({ from: waiting }).catch(failed))) return
  const { samples, showWelcomeAtStart } = useLibrary.getState()
  if (!(await replaceLevel({ from: 'sample', id: samples[0].id }).catch(failed))) await replaceLevel(BLANK_LEVEL)
  showWelcome(showWelcomeAtStart)
}

export async function startApp(): Promise<void> {
  useFile.subscribe(showTitle)
  useDocument.subscribe(showTitle)
  onMainEvent('closeRequested', closeWindow)
  onMainEvent('notice', ({ text }) => notify(text))
  onMainEvent('changedOnDisk', ({ change }) => noteChangeOnDisk(change))
  const started = openFirstLevel()
  onMainEvent('fileOffered', () => started.then(() => openLevel({ from: 'offered' })))
  acceptDroppedFiles()
  await started
}
