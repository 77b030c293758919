import type { DrawnOverlay } from '../../canvas/overlay'
import { drawLabel, INK, measureLabel, strokeCased, tracePath } from '../../canvas/pen'
import { formatNumber } from '../../editor/format'

/** In CSS pixels. */
const LONGEST = 110
const EDGE = 10

/** A length of 1, 2 or 5 times a power of ten, in the bottom right corner. */
export const scaleBar: DrawnOverlay = {
  id: 'scale-bar',
  layer: 'marks',
  order: 100,
  draw(pen, { scale, width, height }) {
    const power = 10 ** Math.floor(Math.log10(LONGEST / scale))
    const length = power * ([5, 2].find((factor) => factor * power * scale <= LONGEST) ?? 1)
    const [left, right, y] = [Math.round(width - EDGE - length * scale), width - EDGE, height - EDGE]
    tracePath(pen, [
      { x: left, y: y - 6 },
      { x: left, y },
      { x: right, y },
      { x: right, y: y - 6 },
    ])
    strokeCased(pen, INK.text, 1.5)
    const text = [formatNumber(length)]
    const size = measureLabel(pen, text)
    drawLabel(pen, { x: left - size.width - 4, y: height - size.height - 4 }, text)
  },
}
