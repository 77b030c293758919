import { floorIdOf } from '../../../shared/level/edits/floors'
import type { Place, SavedRoute } from '../../../shared/level/types'
import type { TestedPreview } from '../../../shared/protocol/queries'
import type { RoutePoint } from '../../../shared/route/types'
import { ENDS } from '../../document/items'
import { chosenAgent, chosenRoute } from '../../document/view'
import { useResults } from '../../session/results'
import type { Overlay, Scene } from '../overlay'
import { FAINT, fillCased, INK, strokeCased, traceCircle, tracePath } from '../pen'

type Context = CanvasRenderingContext2D

const END_RADIUS = 6
/** A line with more points than this gets no dot on each. */
const MOST_DOTS = 400

export function routeColour({ level }: Scene, route: SavedRoute, preview: TestedPreview | undefined): string {
  if (preview && !preview.test.passed) return INK.failed
  return route === chosenRoute(level) ? INK.chosenRoute : INK.route
}

/** Draws a route's line: faint where it is on another floor, and dotted along a link. */
export function drawRouteLine(
  context: Context,
  scene: Scene,
  points: readonly RoutePoint[],
  colour: string,
  width: number,
): void {
  const alphaOn = (...floors: string[]): number => (floors.includes(scene.floor.id) ? 1 : FAINT)
  let start = 0
  points.forEach((point, index) => {
    const next = points.at(index + 1)
    if (next && point.link === undefined) return
    context.globalAlpha = alphaOn(point.floor)
    tracePath(context, points.slice(start, index + 1).map(scene.toScreen))
    strokeCased(context, colour, width)
    start = index + 1
    if (!next) return
    context.globalAlpha = alphaOn(point.floor, next.floor)
    tracePath(context, [point, next].map(scene.toScreen))
    strokeCased(context, colour, width, [0.1, 3 * width])
  })
  context.globalAlpha = 1
}

function drawDots(context: Context, scene: Scene, points: readonly RoutePoint[], colour: string, radius: number): void {
  if (points.length > MOST_DOTS) return
  for (const point of points) {
    if (point.floor !== scene.floor.id) continue
    traceCircle(context, scene.toScreen(point), radius)
    fillCased(context, colour)
  }
}

function drawGap(context: Context, { level, floor, toScreen }: Scene, from: Place, to: Place, colour: string): void {
  context.globalAlpha = [from, to].some((end) => floorIdOf(level, end) === floor.id) ? 0.7 : FAINT
  tracePath(context, [from, to].map(toScreen))
  strokeCased(context, colour, 1, [2, 6])
  context.globalAlpha = 1
}

/** The start is a ring and the goal a target, each inside the circle that its agent takes up. */
function drawEnds(context: Context, scene: Scene, route: SavedRoute, colour: string): void {
  const body = chosenAgent(scene.level, { agent: route.agent }).radius * scene.scale
  for (const end of ENDS) {
    const at = scene.toScreen(route[end])
    context.globalAlpha = floorIdOf(scene.level, route[end]) === scene.floor.id ? 1 : FAINT
    if (body > END_RADIUS + 2) {
      traceCircle(context, at, body)
      strokeCased(context, colour, 1)
    }
    traceCircle(context, at, END_RADIUS)
    fillCased(context, colour)
    traceCircle(context, at, end === 'from' ? 3.2 : 2.6)
    fillCased(context, end === 'from' ? INK.plate : colour)
  }
  context.globalAlpha = 1
}

function drawRoute(context: Context, scene: Scene, route: SavedRoute, isChosen: boolean): void {
  const { routeStyle, showUnsmoothed } = scene.view
  const preview = useResults.getState().previews.get(route.id)
  const colour = routeColour(scene, route, preview)
  const points = preview?.route.points ?? []
  if (preview && routeStyle !== 'off') {
    if (showUnsmoothed) drawRouteLine(context, scene, preview.unsmoothed, INK.unsmoothed, 1)
    const hasRoom = scene.scale * scene.level.cellSize * scene.level.nodeSpacing >= 8
    if (showUnsmoothed && hasRoom) drawDots(context, scene, preview.unsmoothed, INK.unsmoothed, 2.2)
    drawRouteLine(context, scene, routeStyle === 'splines' ? preview.curve : points, colour, isChosen ? 2.5 : 1.5)
    if (isChosen && routeStyle === 'lines') drawDots(context, scene, points, colour, 2.8)
    if (preview.route.snapped.from > 0 && points.length > 0) drawGap(context, scene, route.from, points[0], colour)
    drawGap(context, scene, points.at(-1) ?? route.from, route.to, colour)
  }
  drawEnds(context, scene, route, colour)
}

export const routes: Overlay = {
  id: 'routes',
  layer: 'marks',
  watch: useResults.subscribe,
  draw(context, scene) {
    const chosen = chosenRoute(scene.level)
    for (const route of scene.level.routes) if (route !== chosen) drawRoute(context, scene, route, false)
    if (chosen) drawRoute(context, scene, chosen, true)
  },
}
