/** What the designer has chosen to look at. */
import type { Agent, Floor, Level, SavedRoute } from '../../shared/level/types'
import { agentColour } from '../../shared/picture/palette'
import type { QueryParams } from '../../shared/protocol/queries'
import type { Editor } from './editor'
import type { ViewState, ViewSwitch } from './view-state'

export function setView(editor: Editor, change: Partial<ViewState>): void {
  editor.view.setState(change)
}

export function setSwitch(editor: Editor, { key }: ViewSwitch, isShown: boolean): void {
  editor.view.setState(({ switches }) => ({ switches: { ...switches, [key]: isShown } }))
}

/** Each of these three gives the level's first if it has none with this id. */
export const floorOr = ({ floors }: Level, id?: string): Floor => floors.find((each) => each.id === id) ?? floors[0]
export const agentOr = ({ agents }: Level, id?: string): Agent => agents.find((each) => each.id === id) ?? agents[0]
export const routeOr = ({ routes }: Level, id?: string): SavedRoute | undefined =>
  routes.find((each) => each.id === id) ?? routes.at(0)

export const chosenFloor = (editor: Editor): Floor => floorOr(editor.level, editor.view.getState().floor)
export const chosenAgent = (editor: Editor): Agent => agentOr(editor.level, editor.view.getState().agent)
export const chosenRoute = (editor: Editor): SavedRoute | undefined =>
  routeOr(editor.level, editor.view.getState().route)

export function isHidden({ hidden }: Pick<ViewState, 'hidden'>, floor: string, layer: string): boolean {
  return hidden.some((each) => each.floor === floor && each.layer === layer)
}

/** The ends of a saved route with its doors, as plain data for a query. */
export function queryOfRoute({ from, to, doors }: SavedRoute): QueryParams<'preview'> {
  return { from: { ...from }, to: { ...to }, doors }
}

export function colourOfAgent(level: Level, id?: string): string {
  const agent = agentOr(level, id)
  return agentColour(agent, level.agents.indexOf(agent))
}
