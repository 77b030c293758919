import type { Actor } from '../../../shared/level/actor-types'
import { PICKUP_HEALTH } from '../../../shared/level/actors'
import { newThing, withId } from '../../../shared/level/edits/ids'
import type { Place } from '../../../shared/level/shape-types'
import type { Editor } from '../../editor/editor'
import { beginGesture, commitGesture, edit, updateGesture } from '../../editor/history'
import { chosenAgent } from '../../editor/view'
import { dragMarker, markerUnder, placeUnder, tiedPlaceUnder } from '../../tools/markers'
import { isDrag, type Gesture, type PointerInput, type Tool } from '../../tools/tool'
import { sendPlayerTo } from './play'

function selectedActor(editor: Editor): Actor | undefined {
  const { level, selection } = editor.document.getState()
  const [item] = selection
  return selection.length === 1 && item.kind === 'actors' ? withId(level.actors, item.id) : undefined
}

/** A new actor takes after the selected one, so that a squad is placed with a drag for each. */
function placeActor(editor: Editor, start: PointerInput): Gesture {
  const { level } = editor
  const { id, name } = newThing('actor', level.actors)
  const actor: Actor = {
    agent: chosenAgent(editor).id,
    ...selectedActor(editor),
    id,
    name,
    at: tiedPlaceUnder(editor, start),
  }
  delete actor.goal
  delete actor.player
  const move = (input: PointerInput): void =>
    updateGesture(editor, (draft) => {
      draft.actors.push(
        isDrag(start, input) ? { ...actor, goal: { type: 'seek', to: tiedPlaceUnder(editor, input) } } : actor,
      )
      return [{ kind: 'actors', id }]
    })
  beginGesture(editor, 'Add actor')
  move(start)
  return {
    spansFloors: true,
    move,
    release(input) {
      move(input)
      commitGesture(editor)
    },
  }
}

/** The first point is a place to seek, and any more make a patrol. */
function addGoalPoint(editor: Editor, { id, goal }: Actor, place: Place): void {
  const points = goal?.type === 'patrol' ? goal.points : goal?.type === 'seek' ? [goal.to] : []
  edit(editor, 'Add goal point', (draft) => {
    withId(draft.actors, id).goal =
      points.length > 0 ? { type: 'patrol', points: [...points, place] } : { type: 'seek', to: place }
  })
}

export const actorTool: Tool = {
  label: 'Actor',
  hint: 'Click to place an actor, or drag from its start to its goal. Shift-click adds a patrol point.',
  grips: ['actors', 'pickups', 'doors'],
  cursor: (input) => (!input.shift && markerUnder(input) ? 'grab' : 'crosshair'),
  press(editor, input) {
    const selected = selectedActor(editor)
    if (input.shift && selected) return void addGoalPoint(editor, selected, tiedPlaceUnder(editor, input))
    const marker = markerUnder(input)
    return marker ? dragMarker(editor, input, marker) : placeActor(editor, input)
  },
}

export const pickupTool: Tool = {
  label: 'Pickup',
  hint: 'Click to place a pickup that heals a wounded actor.',
  grips: ['actors', 'pickups', 'doors'],
  cursor: (input) => (markerUnder(input) ? 'grab' : 'crosshair'),
  press(editor, input) {
    const marker = markerUnder(input)
    if (marker) return dragMarker(editor, input, marker)
    edit(editor, 'Add pickup', (draft) => {
      const { id, name } = newThing('pickup', draft.pickups)
      draft.pickups.push({ id, name, at: placeUnder(editor, input), health: PICKUP_HEALTH })
      return [{ kind: 'pickups', id }]
    })
    return undefined
  },
}

export const playerTool: Tool = {
  label: 'Be the player',
  hint: 'Click to send the player there. In a level without one, the first click places it.',
  cursor: () => 'pointer',
  press(editor, input) {
    const { level } = editor
    if (level.actors.some((each) => each.player)) return void sendPlayerTo(editor, placeUnder(editor, input))
    const named = level.actors.some((each) => each.id === 'player') ? newThing('actor', level.actors) : { id: 'player' }
    const placed = { ...named, agent: chosenAgent(editor).id, at: placeUnder(editor, input), player: true }
    return void edit(editor, 'Add player', (draft) => void draft.actors.push(placed))
  },
}
