/** Watching the chosen route's search. While it is off nothing is recorded or held. */
import type { Level, SavedRoute } from '../../../shared/level/types'
import type { QueryResults } from '../../../shared/protocol/queries'
import type { SearchMethod } from '../../../shared/recording/recording'
import { createReplay, lastStep, searchSteps, seekReplay, type Replay } from '../../../shared/recording/replay'
import { showPanel } from '../../editor/docks'
import { editorStore, frameStore, perEditor, type Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import { present } from '../../editor/presenting'
import { chosenRoute, queryOfRoute } from '../../editor/view'
import { createNodeTiles, markNode, type NodeTiles } from './node-tiles'

/** Steps a second. With `auto` a search and its smoothing each take a few seconds, whatever their size. */
export type SearchSpeed = number | 'auto'
const AUTO_SECONDS = 8
const AUTO_LEAST = { search: 10, smoothing: 3 }

interface WatchState {
  isOn: boolean
  /** Until one is chosen, it is that of the route's agent. */
  method?: SearchMethod
  speed: SearchSpeed
  isPlaying: boolean
  /** None while it is being recorded, and if there is no search, for the `reason`. */
  shown?: { replay: Replay; tiles: NodeTiles }
  reason?: string
}

export const watchOf = editorStore<WatchState>({ isOn: false, speed: 'auto', isPlaying: false })
/** Apart from the rest, as it changes in every frame. */
export const watchedStepOf = frameStore({ step: 0 })

const animationOf = perEditor(() => ({ frame: 0 }))

function seek(editor: Editor, step: number): void {
  const { shown } = watchOf(editor).getState()
  if (!shown) return
  seekReplay(shown.replay, step, (node) => markNode(shown.tiles, shown.replay.recording, node))
  watchedStepOf(editor).setState({ step: shown.replay.step })
}

function stepsPerSecond(editor: Editor, { recording, step }: Replay): number {
  const { speed } = watchOf(editor).getState()
  if (speed !== 'auto') return speed
  const searched = searchSteps(recording)
  if (step < searched) return Math.max(AUTO_LEAST.search, searched / AUTO_SECONDS)
  return Math.max(AUTO_LEAST.smoothing, recording.shortcuts.length / (2 * AUTO_SECONDS))
}

function pause(editor: Editor): void {
  cancelAnimationFrame(animationOf(editor).frame)
  watchOf(editor).setState({ isPlaying: false })
}

function play(editor: Editor, replay: Replay): void {
  const [searched, last] = [searchSteps(replay.recording), lastStep(replay.recording)]
  if (replay.step === last) seek(editor, 0)
  let position = replay.step
  let then = performance.now()
  watchOf(editor).setState({ isPlaying: true })
  animationOf(editor).frame = requestAnimationFrame(function run(now): void {
    if (editor.closed.aborted) return
    // The search's pace must not carry on into the smoothing.
    const limit = replay.step < searched ? searched : last
    position = Math.min(limit, position + (Math.max(0, now - then) / 1000) * stepsPerSecond(editor, replay))
    then = now
    seek(editor, Math.floor(position))
    if (replay.step < last) animationOf(editor).frame = requestAnimationFrame(run)
    else pause(editor)
  })
}

export function toggleReplay(editor: Editor): void {
  const { shown, isPlaying } = watchOf(editor).getState()
  if (isPlaying) pause(editor)
  else if (shown) play(editor, shown.replay)
}

export function scrubTo(editor: Editor, step: number): void {
  pause(editor)
  seek(editor, step)
}

export function scrubBy(editor: Editor, steps: number): void {
  scrubTo(editor, watchedStepOf(editor).getState().step + steps)
}

function showRecording(editor: Editor, result: QueryResults['recording']): void {
  const { shown, isPlaying } = watchOf(editor).getState()
  pause(editor)
  present(editor, 'search', result.status === 'unreachable' ? undefined : {})
  if (result.status === 'unreachable') return watchOf(editor).setState({ shown: undefined, reason: result.reason })
  const replay = createReplay(result)
  watchOf(editor).setState({ shown: { replay, tiles: createNodeTiles(replay) }, reason: undefined })
  // After an edit the new search is shown as far as the old one was.
  seek(editor, !shown ? 0 : shown.replay.step === lastStep(shown.replay.recording) ? Infinity : shown.replay.step)
  if (!shown || isPlaying) play(editor, replay)
}

export function ownMethodOf({ agents }: Level, route: Pick<SavedRoute, 'agent'>): SearchMethod {
  return (agents.find(({ id }) => id === route.agent) ?? agents[0]).smooth === 'any-angle' ? 'portals' : 'astar'
}

/** While watching is on, records the chosen route, and again whenever it, the level or the method changes. */
export function keepRecorded(editor: Editor): void {
  keepAnswered(editor, {
    name: 'recording',
    slow: { label: 'Recording the search' },
    params() {
      const { isOn, method } = watchOf(editor).getState()
      const route = isOn ? chosenRoute(editor) : undefined
      return (
        route && {
          ...queryOfRoute(route),
          agent: route.agent,
          method: method ?? ownMethodOf(editor.level, route),
        }
      )
    },
    onAnswer: ({ result }) => showRecording(editor, result),
    onFailure: () => stopWatching(editor),
  })
  editor.document.subscribe(
    ({ level }) => level.routes.length === 0 && watchOf(editor).getState().isOn && stopWatching(editor),
  )
}

export function startWatching(editor: Editor): void {
  showPanel('right', 'search')
  watchOf(editor).setState({ isOn: true })
}

export function stopWatching(editor: Editor): void {
  pause(editor)
  present(editor, 'search')
  watchOf(editor).setState({ isOn: false, shown: undefined, reason: undefined })
}
