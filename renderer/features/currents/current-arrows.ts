import { boxBetween } from '../../../shared/level/edits/hit'
import { arrowsIn, chevronOf } from '../../../shared/picture/current-arrows'
import type { DrawnOverlay } from '../../canvas/overlay'
import { fillCased, INK, strokeCased } from '../../canvas/pen'
import { isOn, type ViewSwitch } from '../../editor/view-state'

export const CURRENTS: ViewSwitch = { key: 'showCurrents', label: 'Currents', isOnAtFirst: true }

/** In CSS pixels. */
const APART = 26

/** A stronger current has larger arrows, and one-way ground has solid ones. */
export const currentArrows: DrawnOverlay = {
  id: 'currents',
  layer: 'ground',
  order: 30,
  draw(pen, { world, floorIndex, view, scale, width, height, toScreen, toWorld }) {
    const { floor, surface } = world.painted[floorIndex]
    if (!floor.currents || !isOn(view, CURRENTS)) return
    const inView = boxBetween(toWorld({ x: -APART, y: -APART }), toWorld({ x: width + APART, y: height + APART }))
    const arrows = arrowsIn(surface, floor.currents, APART / scale, inView)
    for (const isOneWay of [false, true]) {
      pen.beginPath()
      for (const { at, current } of arrows.filter((arrow) => arrow.current.oneWay === isOneWay)) {
        const [first, ...rest] = chevronOf(toScreen(at), current, isOneWay ? 6.5 : 3 + 4 * current.strength)
        pen.moveTo(first.x, first.y)
        for (const { x, y } of isOneWay ? [...rest, first] : rest) pen.lineTo(x, y)
      }
      if (isOneWay) fillCased(pen, INK.current)
      else {
        pen.globalAlpha = 0.8
        strokeCased(pen, INK.current, 1.2)
        pen.globalAlpha = 1
      }
    }
  },
}
