/** Runs a playtest in the window, in a world of its own: the level is never touched, so stopping restores all. */
import { create } from 'zustand'
import type { Door, Place } from '../../shared/level/types'
import { shutDoor } from '../../shared/playtest/doors'
import { editPlaytest, sendPlayer, startPlaytest, stepPlaytest } from '../../shared/playtest/manager'
import { STEPS_PER_SECOND, type Playtest } from '../../shared/playtest/types'
import { buildWorld } from '../../shared/world/level-world'
import { useImages } from '../document/images'
import { notify } from '../document/notice'
import { currentLevel, useDocument } from '../document/store'
import { setView, useView } from '../document/view'
import { showPanel } from '../panels/shown'
import { clearReport, reportOn } from './report'

/** Milliseconds of a frame that steps may take. Past that the playtest slows down, and the window does not. */
const FRAME_BUDGET = 14
const MILLISECONDS_BETWEEN_REPORTS = 250

interface PlayState {
  playtest?: Playtest
  isPaused: boolean
  /** Times real time. */
  speed: number
  seed: number
  showTraffic: boolean
}

export const usePlay = create<PlayState>(() => ({ isPaused: false, speed: 1, seed: 1, showTraffic: false }))

/** Changes whenever the actors look different. `owed` is the share of the next step that has passed. */
export const usePlayFrame = create<{ owed: number; before: Float64Array }>(() => ({
  owed: 1,
  before: new Float64Array(),
}))

function step(playtest: Playtest): Float64Array {
  const before = new Float64Array(2 * playtest.actors.length)
  playtest.actors.forEach(({ x, y }, index) => {
    before[2 * index] = x
    before[2 * index + 1] = y
  })
  stepPlaytest(playtest)
  return before
}

function showAsItIs(playtest: Playtest): void {
  usePlayFrame.setState({ owed: 1, before: new Float64Array() })
  reportOn(playtest)
}

/** Whether the level had changed. */
function followEdits(playtest: Playtest): boolean {
  const { heights } = useImages.getState()
  if (playtest.world.level === currentLevel() && playtest.world.heightImages === heights) return false
  editPlaytest(playtest, currentLevel(), heights)
  return true
}

function runFrames(playtest: Playtest): () => void {
  let last = performance.now()
  let reported = last
  let frame = requestAnimationFrame(function run(now): void {
    frame = requestAnimationFrame(run)
    const { isPaused, speed } = usePlay.getState()
    const seconds = Math.max(0, now - last) / 1000
    last = now
    if (followEdits(playtest) && isPaused) showAsItIs(playtest)
    if (isPaused) return
    let { owed, before } = usePlayFrame.getState()
    owed += seconds * speed * STEPS_PER_SECOND
    for (const deadline = performance.now() + FRAME_BUDGET; owed >= 1 && performance.now() < deadline; owed--) {
      before = step(playtest)
    }
    usePlayFrame.setState({ owed: Math.min(owed, 1), before })
    if (now - reported < MILLISECONDS_BETWEEN_REPORTS) return
    reported = now
    reportOn(playtest)
  })
  return () => cancelAnimationFrame(frame)
}

/** The running playtest, or a new one. None if the level has no actors. */
function ensurePlaytest(): Playtest | undefined {
  const { playtest: running, seed } = usePlay.getState()
  if (running) return running
  showPanel('playtest')
  if (currentLevel().actors.length === 0)
    return void notify('There is nobody to play. Press A and drag to place an actor.')
  const playtest = startPlaytest(buildWorld(currentLevel(), useImages.getState().heights), seed)
  clearReport()
  usePlay.setState({ playtest, isPaused: true })
  showAsItIs(playtest)
  return playtest
}

export function togglePlay(): void {
  const playtest = ensurePlaytest()
  if (!playtest) return
  usePlay.setState(({ isPaused }) => ({ isPaused: !isPaused }))
  showAsItIs(playtest)
}

export function stepOnce(): void {
  const playtest = ensurePlaytest()
  if (!playtest) return
  usePlay.setState({ isPaused: true })
  followEdits(playtest)
  stepPlaytest(playtest)
  showAsItIs(playtest)
}

/** The log and the traffic stay to be read. */
export function stopPlay(): void {
  const { playtest } = usePlay.getState()
  if (!playtest) return
  reportOn(playtest)
  usePlay.setState({ playtest: undefined, isPaused: false })
}

/** Starts the playtest if need be. */
export function sendPlayerTo(place: Place): void {
  if (!usePlay.getState().playtest) togglePlay()
  const { playtest } = usePlay.getState()
  if (!playtest) return
  followEdits(playtest)
  sendPlayer(playtest, place)
  showAsItIs(playtest)
}

/** Shuts a door that an actor has opened, which the level still has shut. Gives whether it was such a door. */
export function shutInPlaytest({ id, open }: Door): boolean {
  const { playtest } = usePlay.getState()
  if (open || !playtest?.world.doors.some((door) => door.id === id && door.open)) return false
  shutDoor(playtest, id)
  showAsItIs(playtest)
  return true
}

/** Runs its frames and puts its player in the designer's hand, until the returned function is called. */
function present(playtest: Playtest): () => void {
  const { tool } = useView.getState()
  if (playtest.player && !useDocument.getState().gesture) setView({ tool: 'player' })
  const stopFrames = runFrames(playtest)
  return () => {
    stopFrames()
    if (useView.getState().tool === 'player') setView({ tool })
  }
}

/** Ties playtests to the window. One ends with its document. */
export function connectPlaytest(): void {
  let stopPresenting: (() => void) | undefined
  usePlay.subscribe(({ playtest }, previous) => {
    if (playtest === previous.playtest) return
    stopPresenting?.()
    stopPresenting = playtest && present(playtest)
  })
  useDocument.subscribe(({ generation }, previous) => {
    if (generation === previous.generation) return
    stopPlay()
    clearReport()
  })
}
