import type { DrawnOverlay, Scene } from './overlay'
import { drawLabel, measureLabel } from './pen'

export interface LegendEntry {
  text: string
  colour?: string
}

const GAP = 4

/** Says what an overlay's colours or lines mean, along the bottom edge from one side. On the right it is above the scale bar. */
export function legendOverlay(
  id: string,
  side: 'left' | 'right',
  entriesOf: (scene: Scene) => LegendEntry[],
): DrawnOverlay {
  return {
    id,
    layer: 'marks',
    order: 100,
    draw(pen, scene) {
      let x = GAP
      for (const { text, colour } of entriesOf(scene)) {
        const { width, height } = measureLabel(pen, [text])
        drawLabel(
          pen,
          {
            x: side === 'left' ? x : scene.width - x - width,
            y: scene.height - (height + GAP) * (side === 'left' ? 1 : 2),
          },
          [text],
          colour,
        )
        x += width + GAP
      }
    },
  }
}
