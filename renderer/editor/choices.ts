import { BARRIER } from '../../shared/level/defaults'
import { idAfter } from '../../shared/level/edits/ids'
import { penaltiesOf } from '../../shared/level/edits/penalties'
import type { Paint } from '../../shared/level/shape-types'
import type { Floor, Level } from '../../shared/level/types'
import type { Editor } from './editor'
import { agentOr, chosenFloor, chosenRoute, floorOr, routeOr, setView } from './view'
import type { ViewState } from './view-state'

/** What the palette offers in a level that has no penalty. */
export const FIRST_PENALTY = 'danger'

function layerAfter(before: Level, after: Level, floor: string, layer?: string): ViewState['hidden'][0] | undefined {
  const earlier = before.floors.find(({ id }) => id === floor)
  const laterId = idAfter(floor, before.floors, after.floors)
  const later = after.floors.find(({ id }) => id === laterId)
  const id = earlier && later && idAfter(layer, earlier.layers, later.layers)
  return later && id !== undefined ? { floor: later.id, layer: id } : undefined
}

/** Keeps the view on the same floor, agent, route, paint, penalty and layers when they are renamed, also by undo. */
export function keepChoices(editor: Editor, before: Level, after: Level): void {
  const view = editor.view.getState()
  // A layer that is deleted stays on the list, so that undo brings it back hidden.
  const hidden = view.hidden.map((each) => layerAfter(before, after, each.floor, each.layer) ?? each)
  const next = {
    floor: idAfter(view.floor, before.floors, after.floors),
    agent: idAfter(view.agent, before.agents, after.agents),
    route: idAfter(view.route, before.routes, after.routes),
    paint: idAfter(view.paint, before.areas, after.areas) ?? BARRIER,
    // One that the level has never had is yet to be painted.
    penalty: penaltiesOf(before).some(({ id }) => id === view.penalty)
      ? (idAfter(view.penalty, penaltiesOf(before), penaltiesOf(after)) ??
        (view.penalty === FIRST_PENALTY ? FIRST_PENALTY : undefined))
      : view.penalty,
    layer: layerAfter(before, after, floorOr(before, view.floor).id, view.layer)?.layer,
    hidden,
  }
  const changes = Object.entries(next).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(view[key as keyof typeof next]),
  )
  if (changes.length > 0) setView(editor, Object.fromEntries(changes))
}

export function chooseFloor(editor: Editor, floor: string): void {
  const { selection } = editor.document.getState()
  if (chosenFloor(editor).id === floor) return
  setView(editor, { floor, layer: undefined })
  editor.document.setState({ selection: selection.filter(({ kind }) => kind === 'routes' || kind === 'links') })
}

/** Another route brings its agent, so that the margin and the graph on the canvas are the ones that it keeps to. */
export function chooseRoute(editor: Editor, route: string): void {
  const { level } = editor.document.getState()
  const next = routeOr(level, route)
  setView(editor, next && next !== chosenRoute(editor) ? { route, agent: agentOr(level, next.agent).id } : { route })
}

/** From the lowest up. */
export function floorsByHeight({ floors }: Level): Floor[] {
  return floors.toSorted((a, b) => a.elevation - b.elevation)
}

/** In the order of the cell values. */
export function paintsOfLevel({ areas }: Pick<Level, 'areas'>): Paint[] {
  return [BARRIER, ...areas.map(({ id }) => id)]
}
