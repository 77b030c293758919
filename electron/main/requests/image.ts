import { RAW_EXTENSIONS } from '../../../shared/formats/image/defaults'
import type { ChosenImage, Payload } from '../../../shared/protocol/requests'
import { nameFrom } from '../../files/rebase'
import { documentOf, watchSources, type Editor } from '../editor'
import { chooseFileToOpen } from '../file-dialogs'
import type { JobControl } from '../job-client'

const KINDS = {
  background: { name: 'Terrain image', extensions: ['png', 'jpg', 'jpeg', 'pgm'] },
  heightmap: { name: 'Heightmap', extensions: ['png', 'pgm', ...RAW_EXTENSIONS] },
}

/** The only way that an image comes in after opening: whatever else an edit names is not read. */
export async function chooseImage(
  editor: Editor,
  kind: Payload<'chooseImage'>,
  job: JobControl,
): Promise<ChosenImage | undefined> {
  const document = documentOf(editor)
  const path = await chooseFileToOpen(editor, KINDS[kind].name, [KINDS[kind]])
  if (!path) return undefined
  const { heights, bytes } = await editor.runJob('readImage', { path, kind }, job)
  const file = nameFrom(document.folder, path)
  if (heights) document.heightImages = new Map(document.heightImages).set(file, heights)
  if (bytes) document.backgrounds = new Map(document.backgrounds).set(file, bytes)
  document.files.push(path)
  watchSources(editor)
  return { file, heights, bytes }
}
