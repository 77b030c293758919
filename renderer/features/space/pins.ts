/** What is drawn flat over the 3D view: pins, their labels, and the pointer's outlines. */
import { drawLabels } from '../../canvas/labels'
import { distance, type Point } from '../../../shared/base/geometry'
import { boxAround } from '../../../shared/level/edits/hit'
import { RANKS, type Label } from '../../canvas/labels'
import type { Scene } from '../../canvas/overlay'
import { fillCased, INK, strokeCased, traceCircle, tracePath, type Pen } from '../../canvas/pen'
import { onGround, type SpacePin, type SpacePoint } from '../../canvas/space-marks'
import { canGrip, type Tool } from '../../tools/tool'

/** In CSS pixels; none for a point behind the camera. */
export type Projection = (point: SpacePoint) => Point | undefined

export interface ShownPin extends SpacePin {
  onScreen: Point
}

const RADIUS = 5.5

export function projectPins(scene: Scene, pins: readonly SpacePin[], project: Projection): ShownPin[] {
  return pins.flatMap((pin) => {
    const onScreen = project(onGround(scene, pin.at, pin.agent))
    return onScreen ? { ...pin, onScreen } : []
  })
}

/** The last of the pins at a point that the tool can take hold of. */
export function pinAt(pins: readonly ShownPin[], at: Point, tool: Tool): ShownPin | undefined {
  return pins.findLast(
    ({ marker, onScreen }) => marker && canGrip(tool, marker.grip) && distance(onScreen, at) <= marker.reach,
  )
}

export function drawPins(pen: Pen, scene: Scene, pins: readonly ShownPin[]): void {
  for (const { onScreen, colour, isHollow } of pins) {
    traceCircle(pen, onScreen, RADIUS)
    fillCased(pen, colour)
    traceCircle(pen, onScreen, RADIUS / 2)
    fillCased(pen, isHollow ? INK.plate : colour)
  }
  const labels = pins.flatMap(({ onScreen, colour, label }): Label[] =>
    label === undefined ? [] : [{ anchors: [onScreen], rank: RANKS.place, content: { lines: [label], colour } }],
  )
  drawLabels(pen, scene, [
    { labels: labels.reverse(), marks: pins.map(({ onScreen }) => boxAround(onScreen, RADIUS + 2)) },
  ])
}

export function drawOutlines(pen: Pen, outlines: readonly (readonly SpacePoint[])[], project: Projection): void {
  for (const outline of outlines) {
    tracePath(
      pen,
      outline.flatMap((point) => project(point) ?? []),
    )
    strokeCased(pen, 'white', 1)
  }
}
