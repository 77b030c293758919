import { isRecord } from '../../shared/base/json'
import type { Level } from '../../shared/level/types'
import { cameraSchema, useCamera } from './camera'
import { useImages, type Images } from './images'
import { dismissNotice } from './notice'
import { usePointer } from './pointer'
import { resetDocument } from './store'
import { startingView, useView, viewSchema } from './view'

export interface OpenOptions extends Partial<Images> {
  /** True for work that no file holds, such as a recovery copy. */
  dirty?: boolean
  /** What `captureView` gave when the level was last open. */
  view?: unknown
}

/** Replaces the document, with its history, images and view. */
export function openDocument(level: Level, options: OpenOptions = {}): void {
  const { dirty = false, view, heights = new Map(), backgrounds = new Map() } = options
  dismissNotice()
  usePointer.setState({ ringed: undefined })
  useImages.setState({ heights, backgrounds })
  resetDocument(level, dirty)
  useView.setState(startingView(view), true)
  useCamera.setState({ camera: cameraSchema.safeParse(isRecord(view) && view.camera).data })
}

/** Plain JSON to keep outside the level, and to hand back to `openDocument`. */
export function captureView(): Record<string, unknown> {
  return { ...viewSchema.parse(useView.getState()), camera: useCamera.getState().camera }
}
