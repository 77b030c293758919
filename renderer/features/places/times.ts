/** The seconds between places, kept current for as long as their table is shown. */
import { roundedUp } from '../../../shared/checks/finding'
import { nameOf } from '../../../shared/level/defaults'
import { newThing, withId } from '../../../shared/level/edits/ids'
import { tiedTo } from '../../../shared/level/ties'
import type { Level, SavedRoute } from '../../../shared/level/types'
import type { RoutePoint } from '../../../shared/route/types'
import type { DrawnOverlay } from '../../canvas/overlay'
import { INK, strokeCased, traceCircle } from '../../canvas/pen'
import { drawRouteLine } from '../../canvas/route-line'
import { chooseRoute } from '../../editor/choices'
import { editorStore, type Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { keepAnswered } from '../../editor/main-process/queries'
import { agentOr, colourOfAgent } from '../../editor/view'

export type PlacePair = [from: string, to: string]

interface Times {
  /** By `pairKey`: the seconds, or null if there is no way, and the revision of the level that they are of. */
  answers: ReadonlyMap<string, { seconds: number | null; revision: number }>
  /** The pair whose cell is pointed at, and its route. */
  pointed?: PlacePair
  line?: RoutePoint[]
}

/** More than this never fit in one turn of the worker. */
const MOST_ASKED = 200

export const timesOf = editorStore<Times>({ answers: new Map() })

export const pairKey = (agent: string, pair: PlacePair): string => JSON.stringify([agent, ...pair])

/** Those that have waited longest come first, so that all move while the brush does. Returns the function that stops. */
export function keepTimed(editor: Editor, agent: string, ids: readonly string[]): () => void {
  const { getState, setState } = timesOf(editor)
  const all = ids.flatMap((from) => ids.map((to): PlacePair => [from, to]))
  const keys = new Map(all.map((pair) => [pair, pairKey(agent, pair)]))
  const isKnown = (id: string): boolean => editor.level.places.some((place) => place.id === id)
  const hasAgent = (): boolean => editor.level.agents.some(({ id }) => id === agent)
  const stopTimes = keepAnswered(editor, {
    name: 'times',
    params() {
      const age = (pair: PlacePair): number => getState().answers.get(keys.get(pair) as string)?.revision ?? -1
      const { revision } = editor.document.getState()
      const pairs = all.filter((pair) => age(pair) < revision).sort((a, b) => age(a) - age(b))
      return pairs.length > 0 && hasAgent() && ids.every(isKnown)
        ? { agent, pairs: pairs.slice(0, MOST_ASKED) }
        : undefined
    },
    onAnswer({ result, revision }, { pairs }) {
      const answers = new Map(getState().answers)
      result.forEach((seconds, index) => answers.set(pairKey(agent, pairs[index]), { seconds, revision }))
      setState({ answers })
    },
  })
  const stopLine = keepAnswered(editor, {
    name: 'preview',
    params() {
      const { pointed } = getState()
      if (!pointed?.every(isKnown) || !hasAgent()) return undefined
      const [from, to] = pointed.map((id) => ({ ...withId(editor.level.places, id).at }))
      return { from, to, agent }
    },
    onAnswer: ({ result }) => setState({ line: getState().pointed && result?.route.points }),
  })
  return () => {
    stopTimes()
    stopLine()
    pointAtPair(editor)
  }
}

export function pointAtPair(editor: Editor, pointed?: PlacePair): void {
  timesOf(editor).setState({ pointed, line: undefined })
}

/** A pinned route may take this much longer before its test fails. */
const LEEWAY = 1.1

export function pinnedRoute(level: Level, agent: string, [from, to]: PlacePair): SavedRoute | undefined {
  return level.routes.find(
    (route) =>
      route.from.place === from && route.to.place === to && agentOr(level, route.agent).id === agent && !route.doors,
  )
}

/** Makes a test of a pair as it is now, or chooses the one that there is. */
export function pinPair(editor: Editor, agent: string, pair: PlacePair, seconds: number | null): void {
  const { level } = editor
  const [from, to] = pair.map((id) => withId(level.places, id))
  const known = pinnedRoute(level, agent, pair)
  const { id } = known ?? newThing('route', level.routes)
  const expect =
    seconds === null ? { reachable: false } : { maxSeconds: roundedUp(seconds * LEEWAY, seconds < 100 ? 1 : 0) }
  const route = { id, name: `${nameOf(from)} to ${nameOf(to)}`, agent, from: tiedTo(from), to: tiedTo(to), expect }
  if (known || edit(editor, 'Pin route', (draft) => void draft.routes.push(route))) chooseRoute(editor, id)
}

export const pointedRoute: DrawnOverlay = {
  id: 'pointed-route',
  layer: 'marks',
  order: 42,
  draw(pen, scene) {
    const { pointed = [], line } = timesOf(scene.editor).getState()
    if (line) drawRouteLine(pen, scene, line, colourOfAgent(scene.level, scene.agent.id), 4)
    for (const { at } of scene.level.places.filter(({ id }) => pointed.some((each) => each === id))) {
      traceCircle(pen, scene.toScreen(at), 11)
      strokeCased(pen, INK.route, 2)
    }
  },
}
