import { floorIdOf } from '../../../shared/level/edits/floors'
import type { Place } from '../../../shared/level/shape-types'
import type { SavedRoute } from '../../../shared/level/types'
import type { RoutePoint } from '../../../shared/route/types'
import { showsRoutes, type DrawnOverlay, type Scene } from '../../canvas/overlay'
import { FAINT, fillCased, INK, strokeCased, traceCircle, tracePath, type Pen } from '../../canvas/pen'
import { drawRouteLine } from '../../canvas/route-line'
import { chosenRoute, colourOfAgent } from '../../editor/view'
import { isOn, type ViewSwitch } from '../../editor/view-state'
import { drawGhost } from './ghost'

export const UNSMOOTHED: ViewSwitch = { key: 'showUnsmoothed', label: 'Unsmoothed routes' }

/** A line with more points than this gets no dot on each. */
const MOST_DOTS = 400

function drawDots(pen: Pen, scene: Scene, points: readonly RoutePoint[], colour: string, radius: number): void {
  if (points.length > MOST_DOTS) return
  for (const point of points) {
    if (point.floor !== scene.floor.id) continue
    traceCircle(pen, scene.toScreen(point), radius)
    fillCased(pen, colour)
  }
}

function drawGap(pen: Pen, { level, floor, toScreen }: Scene, from: Place, to: Place, colour: string): void {
  pen.globalAlpha = [from, to].some((end) => floorIdOf(level, end) === floor.id) ? 0.7 : FAINT
  tracePath(pen, [from, to].map(toScreen))
  strokeCased(pen, colour, 1, [2, 6])
  pen.globalAlpha = 1
}

function drawRoute(pen: Pen, scene: Scene, route: SavedRoute, isChosen: boolean): void {
  const { editor } = scene
  const { routeStyle } = scene.view
  const showUnsmoothed = isOn(scene.view, UNSMOOTHED)
  const preview = editor.results.getState().previews.get(route.id)
  const colour = colourOfAgent(scene.level, route.agent)
  const points = preview?.route.points ?? []
  if (preview && routeStyle !== 'off') {
    if (showUnsmoothed) drawRouteLine(pen, scene, preview.unsmoothed, INK.unsmoothed, 1)
    const hasRoom = scene.scale * scene.level.cellSize * scene.level.nodeSpacing >= 8
    if (showUnsmoothed && hasRoom) drawDots(pen, scene, preview.unsmoothed, INK.unsmoothed, 2.2)
    drawRouteLine(pen, scene, routeStyle === 'splines' ? preview.curve : points, colour, isChosen ? 3 : 1.5)
    if (isChosen && hasRoom && routeStyle === 'lines') drawDots(pen, scene, points, colour, 2.8)
    if (preview.route.snapped.from > 0 && points.length > 0) drawGap(pen, scene, route.from, points[0], colour)
    drawGap(pen, scene, points.at(-1) ?? route.from, route.to, preview.test.passed ? colour : INK.failed)
  }
}

export const routeLines: DrawnOverlay = {
  id: 'routes',
  layer: 'marks',
  order: 35,
  draw(pen, scene) {
    const { editor } = scene
    if (!showsRoutes(scene)) return
    const chosen = chosenRoute(editor)
    for (const route of scene.level.routes) if (route !== chosen) drawRoute(pen, scene, route, false)
    drawGhost(pen, scene)
    if (chosen) drawRoute(pen, scene, chosen, true)
  },
}
