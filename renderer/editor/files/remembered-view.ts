/** Each level opens as it was last looked at. The main process keeps that outside the level. */
import { z } from 'zod'
import { isRecord } from '../../../shared/base/json'
import type { Editor } from '../editor'
import { request } from '../main-process/bridge'
import type { Camera } from '../state'
import { startingView, viewToRemember, type ViewState } from '../view-state'

/** Milliseconds of stillness before the view is remembered. */
const DELAY = 300

const cameraSchema = z.object({ x: z.number(), y: z.number(), scale: z.number().positive() })

export function recallView(remembered: unknown): { view: ViewState; camera?: Camera } {
  return {
    view: startingView(remembered),
    camera: cameraSchema.safeParse(isRecord(remembered) && remembered.camera).data,
  }
}

export function rememberView(editor: Editor): void {
  const view = { ...viewToRemember(editor.view.getState()), camera: editor.camera.getState().camera }
  void request('rememberView', { document: editor.id, view: JSON.stringify(view) })
}

export function keepViewRemembered(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const rememberSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => rememberView(editor), DELAY)
  }
  editor.view.subscribe(rememberSoon)
  editor.camera.subscribe(rememberSoon)
}
