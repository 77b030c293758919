/** The actors of a running playtest: the route ahead, the body, rimmed by its state, and the health. */
import { distance, type Box, type Point } from '../../shared/base/geometry'
import { boxAround } from '../../shared/level/edits/hit'
import type { LiveActor, Playtest } from '../../shared/playtest/types'
import { createLabelSpace } from '../canvas/label-space'
import { stopAll, type Overlay, type Scene } from '../canvas/overlay'
import { drawLabel, INK, measureLabel, strokeCased, tracePath } from '../canvas/pen'
import { formatNumber } from '../document/format'
import { usePointer } from '../document/pointer'
import { bodyRadius, drawBodies, isOnScreen, type Body } from './bodies'
import { actorColours, STATE_COLOURS } from './colours'
import { usePlay, usePlayFrame } from './play'
import { traceRouteAhead, type CellView } from './route-ahead'

type Context = CanvasRenderingContext2D

/** Up to this many actors get a cased line, and up to this many in view have their state written out. */
const MOST_CASED = 40
const MOST_LABELS = 8
/** Smaller bodies show their health only when they are wounded. */
const LEAST_BAR_RADIUS = 5
const BLOW_STEPS = 5

interface Shown extends Body {
  actor: LiveActor
}

/** Between its last two steps, so that slow motion is smooth. A jump through a link is not. */
function placeNow(actor: LiveActor, index: number): Point {
  const { owed, before } = usePlayFrame.getState()
  const from = { x: before[2 * index], y: before[2 * index + 1] }
  if (!(distance(from, actor) < 4 * actor.pace)) return actor
  return { x: from.x + (actor.x - from.x) * owed, y: from.y + (actor.y - from.y) * owed }
}

function drawRoutes(context: Context, scene: Scene, view: CellView, playtest: Playtest): void {
  const { routeStyle } = scene.view
  const colourOf = actorColours(playtest.world.level.actors)
  const isCased = playtest.actors.length <= MOST_CASED
  // A line of one device pixel is drawn many times faster than any wider one.
  context.lineWidth = 1 / scene.density
  playtest.actors.forEach((actor, index) => {
    context.beginPath()
    traceRouteAhead(context, view, playtest, { actor, at: placeNow(actor, index), isCurved: routeStyle === 'splines' })
    const isPlayer = actor === playtest.player
    context.globalAlpha = isPlayer || isCased ? 1 : 0.5
    context.strokeStyle = colourOf(actor.placed)
    if (isPlayer || isCased)
      strokeCased(context, isPlayer ? INK.chosenRoute : colourOf(actor.placed), isPlayer ? 2 : 1.5)
    else context.stroke()
    context.lineWidth = 1 / scene.density
  })
  context.globalAlpha = 1
}

function drawDead(context: Context, { x, y, radius, colour }: Body): void {
  const arm = 0.6 * radius
  tracePath(context, [
    { x: x - arm, y: y - arm },
    { x: x + arm, y: y + arm },
  ])
  context.moveTo(x + arm, y - arm)
  context.lineTo(x - arm, y + arm)
  strokeCased(context, colour, 2)
}

function drawHealth(context: Context, { x, y, radius, actor }: Shown): void {
  const share = actor.health / actor.traits.health
  if (share === 1 && radius < LEAST_BAR_RADIUS) return
  const width = Math.round(Math.max(10, 1.8 * radius))
  const [left, top] = [Math.round(x - width / 2), Math.round(y - radius - 6)]
  context.fillStyle = INK.plate
  context.fillRect(left - 1, top - 1, width + 2, 4)
  context.fillStyle = share > 0.5 ? INK.openDoor : share > 0.25 ? INK.chosenRoute : INK.failed
  context.fillRect(left, top, Math.ceil(width * share), 2)
}

function captionBox(context: Context, { x, y, radius }: Body, lines: string[]): Box {
  const size = measureLabel(context, lines)
  return { ...size, x: x - size.width / 2, y: y + radius + 4 }
}

/** A word that would hide a body or another word is left out; the rim still shows the state. */
function drawStates(context: Context, scene: Scene, bodies: readonly Shown[]): void {
  const space = createLabelSpace(scene)
  for (const body of bodies) space.reserve(boxAround(body, body.radius - 2))
  for (const body of bodies) {
    const { state } = body.actor
    const box = captionBox(context, body, [state])
    if (!space.isFree(box)) continue
    space.reserve(box)
    drawLabel(context, box, [state], STATE_COLOURS[state])
  }
}

function draw(context: Context, scene: Scene): void {
  const { playtest } = usePlay.getState()
  if (!playtest) return
  const { grid, surfaces, level } = playtest.world
  const { x: left, y: top } = scene.toScreen(grid.origin)
  const view = {
    floor: surfaces.findIndex(({ id }) => id === scene.floor.id),
    scale: scene.scale * grid.cellSize,
    left,
    top,
  }
  const toScreen = ({ x, y }: Point): Point => ({ x: left + x * view.scale, y: top + y * view.scale })
  const colourOf = actorColours(level.actors)
  if (scene.view.routeStyle !== 'off') drawRoutes(context, scene, view, playtest)

  const shown = playtest.actors.flatMap((actor, index): Shown[] => {
    const { x, y } = toScreen(placeNow(actor, index))
    const radius = bodyRadius(scene, actor.agent.radius, actor === playtest.player)
    if (actor.floor !== view.floor || !isOnScreen(scene, { x, y }, radius)) return []
    return [{ x, y, radius, colour: colourOf(actor.placed), rim: STATE_COLOURS[actor.state], actor }]
  })
  const living = shown.filter(({ actor }) => actor.state !== 'dead')
  for (const body of shown) if (body.actor.state === 'dead') drawDead(context, body)
  for (const body of living) {
    const { victim, struckAt } = body.actor
    if (!victim || playtest.step - struckAt > BLOW_STEPS) continue
    tracePath(context, [body, toScreen(victim)])
    strokeCased(context, '#fff3c4', 2)
  }
  drawBodies(context, living)
  for (const body of living) drawHealth(context, body)

  const { input } = usePointer.getState()
  const pointed = input && shown.findLast((body) => distance(body, scene.toScreen(input.point)) <= body.radius + 3)
  if (living.length <= MOST_LABELS) drawStates(context, scene, living)
  if (!pointed) return
  const { id, state, health, traits } = pointed.actor
  const lines = [`${id}: ${state}`, `health ${formatNumber(health)} of ${formatNumber(traits.health)}`]
  drawLabel(context, captionBox(context, pointed, lines), lines, STATE_COLOURS[state])
}

export const playOverlay: Overlay = {
  id: 'playtest',
  layer: 'marks',
  watch: (redraw) => stopAll([usePlay.subscribe(redraw), usePlayFrame.subscribe(redraw), usePointer.subscribe(redraw)]),
  draw,
}
