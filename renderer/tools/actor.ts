import type { Actor } from '../../shared/level/actor-types'
import { PICKUP_HEALTH } from '../../shared/level/actors'
import { newId, withId } from '../../shared/level/edits/ids'
import type { Place } from '../../shared/level/types'
import { beginGesture, commitGesture, currentLevel, edit, updateGesture, useDocument } from '../document/store'
import { chosenAgent } from '../document/view'
import { sendPlayerTo } from '../playtest/play'
import { dragMarker, markerUnder, placeUnder } from './markers'
import { isDrag, type Gesture, type PointerInput, type Tool } from './tool'

function selectedActor(): Actor | undefined {
  const { level, selection } = useDocument.getState()
  const [item] = selection
  return selection.length === 1 && item.kind === 'actors' ? withId(level.actors, item.id) : undefined
}

/** A new actor takes after the selected one, so that a squad is placed with a drag for each. */
function placeActor(start: PointerInput): Gesture {
  const level = currentLevel()
  const id = newId('actor', level.actors)
  const actor: Actor = { agent: chosenAgent(level).id, ...selectedActor(), id, at: placeUnder(start) }
  delete actor.goal
  delete actor.player
  const move = (input: PointerInput): void =>
    updateGesture((draft) => {
      draft.actors.push(isDrag(start, input) ? { ...actor, goal: { type: 'seek', to: placeUnder(input) } } : actor)
      return [{ kind: 'actors', id }]
    })
  beginGesture('Add actor')
  move(start)
  return {
    spansFloors: true,
    move,
    release(input) {
      move(input)
      commitGesture()
    },
  }
}

/** The first point is a place to seek, and any more make a patrol. */
function addGoalPoint({ id, goal }: Actor, place: Place): void {
  const points = goal?.type === 'patrol' ? goal.points : goal?.type === 'seek' ? [goal.to] : []
  edit('Add goal point', (draft) => {
    withId(draft.actors, id).goal =
      points.length > 0 ? { type: 'patrol', points: [...points, place] } : { type: 'seek', to: place }
  })
}

export const actor: Tool = {
  label: 'Actor',
  hint: 'Click to place an actor, or drag from its start to its goal. Shift-click adds a patrol point.',
  cursor: (input) => (!input.shift && markerUnder(input) ? 'grab' : 'crosshair'),
  press(input) {
    const selected = selectedActor()
    if (input.shift && selected) return void addGoalPoint(selected, placeUnder(input))
    const marker = markerUnder(input)
    return marker ? dragMarker(input, marker) : placeActor(input)
  },
}

export const pickup: Tool = {
  label: 'Pickup',
  hint: 'Click to place a pickup that heals a wounded actor.',
  cursor: (input) => (markerUnder(input) ? 'grab' : 'crosshair'),
  press(input) {
    const marker = markerUnder(input)
    if (marker) return dragMarker(input, marker)
    edit('Add pickup', (draft) => {
      const id = newId('pickup', draft.pickups)
      draft.pickups.push({ id, at: placeUnder(input), health: PICKUP_HEALTH })
      return [{ kind: 'pickups', id }]
    })
    return undefined
  },
}

export const player: Tool = {
  label: 'Be the player',
  hint: 'Click to send the player there. In a level without one, the first click places it.',
  cursor: () => 'pointer',
  press(input) {
    const level = currentLevel()
    if (level.actors.some((each) => each.player)) return void sendPlayerTo(placeUnder(input))
    const id = level.actors.some((each) => each.id === 'player') ? newId('player', level.actors) : 'player'
    const placed = { id, agent: chosenAgent(level).id, at: placeUnder(input), player: true }
    return void edit('Add player', (draft) => void draft.actors.push(placed))
  },
}
