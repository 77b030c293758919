import { showsOn } from '../../shared/level/edits/floors'
import type { RoutePoint } from '../../shared/route/types'
import type { Scene } from './overlay'
import { FAINT, strokeCased, tracePath, type Pen } from './pen'

/** Draws a route's line: faint where it is on another floor, and dotted along a link. */
export function drawRouteLine(
  pen: Pen,
  scene: Scene,
  points: readonly RoutePoint[],
  colour: string,
  width: number,
): void {
  const alphaOn = (...floors: string[]): number =>
    floors.some((floor) => showsOn(scene.level, scene.floor.id, floor)) ? 1 : FAINT
  let start = 0
  points.forEach((point, index) => {
    const next = points.at(index + 1)
    if (next && point.link === undefined && next.floor === point.floor) return
    pen.globalAlpha = alphaOn(point.floor)
    tracePath(pen, points.slice(start, index + 1).map(scene.toScreen))
    strokeCased(pen, colour, width)
    start = index + 1
    if (!next || point.link === undefined) return
    pen.globalAlpha = alphaOn(point.floor, next.floor)
    tracePath(pen, [point, next].map(scene.toScreen))
    strokeCased(pen, colour, width, [0.1, 3 * width])
  })
  pen.globalAlpha = 1
}
