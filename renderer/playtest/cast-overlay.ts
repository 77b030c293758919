/** The level's actors with their goals, its pickups and its switches, as the designer placed them. */
import type { Point } from '../../shared/base/geometry'
import type { Actor } from '../../shared/level/actor-types'
import { goalReach, placesOf } from '../../shared/level/actors'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxOf } from '../../shared/level/edits/hit'
import { centreOf } from '../../shared/level/edits/transform'
import type { Place } from '../../shared/level/types'
import type { Overlay, Scene } from '../canvas/overlay'
import { FAINT, fillCased, INK, strokeCased, traceCircle, tracePath } from '../canvas/pen'
import { useDocument } from '../document/store'
import { chosenAgent } from '../document/view'
import { useWatch } from '../search/watch'
import { bodyRadius, drawBodies, isOnScreen, type Body } from './bodies'
import { actorColours } from './colours'
import { usePlay, usePlayFrame } from './play'

type Context = CanvasRenderingContext2D

/** With more actors than this, only the selected show their goals. */
const MOST_GOALS = 60

const isHere = ({ level, floor }: Scene, place: Place): boolean => floorIdOf(level, place) === floor.id

function drawGoal(context: Context, scene: Scene, actor: Actor, colour: string, isSelected: boolean): void {
  const { level, toScreen, scale } = scene
  const { goal } = actor
  if (!goal) return
  const places = placesOf(actor)
  if (!places.some((place) => isHere(scene, place))) return
  const leader =
    goal.type === 'follow' &&
    level.actors.find(({ id, player }) => (goal.target === undefined ? player : id === goal.target))
  const ends = goal.type === 'patrol' ? goal.points.slice(0, goal.points.length > 2 ? 1 : 0) : leader ? [leader.at] : []
  const stroke = (): void => {
    context.strokeStyle = colour
    context.lineWidth = 1
    if (isSelected) strokeCased(context, colour, 1.5, [4, 6])
    else context.stroke()
  }
  tracePath(context, [...places, ...ends].map(toScreen))
  stroke()
  if (goal.type === 'wander' || goal.type === 'guard') {
    traceCircle(context, toScreen(places[places.length - 1]), goalReach(goal, chosenAgent(level, actor)) * scale)
    stroke()
  }
  for (const place of places.slice(1)) {
    traceCircle(context, toScreen(place), 4)
    fillCased(context, isHere(scene, place) ? colour : INK.plate, isHere(scene, place) ? INK.casing : colour)
  }
}

function drawPlate(context: Context, { x, y }: Point, colour: string): void {
  context.beginPath()
  context.roundRect(x - 7, y - 7, 14, 14, 4)
  fillCased(context, colour)
}

function drawProps(context: Context, scene: Scene): void {
  const { level, toScreen } = scene
  const taken = usePlay.getState().playtest?.takenPickups
  for (const { id, at } of level.pickups) {
    if (!isHere(scene, at) || taken?.has(id)) continue
    const { x, y } = toScreen(at)
    drawPlate(context, { x, y }, '#f4f7f2')
    context.fillStyle = '#1f9d57'
    context.fillRect(x - 4.5, y - 1.5, 9, 3)
    context.fillRect(x - 1.5, y - 4.5, 3, 9)
  }
  for (const door of level.doors) {
    if (!door.switch || !isHere(scene, door.switch)) continue
    const { x, y } = toScreen(door.switch)
    tracePath(context, [{ x, y }, toScreen(centreOf(boxOf(door.shape)))])
    strokeCased(context, INK.closedDoor, 1, [1, 5])
    drawPlate(context, { x, y }, INK.closedDoor)
    tracePath(context, [
      { x: x - 2, y: y + 3 },
      { x: x + 2, y: y - 3 },
    ])
    strokeCased(context, INK.plate, 1)
  }
}

export const castOverlay: Overlay = {
  id: 'cast',
  layer: 'marks',
  watch: usePlayFrame.subscribe,
  draw(context, scene) {
    const { level, view, toScreen } = scene
    if (useWatch.getState().isOn && view.tool !== 'actor' && view.tool !== 'select') return
    const { selection } = useDocument.getState()
    const selected = new Set(selection.flatMap((item) => (item.kind === 'actors' ? item.id : [])))
    const isPlaying = usePlay.getState().playtest !== undefined
    const showsAllGoals = view.tool === 'actor' && !isPlaying && level.actors.length <= MOST_GOALS
    const colourOf = actorColours(level.actors)
    drawProps(context, scene)
    const bodies: Body[] = []
    for (const actor of level.actors) {
      const isSelected = selected.has(actor.id)
      context.globalAlpha = isSelected ? 1 : 0.6
      if (isSelected || showsAllGoals)
        drawGoal(context, scene, actor, isSelected ? INK.selected : colourOf(actor), isSelected)
      if (!isHere(scene, actor.at) || (isPlaying && !isSelected && view.tool !== 'actor')) continue
      const radius = bodyRadius(scene, chosenAgent(level, actor).radius, actor.player)
      const body = { ...toScreen(actor.at), radius, colour: colourOf(actor), rim: INK.route }
      if (isOnScreen(scene, body, radius)) bodies.push(body)
      if (!isSelected) continue
      traceCircle(context, body, radius + 4)
      strokeCased(context, INK.selected, 1.5)
    }
    context.globalAlpha = isPlaying ? FAINT : 1
    drawBodies(context, bodies)
    context.globalAlpha = 1
    for (const { id, at } of level.pickups) {
      if (!selection.some((item) => item.kind === 'pickups' && item.id === id)) continue
      traceCircle(context, toScreen(at), 13)
      strokeCased(context, INK.selected, 1.5)
    }
  },
}
