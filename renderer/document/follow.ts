import { BARRIER } from '../../shared/level/defaults'
import { idAfter } from '../../shared/level/edits/ids'
import type { Floor, Level } from '../../shared/level/types'
import { select, useDocument } from './store'
import { chosenAgent, chosenFloor, chosenRoute, setView, useView, type ViewState } from './view'

function followLayer(before: Level, after: Level, floor: string, layer?: string): ViewState['hidden'][0] | undefined {
  const earlier = before.floors.find(({ id }) => id === floor)
  const laterId = idAfter(floor, before.floors, after.floors)
  const later = after.floors.find(({ id }) => id === laterId)
  const id = earlier && later && idAfter(layer, earlier.layers, later.layers)
  return later && id !== undefined ? { floor: later.id, layer: id } : undefined
}

function followLevel(before: Level, after: Level): void {
  const view = useView.getState()
  // A layer that is deleted stays on the list, so that undo brings it back hidden.
  const hidden = view.hidden.map((each) => followLayer(before, after, each.floor, each.layer) ?? each)
  const next = {
    floor: idAfter(view.floor, before.floors, after.floors),
    agent: idAfter(view.agent, before.agents, after.agents),
    route: idAfter(view.route, before.routes, after.routes),
    paint: idAfter(view.paint, before.areas, after.areas) ?? BARRIER,
    layer: followLayer(before, after, chosenFloor(before).id, view.layer)?.layer,
    hidden,
  }
  const changes = Object.entries(next).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(view[key as keyof typeof next]),
  )
  if (changes.length > 0) setView(Object.fromEntries(changes))
}

/** Keeps the view on the same floor, agent, route, paint and layers when they are renamed, also by undo. */
export function keepViewInStep(): () => void {
  return useDocument.subscribe((state, previous) => {
    if (state.level !== previous.level && state.generation === previous.generation) {
      followLevel(previous.level, state.level)
    }
  })
}

export function chooseFloor(floor: string): void {
  const { level, selection } = useDocument.getState()
  if (chosenFloor(level).id === floor) return
  setView({ floor, layer: undefined })
  select(selection.filter(({ kind }) => kind === 'routes' || kind === 'links'))
}

/** Another route brings its agent, so that the margin and the graph on the canvas are the ones that it keeps to. */
export function chooseRoute(route: string): void {
  const { level } = useDocument.getState()
  const next = chosenRoute(level, { route })
  setView(next && next !== chosenRoute(level) ? { route, agent: chosenAgent(level, next).id } : { route })
}

/** From the lowest up. */
export function floorsByHeight({ floors }: Level): Floor[] {
  return floors.toSorted((a, b) => a.elevation - b.elevation)
}
