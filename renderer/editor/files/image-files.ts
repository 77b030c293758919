import type { Payload } from '../../../shared/protocol/requests'
import type { Editor } from '../editor'
import { addBackground, addHeightImage } from '../images'
import { runTask } from '../main-process/tasks'

/** PNG or JPEG. */
function decodeImage(bytes: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]))
}

/** A level is still of use without its terrain image, so a bad one is only a warning. */
export async function decodeBackgrounds(
  files: ReadonlyMap<string, Uint8Array>,
): Promise<{ backgrounds: Map<string, ImageBitmap>; warnings: string[] }> {
  const backgrounds = new Map<string, ImageBitmap>()
  const warnings: string[] = []
  for (const [file, bytes] of files) {
    try {
      backgrounds.set(file, await decodeImage(bytes))
    } catch {
      warnings.push(`${file}: the image is damaged; the terrain image is not shown`)
    }
  }
  return { backgrounds, warnings }
}

/** Asks for an image and loads it. Gives the name to put in the level, or nothing if cancelled. */
export async function chooseImage(editor: Editor, kind: Payload<'chooseImage'>): Promise<string | undefined> {
  const chosen = await runTask('chooseImage', kind, { label: 'Reading the image' })
  if (chosen?.heights) addHeightImage(editor, chosen.file, chosen.heights)
  if (chosen?.bytes) addBackground(editor, chosen.file, await decodeImage(chosen.bytes))
  return chosen?.file
}
