/** Penalties as a heat wash. */
import type { PenaltyField, Surface } from '../surface/surface'
import { blend, pixelsOf, type Colour, type Picture } from './picture'

/** The weighted penalty at which the wash is half as dense as it gets. */
const HALF_DENSE = 3
const MOST_ALPHA = 215

/** From 0 to 255. It never quite levels off, so that one penalty still shows on top of another. */
export const washAlpha = (penalty: number): number => ((MOST_ALPHA * penalty) / (penalty + HALF_DENSE)) | 0

/** With `isSmooth` the cells blend into each other. */
export function drawPenalty(
  picture: Picture,
  surface: Surface,
  { values }: PenaltyField,
  weight: number,
  colour: Colour,
  isSmooth: boolean,
): void {
  const { pixels, width, scale } = picture
  const { extent, stride } = surface
  const { left, top, right, bottom } = pixelsOf(picture, extent)
  /** Among the centres of `count` cells from `first`. */
  const positionOf = (pixel: number, first: number, count: number): number => {
    const cells = (pixel + 0.5) / scale - first
    return Math.min(Math.max(isSmooth ? cells - 0.5 : Math.floor(cells), 0), count - 1)
  }
  const across = Float32Array.from({ length: width }, (_, x) => positionOf(picture.left + x, extent.left, stride))
  for (let y = top; y < bottom; y++) {
    const down = positionOf(picture.top + y, extent.top, extent.bottom - extent.top)
    const [upper, lower, share] = [Math.floor(down) * stride, Math.ceil(down) * stride, down % 1]
    for (let x = left; x < right; x++) {
      const [near, far] = [Math.floor(across[x]), Math.ceil(across[x])]
      const first = values[upper + near] + (values[lower + near] - values[upper + near]) * share
      const second = values[upper + far] + (values[lower + far] - values[upper + far]) * share
      if (first + second > 0)
        blend(pixels, y * width + x, colour, washAlpha(weight * (first + (second - first) * (across[x] - near))))
    }
  }
}
