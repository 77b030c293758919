/** An area's paint goes under the barriers. Where none of it shows, the tool would seem to have done nothing. */
import type { Point } from '../../shared/base/geometry'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { BARRIER, ERASE } from '../../shared/level/defaults'
import { boxAround, boxOf, shapeMeetsBox } from '../../shared/level/edits/hit'
import { fittingLayerId } from '../../shared/level/edits/layers'
import { toPoint } from '../../shared/level/edits/tidy'
import type { Level, Shape } from '../../shared/level/types'
import { paintUnder } from '../document/cells'
import { hasPoints, moveItemsToLayer } from '../document/items'
import { notify } from '../document/notice'
import { currentLevel, edit } from '../document/store'
import { openLayer } from '../document/target-layer'
import { chosenFloor, useView } from '../document/view'

const SAMPLES_ACROSS = 12

function samplesOf(shape: Shape): Point[] {
  const { x, y, width, height } = boxOf(shape)
  const shares = Array.from({ length: SAMPLES_ACROSS }, (_, index) => (index + 0.5) / SAMPLES_ACROSS)
  const lattice = shares.flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })))
  const inside = lattice.filter((point) => shapeMeetsBox(shape, boxAround(point, 0)))
  return hasPoints(shape) ? [...inside, ...shape.points.map(toPoint)] : inside
}

/** The paint that hides the shape, if none of it shows. */
function paintOver(shape: Shape, paint: string): string | undefined {
  const seen = samplesOf(shape).map(paintUnder)
  return seen.includes(paint)
    ? undefined
    : seen.includes(BARRIER)
      ? 'a barrier'
      : seen.find((each) => each !== undefined)
}

/** Call it when a gesture has ended that began with the level `before`. */
export function offerToRaiseBuriedPaint(before: Level): void {
  const { paint, layer: picked } = useView.getState()
  if (paint === BARRIER || picked !== undefined) return
  const layer = fittingLayerId(paint)
  const shapesIn = (level: Level): Shape[] => chosenFloor(level).layers.find(({ id }) => id === layer)?.shapes ?? []
  const index = shapesIn(before).length
  const shape = shapesIn(currentLevel()).at(index)
  if (!shape || shape.type === 'tiles' || shape.paint === ERASE) return
  const cover = paintOver(shape, paint)
  if (cover === undefined) return
  const run = (): void => {
    const level = currentLevel()
    const target = shapesIn(level)[index] === shape && openLayer(BARRIERS_LAYER)
    if (!target) return
    const item = { kind: 'shape', floor: target.floor, layer, index } as const
    edit('Paint over barrier', (draft) => void moveItemsToLayer(draft, level, [item], target.layer))
  }
  notify(`That ${paint} lies under ${cover}, so it does not show.`, { label: 'Put it on top', run })
}
