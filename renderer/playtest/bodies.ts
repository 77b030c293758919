/** Draws actors, placed or alive. */
import type { Point } from '../../shared/base/geometry'
import type { Scene } from '../canvas/overlay'
import { INK } from '../canvas/pen'

const LEAST_RADIUS = 3.5
const LEAST_PLAYER_RADIUS = 6

/** In CSS pixels. */
export interface Body extends Point {
  radius: number
  colour: string
  rim: string
}

export function bodyRadius({ scale, level }: Scene, radius: number, isPlayer = false): number {
  const shown = (radius || level.cellSize / 3) * scale
  return Math.max(shown, isPlayer ? LEAST_PLAYER_RADIUS : LEAST_RADIUS)
}

export function isOnScreen({ width, height }: Scene, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin
}

/** Three discs, one on another: without a GPU, filling a circle is much quicker than stroking it. */
export function drawBodies(context: CanvasRenderingContext2D, bodies: readonly Body[]): void {
  const disc = ({ x, y }: Point, radius: number, colour: string): void => {
    context.fillStyle = colour
    context.beginPath()
    context.arc(x, y, radius, 0, 2 * Math.PI)
    context.fill()
  }
  for (const body of bodies) disc(body, body.radius + 1, INK.casing)
  for (const body of bodies) {
    disc(body, body.radius, body.rim)
    disc(body, body.radius - Math.min(3, Math.max(1.2, body.radius / 5)), body.colour)
  }
}
