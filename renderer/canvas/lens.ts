import type { Point } from '../../shared/base/geometry'
import type { Editor } from '../editor/editor'
import { currentViewport, panBy, zoomBy } from '../editor/viewport'
import type { Grip, PointerInput } from '../tools/tool'

/** How a view turns its pixels into places of the level, and moves its camera. Pixels are CSS pixels from its corner. */
export interface Lens {
  /** None where there is nothing to point at. */
  look(
    at: Point,
    asked: { isPress: boolean; wantsGrip: boolean },
  ): Pick<PointerInput, 'point' | 'floor' | 'pixel' | 'grip'> | undefined
  drag(across: number, down: number, shift: boolean): void
  zoom(factor: number, at: Point): void
}

export function mapLens(editor: Editor, gripAt: (at: Point, isPress: boolean) => Grip | undefined): Lens {
  return {
    look(at, { isPress, wantsGrip }) {
      const { toWorld, scale } = currentViewport(editor)
      return { point: toWorld(at), pixel: 1 / scale, grip: wantsGrip ? gripAt(at, isPress) : undefined }
    },
    drag: (across, down) => panBy(editor, across, down),
    zoom: (factor, at) => zoomBy(editor, factor, currentViewport(editor).toWorld(at)),
  }
}
