/** Watching the chosen route's search. While it is off nothing is recorded, held or subscribed to. */
import { create } from 'zustand'
import type { SearchMethod } from '../../shared/playtest/recording'
import { createReplay, lastStep, searchSteps, seekReplay, type Replay } from '../../shared/playtest/replay'
import { stopAll } from '../canvas/overlay'
import { useDocument } from '../document/store'
import { chosenRoute, useView } from '../document/view'
import { showPanel } from '../panels/shown'
import { querySnapshot } from '../session/query'
import { createNodeTiles, markNode, type NodeTiles } from './node-tiles'

/** Steps a second. With `auto` a search and its smoothing each take a few seconds, whatever their size. */
export type SearchSpeed = number | 'auto'
const AUTO_SECONDS = 8
const AUTO_LEAST = { search: 10, smoothing: 3 }

interface WatchState {
  isOn: boolean
  method: SearchMethod
  speed: SearchSpeed
  isPlaying: boolean
  /** None while it is being recorded, and if there is no search, for the `reason`. */
  shown?: { replay: Replay; tiles: NodeTiles }
  reason?: string
}

export const useWatch = create<WatchState>(() => ({ isOn: false, method: 'astar', speed: 'auto', isPlaying: false }))
/** Apart from the rest, as it changes in every frame. */
export const useWatchedStep = create<{ step: number }>(() => ({ step: 0 }))

let stopWatch: (() => void) | undefined
let frame = 0

function seek(step: number): void {
  const { shown } = useWatch.getState()
  if (!shown) return
  seekReplay(shown.replay, step, (node) => markNode(shown.tiles, node))
  useWatchedStep.setState({ step: shown.replay.step })
}

function stepsPerSecond({ recording, step }: Replay): number {
  const { speed } = useWatch.getState()
  if (speed !== 'auto') return speed
  const searched = searchSteps(recording)
  if (step < searched) return Math.max(AUTO_LEAST.search, searched / AUTO_SECONDS)
  return Math.max(AUTO_LEAST.smoothing, recording.shortcuts.length / (2 * AUTO_SECONDS))
}

function pause(): void {
  cancelAnimationFrame(frame)
  useWatch.setState({ isPlaying: false })
}

function play(replay: Replay): void {
  const [searched, last] = [searchSteps(replay.recording), lastStep(replay.recording)]
  if (replay.step === last) seek(0)
  let position = replay.step
  let then = performance.now()
  useWatch.setState({ isPlaying: true })
  frame = requestAnimationFrame(function run(now): void {
    // The search's pace must not carry on into the smoothing.
    const limit = replay.step < searched ? searched : last
    position = Math.min(limit, position + (Math.max(0, now - then) / 1000) * stepsPerSecond(replay))
    then = now
    seek(Math.floor(position))
    if (replay.step < last) frame = requestAnimationFrame(run)
    else pause()
  })
}

export function toggleReplay(): void {
  const { shown, isPlaying } = useWatch.getState()
  if (isPlaying) pause()
  else if (shown) play(shown.replay)
}

export function scrubTo(step: number): void {
  pause()
  seek(step)
}

export function scrubBy(steps: number): void {
  scrubTo(useWatchedStep.getState().step + steps)
}

async function record(signal: AbortSignal): Promise<void> {
  const { method, shown, isPlaying } = useWatch.getState()
  const route = chosenRoute(useDocument.getState().level)
  if (!route) return stopWatching()
  const { from, to, agent } = route
  const answer = await querySnapshot(
    'recording',
    { from: { ...from }, to: { ...to }, agent, method },
    { label: 'Recording the search', signal },
  )
  if (signal.aborted) return
  if (!answer) return stopWatching()
  const { result } = answer
  pause()
  if (result.status === 'unreachable') return useWatch.setState({ shown: undefined, reason: result.reason })
  const replay = createReplay(result)
  useWatch.setState({ shown: { replay, tiles: createNodeTiles(replay) }, reason: undefined })
  // After an edit the new search is shown as far as the old one was.
  seek(!shown ? 0 : shown.replay.step === lastStep(shown.replay.recording) ? Infinity : shown.replay.step)
  if (!shown || isPlaying) play(replay)
}

/** Records the chosen route, and again whenever it, the level or the method changes. */
export function startWatching(): void {
  showPanel('search')
  if (useWatch.getState().isOn) return
  const { generation } = useDocument.getState()
  let inputs: unknown[] = []
  let recording = new AbortController()
  const refresh = (): void => {
    const { level, gesture, generation: present } = useDocument.getState()
    const latest = [level, chosenRoute(level), useWatch.getState().method]
    if (present !== generation) return stopWatching()
    if (gesture || latest.every((input, index) => input === inputs[index])) return
    inputs = latest
    recording.abort()
    recording = new AbortController()
    void record(recording.signal)
  }
  useWatch.setState({ isOn: true })
  stopWatch = stopAll([
    useDocument.subscribe(refresh),
    useView.subscribe(refresh),
    useWatch.subscribe(refresh),
    () => recording.abort(),
  ])
  refresh()
}

export function stopWatching(): void {
  stopWatch?.()
  pause()
  useWatch.setState({ isOn: false, shown: undefined, reason: undefined })
}
