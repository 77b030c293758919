/** Lays out every feature's labels and signs together, so that none covers another. Points are in CSS pixels. */
import type { Box, Point } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround } from '../../shared/level/edits/hit'
import { centreOf } from '../../shared/level/edits/transform'
import type { Place } from '../../shared/level/shape-types'
import { createLabelSpace } from './label-space'
import type { DrawnOverlay, Scene } from './overlay'
import { drawLabel, measureLabel, type Pen } from './pen'

export interface Label {
  /** It stands beside one of these, and rather an earlier one. Those out of sight do not count. */
  anchors: readonly Point[]
  /** Lower ranks choose their place first. Where there is no room, only rank 0 is still drawn. */
  rank: number
  content: { lines: readonly string[]; colour?: string } | { sign: (pen: Pen, centre: Point) => void }
}

export interface Labelling {
  labels: readonly Label[]
  /** What labels must not cover, and what they should keep off. */
  marks?: readonly Box[]
  lines?: readonly (readonly Point[])[]
}

export type LabelSource = (scene: Scene) => Labelling

export const RANKS = { needed: 0, chosen: 1, sign: 2, place: 3, route: 4, door: 5 }

const MOST_LABELS = 120
const SIGN = { width: 16, height: 14 }
/** The legends and the scale bar have this strip along the bottom. */
const FOOT = 26
/** Pixels round a thing that can be dragged. */
const MARK_ROOM = 7

/** The room that these places take, of those that are on the chosen floor. */
export function marksAt({ level, floor, toScreen }: Scene, places: readonly Place[]): Box[] {
  return places
    .filter((place) => floorIdOf(level, place) === floor.id)
    .map((place) => boxAround(toScreen(place), MARK_ROOM))
}

/** Gives the labels that have room, each with its box. */
export function layOut(
  canvas: Pick<Box, 'width' | 'height'>,
  parts: readonly Labelling[],
  measure: (lines: readonly string[]) => Pick<Box, 'width' | 'height'>,
): [Label, Box][] {
  const isInSight = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= canvas.width && y <= canvas.height
  const labels = parts.flatMap(({ labels }) => labels).filter(({ anchors }) => anchors.some(isInSight))
  if (labels.length === 0) return []
  const space = createLabelSpace({ width: canvas.width, height: canvas.height - FOOT })
  for (const { marks = [], lines = [] } of parts) {
    marks.forEach(space.reserve)
    lines.forEach(space.avoidLine)
  }
  return labels
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LABELS)
    .flatMap((label): [Label, Box][] => {
      const { content, rank } = label
      const anchors = label.anchors.filter(isInSight)
      const onAnchor = 'sign' in content && {
        ...SIGN,
        x: anchors[0].x - SIGN.width / 2,
        y: anchors[0].y - SIGN.height / 2,
      }
      const box =
        onAnchor && space.isFree(onAnchor)
          ? onAnchor
          : space.bestPlace(anchors, 'sign' in content ? SIGN : measure(content.lines))
      if (rank > RANKS.needed && !space.isFree(box)) return []
      space.reserve(box)
      return [[label, box]]
    })
}

export function drawLabels(pen: Pen, scene: Scene, parts: readonly Labelling[]): void {
  for (const [{ content }, box] of layOut(scene, parts, (lines) => measureLabel(pen, lines))) {
    if ('sign' in content) content.sign(pen, centreOf(box))
    else drawLabel(pen, box, content.lines, content.colour)
  }
}

export function labelOverlay(sources: readonly LabelSource[]): DrawnOverlay {
  return {
    id: 'labels',
    layer: 'marks',
    order: 70,
    draw: (pen, scene) =>
      drawLabels(
        pen,
        scene,
        sources.map((source) => source(scene)),
      ),
  }
}
