import type { HeightImage } from '../../shared/surface/heights'
import type { Editor } from './editor'

export function addHeightImage(editor: Editor, file: string, image: HeightImage): void {
  editor.images.setState(({ heights }) => ({ heights: new Map(heights).set(file, image) }))
}

export function addBackground(editor: Editor, file: string, image: ImageBitmap): void {
  editor.images.setState(({ backgrounds }) => ({ backgrounds: new Map(backgrounds).set(file, image) }))
}
