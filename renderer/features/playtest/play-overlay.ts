/** The actors of a running playtest: the route ahead, the body, rimmed by its state, and the health. */
import { distance, type Box, type Point } from '../../../shared/base/geometry'
import { boxAround } from '../../../shared/level/edits/hit'
import type { LiveActor, Playtest } from '../../../shared/playtest/types'
import { createLabelSpace } from '../../canvas/label-space'
import type { DrawnOverlay, Scene } from '../../canvas/overlay'
import { drawLabel, INK, measureLabel, strokeCased, tracePath, type Pen } from '../../canvas/pen'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { bodyRadius, drawBodies, isOnScreen, type Body } from './bodies'
import { actorColours, STATE_COLOURS } from './colours'
import { playFrameOf, playOf } from './play'
import { traceRouteAhead, type CellView } from './route-ahead'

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
export function placeNow(editor: Editor, actor: LiveActor, index: number): Point {
  const { owed, before } = playFrameOf(editor).getState()
  const from = { x: before[2 * index], y: before[2 * index + 1] }
  if (!(distance(from, actor) < 4 * actor.pace)) return actor
  return { x: from.x + (actor.x - from.x) * owed, y: from.y + (actor.y - from.y) * owed }
}

function drawRoutes(pen: Pen, scene: Scene, view: CellView, playtest: Playtest): void {
  const { editor } = scene
  const { routeStyle } = scene.view
  const colourOf = actorColours(playtest.world.level.actors)
  const isCased = playtest.actors.length <= MOST_CASED
  // A line of one device pixel is drawn many times faster than any wider one.
  pen.lineWidth = 1 / scene.density
  playtest.actors.forEach((actor, index) => {
    pen.beginPath()
    traceRouteAhead(pen, view, playtest, {
      actor,
      at: placeNow(editor, actor, index),
      isCurved: routeStyle === 'splines',
    })
    const isPlayer = actor === playtest.player
    pen.globalAlpha = isPlayer || isCased ? 1 : 0.5
    pen.strokeStyle = colourOf(actor.placed)
    if (isPlayer || isCased) strokeCased(pen, isPlayer ? INK.chosenRoute : colourOf(actor.placed), isPlayer ? 2 : 1.5)
    else pen.stroke()
    pen.lineWidth = 1 / scene.density
  })
  pen.globalAlpha = 1
}

function drawDead(pen: Pen, { x, y, radius, colour }: Body): void {
  const arm = 0.6 * radius
  tracePath(pen, [
    { x: x - arm, y: y - arm },
    { x: x + arm, y: y + arm },
  ])
  pen.moveTo(x + arm, y - arm)
  pen.lineTo(x - arm, y + arm)
  strokeCased(pen, colour, 2)
}

function drawHealth(pen: Pen, { x, y, radius, actor }: Shown): void {
  const share = actor.health / actor.traits.health
  if (share === 1 && radius < LEAST_BAR_RADIUS) return
  const width = Math.round(Math.max(10, 1.8 * radius))
  const [left, top] = [Math.round(x - width / 2), Math.round(y - radius - 6)]
  pen.fillStyle = INK.plate
  pen.fillRect(left - 1, top - 1, width + 2, 4)
  pen.fillStyle = share > 0.5 ? INK.openDoor : share > 0.25 ? INK.chosenRoute : INK.failed
  pen.fillRect(left, top, Math.ceil(width * share), 2)
}

function captionBox(pen: Pen, { x, y, radius }: Body, lines: string[]): Box {
  const size = measureLabel(pen, lines)
  return { ...size, x: x - size.width / 2, y: y + radius + 4 }
}

/** A word that would hide a body or another word is left out; the rim still shows the state. */
function drawStates(pen: Pen, scene: Scene, bodies: readonly Shown[]): void {
  const space = createLabelSpace(scene)
  for (const body of bodies) space.reserve(boxAround(body, body.radius - 2))
  for (const body of bodies) {
    const { state } = body.actor
    const box = captionBox(pen, body, [state])
    if (!space.isFree(box)) continue
    space.reserve(box)
    drawLabel(pen, box, [state], STATE_COLOURS[state])
  }
}

function draw(pen: Pen, scene: Scene): void {
  const { editor } = scene
  const { playtest } = playOf(editor).getState()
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
  if (scene.view.routeStyle !== 'off') drawRoutes(pen, scene, view, playtest)

  const shown = playtest.actors.flatMap((actor, index): Shown[] => {
    const { x, y } = toScreen(placeNow(editor, actor, index))
    const radius = bodyRadius(scene.scale, grid.cellSize, actor.agent.radius, actor === playtest.player)
    if (actor.floor !== view.floor || !isOnScreen(scene, { x, y }, radius)) return []
    return [{ x, y, radius, colour: colourOf(actor.placed), rim: STATE_COLOURS[actor.state], actor }]
  })
  const living = shown.filter(({ actor }) => actor.state !== 'dead')
  for (const body of shown) if (body.actor.state === 'dead') drawDead(pen, body)
  for (const body of living) {
    const { victim, struckAt } = body.actor
    if (!victim || playtest.step - struckAt > BLOW_STEPS) continue
    tracePath(pen, [body, toScreen(victim)])
    strokeCased(pen, '#fff3c4', 2)
  }
  drawBodies(pen, living)
  for (const body of living) drawHealth(pen, body)

  const { input } = editor.pointer.getState()
  const pointed = input && shown.findLast((body) => distance(body, scene.toScreen(input.point)) <= body.radius + 3)
  if (living.length <= MOST_LABELS) drawStates(pen, scene, living)
  if (!pointed) return
  const { id, state, health, traits } = pointed.actor
  const lines = [`${id}: ${state}`, `health ${formatNumber(health)} of ${formatNumber(traits.health)}`]
  drawLabel(pen, captionBox(pen, pointed, lines), lines, STATE_COLOURS[state])
}

export const playOverlay: DrawnOverlay = {
  id: 'playtest',
  layer: 'marks',
  order: 70,
  watch: (editor, redraw) => playFrameOf(editor).subscribe(redraw),
  draw,
}
