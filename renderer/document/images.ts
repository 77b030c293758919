import { create } from 'zustand'
import type { HeightImage, HeightImages } from '../../shared/surface/heights'

/** The decoded images that the level names, by file name. They stay when an edit drops a name, for undo. */
export interface Images {
  heights: HeightImages
  backgrounds: ReadonlyMap<string, ImageBitmap>
}

export const useImages = create<Images>(() => ({ heights: new Map(), backgrounds: new Map() }))

export function addHeightImage(file: string, image: HeightImage): void {
  useImages.setState(({ heights }) => ({ heights: new Map(heights).set(file, image) }))
}

export function addBackground(file: string, image: ImageBitmap): void {
  useImages.setState(({ backgrounds }) => ({ backgrounds: new Map(backgrounds).set(file, image) }))
}
