/** The open level with its undo history. Every change of the level goes through this file. */
import { Immer } from 'immer'
import { create } from 'zustand'
import { InputError } from '../../shared/base/input-error'
import { createLevel } from '../../shared/level/create'
import { checkEdit } from '../../shared/level/edits/check-edit'
import { inPlainWords } from '../../shared/level/field-words'
import type { Level } from '../../shared/level/types'
import { notify } from './notice'
import { isOnChosenFloor, isWithinReach, type Item } from './selection'

/** Changes a draft of the level. It may return what is to be selected afterwards, or throw an input error. */
export type Recipe = ((draft: Level) => void) | ((draft: Level) => readonly Item[])

/** The document as it was on the other side of the edit that `label` names. */
interface Step {
  label: string
  level: Level
  selection: readonly Item[]
}

export interface DocumentState {
  level: Level
  /** Rises with every change of `level`, also inside a gesture and from one document to the next. */
  revision: number
  /** Rises when another document is opened. */
  generation: number
  /** The level as its file has it; none for work that was never saved. */
  saved?: Level
  selection: readonly Item[]
  past: readonly Step[]
  future: readonly Step[]
  /** Set while a gesture is under way: what cancelling it returns to. */
  gesture?: Step & { settle?: () => void }
}

const MOST_STEPS = 1000

// Freezing would walk every point of a level on its first edit, and frozen arrays are slow to copy.
const immer = new Immer({ autoFreeze: false })

/** What a level would be after a change. */
export const edited = (level: Level, change: (draft: Level) => void): Level => immer.produce(level, change)

const blank = createLevel({ width: 64, height: 64 })

export const useDocument = create<DocumentState>(() => ({
  level: blank,
  revision: 0,
  generation: 0,
  saved: blank,
  selection: [],
  past: [],
  future: [],
}))

const { getState, setState } = useDocument

export const currentLevel = (): Level => getState().level
export const isDirty = (state: DocumentState): boolean => state.level !== state.saved
export const undoLabel = (state: DocumentState): string | undefined => (state.gesture ?? state.past.at(-1))?.label
export const redoLabel = (state: DocumentState): string | undefined => state.future.at(-1)?.label

function show(level: Level, rest: Partial<DocumentState>): void {
  const state = getState()
  const wanted = rest.selection ?? state.selection
  const kept = wanted.filter((item) => isWithinReach(level, item))
  const selection = kept.length === wanted.length ? wanted : kept
  setState({ ...rest, level, selection, revision: state.revision + (level === state.level ? 0 : 1) })
}

function apply(base: Level, recipe: Recipe): Pick<DocumentState, 'level' | 'selection'> {
  let { selection } = getState()
  const level = immer.produce(base, (draft) => {
    const result: unknown = recipe(draft)
    if (Array.isArray(result)) selection = result
  })
  return { level, selection }
}

/** Runs `change`; if it refuses its input, says why and gives false. */
function attempt(label: string, change: () => void): boolean {
  try {
    change()
    return true
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify(`${label} is not possible: ${inPlainWords(error.message, currentLevel())}`)
    return false
  }
}

function record(step: Step, level: Level, selection: readonly Item[]): void {
  if (level === step.level) return show(level, { selection, gesture: undefined })
  checkEdit(step.level, level)
  show(level, { selection, gesture: undefined, past: [...getState().past.slice(1 - MOST_STEPS), step], future: [] })
}

/** Makes one named undo step. An edit that would leave a bad level is refused with a notice, and gives false. */
export function edit(label: string, recipe: Recipe): boolean {
  interruptGesture()
  const { level, selection } = getState()
  return attempt(label, () => {
    const next = apply(level, recipe)
    record({ label, level, selection }, next.level, next.selection)
  })
}

/**
 * Starts an edit that shows as it grows and ends as one undo step, or as nothing. If something else cuts in, `settle`
 * takes out what only follows the pointer.
 */
export function beginGesture(label: string, settle?: () => void): void {
  interruptGesture()
  const { level, selection } = getState()
  setState({ gesture: { label, level, selection, settle } })
}

/** Shows the gesture so far. The recipe starts from the level as it was when the gesture began. */
export function updateGesture(recipe: Recipe): void {
  const { gesture } = getState()
  if (!gesture) return
  const applied = attempt(gesture.label, () => {
    const { level, selection } = apply(gesture.level, recipe)
    show(level, { selection })
  })
  if (!applied) cancelGesture()
}

export function commitGesture(): void {
  const { gesture, level, selection } = getState()
  if (gesture && !attempt(gesture.label, () => record(gesture, level, selection))) cancelGesture()
}

/** Ends a gesture from outside, and keeps what the designer has placed so far. */
export function interruptGesture(): void {
  getState().gesture?.settle?.()
  commitGesture()
}

export function cancelGesture(): void {
  const { gesture } = getState()
  if (gesture) show(gesture.level, { selection: gesture.selection, gesture: undefined })
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = getState()
  const step = state[from].at(-1)
  if (!step) return
  const back = { label: step.label, level: state.level, selection: state.selection }
  const selection = step.selection.filter((item) => isOnChosenFloor(step.level, item))
  show(step.level, { selection, [from]: state[from].slice(0, -1), [to]: [...state[to], back] })
}

/** During a gesture, takes back that gesture only. */
export function undo(): void {
  if (getState().gesture) cancelGesture()
  else travel('past', 'future')
}

export function redo(): void {
  if (!getState().gesture) travel('future', 'past')
}

export function select(selection: readonly Item[]): void {
  setState({ selection })
}

/** `level` is the one that was written, which the designer may have edited further since. */
export function markSaved(level: Level | undefined): void {
  setState({ saved: level })
}

export function resetDocument(level: Level, dirty: boolean): void {
  const generation = getState().generation + 1
  show(level, { generation, saved: dirty ? undefined : level, selection: [], past: [], future: [], gesture: undefined })
}

/** Changes the level and all of its history alike, with no undo step: for what follows from outside it. */
export function rewriteHistory(rewrite: (level: Level) => Level): void {
  interruptGesture()
  const { level, past, future, saved } = getState()
  const levels = new Set([level, ...[...past, ...future].map((step) => step.level)])
  const rewritten = new Map([...levels].map((each) => [each, rewrite(each)]))
  const now = (each: Level): Level => rewritten.get(each) ?? each
  const nowIn = (steps: readonly Step[]): Step[] => steps.map((step) => ({ ...step, level: now(step.level) }))
  show(now(level), { past: nowIn(past), future: nowIn(future), saved: saved && now(saved) })
}
