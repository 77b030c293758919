/** Smooth lines and dots, for a picture that is made without a canvas. Points are in the picture's pixels. */
import { distanceToSegment, type Point } from '../base/geometry'
import { everyCapsuleSpan } from '../surface/capsule'
import { blend, type Colour, type Picture } from './picture'

/** A line with round ends and joins. One point gives a dot. */
export function drawLine(picture: Picture, points: readonly Point[], width: number, colour: Colour, opacity = 1): void {
  // Each pixel takes its greatest cover, so that the joins are no darker than the rest.
  const covers = new Map<number, number>()
  const reach = width / 2 + 0.5
  for (let index = points.length > 1 ? 1 : 0; index < points.length; index++) {
    const [a, b] = [points[Math.max(index - 1, 0)], points[index]]
    const coverSpan = (_: undefined, row: number, left: number, right: number): boolean => {
      for (let column = Math.max(left, 0); column < Math.min(right, picture.width); column++) {
        const pixel = row * picture.width + column
        const cover = Math.min(1, reach - distanceToSegment({ x: column + 0.5, y: row + 0.5 }, a, b))
        if (cover > (covers.get(pixel) ?? 0)) covers.set(pixel, cover)
      }
      return true
    }
    everyCapsuleSpan(a.x, a.y, b.x, b.y, reach, 0, 0, picture.height, coverSpan, undefined)
  }
  for (const [pixel, cover] of covers) blend(picture.pixels, pixel, colour, Math.round(255 * cover * opacity))
}

export function circlePoints({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: 33 }, (_, step) => {
    const angle = (step * Math.PI) / 16
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
  })
}
