/** How actors' bodies look. */
import type { Point } from '../../../shared/base/geometry'
import type { Scene } from '../../canvas/overlay'
import { INK, type Pen } from '../../canvas/pen'

const LEAST_RADIUS = 3.5
const LEAST_PLAYER_RADIUS = 6

/** In CSS pixels. */
export interface Body extends Point {
  radius: number
  colour: string
  rim: string
}

export function bodyRadius(scale: number, cellSize: number, radius: number, isPlayer = false): number {
  const shown = (radius || cellSize / 3) * scale
  return Math.max(shown, isPlayer ? LEAST_PLAYER_RADIUS : LEAST_RADIUS)
}

export const rimWidth = (radius: number): number => Math.min(3, Math.max(1.2, radius / 5))

export function isOnScreen({ width, height }: Scene, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin
}

/** Three discs, one on another: without a GPU, filling a circle is much quicker than stroking it. */
export function drawBodies(pen: Pen, bodies: readonly Body[]): void {
  const disc = ({ x, y }: Point, radius: number, colour: string): void => {
    pen.fillStyle = colour
    pen.beginPath()
    pen.arc(x, y, radius, 0, 2 * Math.PI)
    pen.fill()
  }
  for (const body of bodies) disc(body, body.radius + 1, INK.casing)
  for (const body of bodies) {
    disc(body, body.radius, body.rim)
    disc(body, body.radius - rimWidth(body.radius), body.colour)
  }
}
