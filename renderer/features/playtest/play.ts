/** Runs a playtest in the window, in a world of its own: the level is never touched, so stopping restores all. */
import type { Place } from '../../../shared/level/shape-types'
import { STEPS_PER_SECOND } from '../../../shared/movement/types'
import { editPlaytest, sendPlayer, shutDoor, startPlaytest, stepPlaytest } from '../../../shared/playtest/manager'
import type { Playtest } from '../../../shared/playtest/types'
import { buildWorld } from '../../../shared/world/level-world'
import { showPanel } from '../../editor/docks'
import { editorStore, frameStore, type Editor } from '../../editor/editor'
import { notify } from '../../editor/notice'
import { present, presentedDoors } from '../../editor/presenting'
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

export const playOf = editorStore<PlayState>({ isPaused: false, speed: 1, seed: 1, showTraffic: false })

/** Changes whenever the actors look different. `owed` is the share of the next step that has passed. */
export const playFrameOf = frameStore<{ owed: number; before: Float64Array }>({ owed: 1, before: new Float64Array() })

function step(playtest: Playtest): Float64Array {
  const before = new Float64Array(2 * playtest.actors.length)
  playtest.actors.forEach(({ x, y }, index) => {
    before[2 * index] = x
    before[2 * index + 1] = y
  })
  stepPlaytest(playtest)
  return before
}

function presentDoors(editor: Editor, playtest: Playtest): void {
  const open = playtest.world.doors.flatMap((door) => (door.open ? door.id : []))
  const shown = presentedDoors(editor)?.open
  if (shown?.size === open.length && open.every((id) => shown.has(id))) return
  const shut = (id: string): void => {
    shutDoor(playtest, id)
    showAsItIs(editor, playtest)
  }
  present(editor, 'playtest', { doors: { open: new Set(open), shut } })
}

function showAsItIs(editor: Editor, playtest: Playtest): void {
  presentDoors(editor, playtest)
  playFrameOf(editor).setState({ owed: 1, before: new Float64Array() })
  reportOn(editor, playtest)
}

/** Whether the level had changed. */
function applyEdits(editor: Editor, playtest: Playtest): boolean {
  const { heights } = editor.images.getState()
  if (playtest.world.level === editor.level && playtest.world.heightImages === heights) return false
  editPlaytest(playtest, editor.level, heights)
  return true
}

/** Steps the playtest in real time, until the returned function is called. */
export function runFrames(editor: Editor, playtest: Playtest): () => void {
  let last = performance.now()
  let reported = last
  let frame = requestAnimationFrame(function run(now): void {
    frame = requestAnimationFrame(run)
    const { isPaused, speed } = playOf(editor).getState()
    const seconds = Math.max(0, now - last) / 1000
    last = now
    if (applyEdits(editor, playtest) && isPaused) showAsItIs(editor, playtest)
    if (isPaused) return
    let { owed, before } = playFrameOf(editor).getState()
    owed += seconds * speed * STEPS_PER_SECOND
    for (const deadline = performance.now() + FRAME_BUDGET; owed >= 1 && performance.now() < deadline; owed--) {
      before = step(playtest)
    }
    playFrameOf(editor).setState({ owed: Math.min(owed, 1), before })
    presentDoors(editor, playtest)
    if (now - reported < MILLISECONDS_BETWEEN_REPORTS) return
    reported = now
    reportOn(editor, playtest)
  })
  return () => cancelAnimationFrame(frame)
}

/** The running playtest, or a new one. None if the level has no actors. */
function ensurePlaytest(editor: Editor): Playtest | undefined {
  const { playtest: running, seed } = playOf(editor).getState()
  if (running) return running
  showPanel('right', 'playtest')
  if (editor.level.actors.length === 0)
    return void notify(editor, 'There is nobody to play. Press A and drag to place an actor.')
  const playtest = startPlaytest(buildWorld(editor.level, editor.images.getState().heights), seed)
  clearReport(editor)
  playOf(editor).setState({ playtest, isPaused: true })
  showAsItIs(editor, playtest)
  return playtest
}

export function togglePlay(editor: Editor): void {
  const playtest = ensurePlaytest(editor)
  if (!playtest) return
  playOf(editor).setState(({ isPaused }) => ({ isPaused: !isPaused }))
  showAsItIs(editor, playtest)
}

export function stepOnce(editor: Editor): void {
  const playtest = ensurePlaytest(editor)
  if (!playtest) return
  playOf(editor).setState({ isPaused: true })
  applyEdits(editor, playtest)
  stepPlaytest(playtest)
  showAsItIs(editor, playtest)
}

/** The log and the traffic stay to be read. */
export function stopPlay(editor: Editor): void {
  const { playtest } = playOf(editor).getState()
  if (!playtest) return
  reportOn(editor, playtest)
  present(editor, 'playtest')
  playOf(editor).setState({ playtest: undefined, isPaused: false })
}

/** Starts the playtest if need be. */
export function sendPlayerTo(editor: Editor, place: Place): void {
  if (!playOf(editor).getState().playtest) togglePlay(editor)
  const { playtest } = playOf(editor).getState()
  if (!playtest) return
  applyEdits(editor, playtest)
  sendPlayer(playtest, place)
  showAsItIs(editor, playtest)
}
