/** A picture that is painted in world units. */
import { encode } from 'jpeg-js'
import type { Box } from '../../../shared/base/geometry'
import type { Picture } from '../../../shared/formats/image/image'
import { box, lerp, ramp } from './fields'

export interface Art extends Picture {
  /** Pixels to a world unit. */
  scale: number
}

/** As `0xrrggbb`. */
export type Colour = number

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, Math.min(Math.max(share, 0), 1))) << shift
  return channel(16) | channel(8) | channel(0)
}

/** Toward warm light above 0, toward cool shadow below. */
export function lit(colour: Colour, light: number): Colour {
  return light > 0 ? mix(colour, 0xfff6dc, light) : mix(colour, 0x0a1020, -light)
}

export function createArt(width: number, height: number, scale: number): Art {
  const [columns, rows] = [width * scale, height * scale]
  return { columns, rows, scale, samples: new Uint8Array(4 * columns * rows).fill(255) }
}

/** Gives each pixel in a box the colour that `shade` makes from its place and its colour so far. */
export function paint(art: Art, area: Box, shade: (x: number, y: number, under: Colour) => Colour): void {
  const { columns, rows, scale, samples } = art
  const right = Math.min(columns, Math.round((area.x + area.width) * scale))
  const bottom = Math.min(rows, Math.round((area.y + area.height) * scale))
  for (let row = Math.max(0, Math.round(area.y * scale)); row < bottom; row++) {
    for (let column = Math.max(0, Math.round(area.x * scale)); column < right; column++) {
      const at = 4 * (row * columns + column)
      const under = (samples[at] << 16) | (samples[at + 1] << 8) | samples[at + 2]
      const colour = shade((column + 0.5) / scale, (row + 0.5) / scale, under)
      samples[at] = colour >> 16
      samples[at + 1] = colour >> 8
      samples[at + 2] = colour
    }
  }
}

/** A ball, lit from the top left, with its shadow. */
export function paintBall(art: Art, centreX: number, centreY: number, radius: number, colour: Colour): void {
  const soft = 0.7 / art.scale
  paint(art, box(centreX - 2 * radius, centreY - 2 * radius, 4 * radius, 4 * radius), (x, y, under) => {
    const dx = (x - centreX) / radius
    const dy = (y - centreY) / radius
    const ground = lit(under, -0.3 * ramp(1.25, 0.7, Math.hypot(dx - 0.4, dy - 0.45)))
    return mix(ground, lit(colour, -0.17 * (dx + dy)), ramp(radius + soft, radius - soft, Math.hypot(dx, dy) * radius))
  })
}

export function toJpeg({ columns, rows, samples }: Art): Uint8Array {
  return encode({ width: columns, height: rows, data: samples }, 84).data
}
