/** The open level with its undo history. Every change of the level goes through this file. */
import { Immer } from 'immer'
import { InputError } from '../../shared/base/input-error'
import { checkEdit } from '../../shared/level/edits/check-edit'
import { inPlainWords } from '../../shared/level/field-words'
import { followPlaces } from '../../shared/level/ties'
import type { Level } from '../../shared/level/types'
import { keepChoices } from './choices'
import type { Editor } from './editor'
import type { Item } from './item'
import { notify } from './notice'
import { isOnChosenFloor, isWithinReach, selectionAfter } from './selection'
import type { DocumentState, Step } from './state'

/** Changes a draft of the level. It may return what is to be selected afterwards, or throw an input error. */
export type Recipe = ((draft: Level) => void) | ((draft: Level) => readonly Item[])

const MOST_STEPS = 1000

// Freezing would walk every point of a level on its first edit, and frozen arrays are slow to copy.
const immer = new Immer({ autoFreeze: false })

/** What a level would be after a change. */
export const edited = (level: Level, change: (draft: Level) => void): Level => immer.produce(level, change)

export const isDirty = (state: DocumentState): boolean => state.level !== state.saved
export const undoLabel = (state: DocumentState): string | undefined => (state.gesture ?? state.past.at(-1))?.label
export const redoLabel = (state: DocumentState): string | undefined => state.future.at(-1)?.label

function show(editor: Editor, level: Level, rest: Partial<DocumentState>): void {
  const state = editor.document.getState()
  const wanted = rest.selection ?? state.selection
  const kept = wanted.filter((item) => isWithinReach(editor, level, item))
  const selection = kept.length === wanted.length ? wanted : kept
  editor.document.setState({ ...rest, level, selection, revision: state.revision + (level === state.level ? 0 : 1) })
  if (level !== state.level) keepChoices(editor, state.level, level)
}

function apply(editor: Editor, base: Level, recipe: Recipe): Pick<DocumentState, 'level' | 'selection'> {
  const state = editor.document.getState()
  let selection: readonly Item[] | undefined
  const changed = immer.produce(base, (draft) => {
    const result: unknown = recipe(draft)
    if (Array.isArray(result)) selection = result
  })
  const mayPart = (['places', 'routes', 'actors'] as const).some((list) => changed[list] !== base[list])
  const level = mayPart && changed.places.length > 0 ? edited(changed, followPlaces) : changed
  return { level, selection: selection ?? selectionAfter(state.selection, state.level, level) }
}

/** Runs `change`; if it refuses its input, says why and gives false. */
function attempt(editor: Editor, label: string, change: () => void): boolean {
  try {
    change()
    return true
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify(editor, `${label} is not possible: ${inPlainWords(error.message, editor.level)}`)
    return false
  }
}

function record(editor: Editor, step: Step, level: Level, selection: readonly Item[]): void {
  if (level === step.level) return show(editor, level, { selection, gesture: undefined })
  checkEdit(step.level, level)
  show(editor, level, {
    selection,
    gesture: undefined,
    past: [...editor.document.getState().past.slice(1 - MOST_STEPS), step],
    future: [],
  })
}

/** Makes one named undo step. An edit that would leave a bad level is refused with a notice, and gives false. */
export function edit(editor: Editor, label: string, recipe: Recipe): boolean {
  interruptGesture(editor)
  const { level, selection } = editor.document.getState()
  return attempt(editor, label, () => {
    const next = apply(editor, level, recipe)
    record(editor, { label, level, selection }, next.level, next.selection)
  })
}

/**
 * Starts an edit that shows as it grows and ends as one undo step, or as nothing. If something else cuts in, `settle`
 * takes out what only follows the pointer.
 */
export function beginGesture(editor: Editor, label: string, settle?: () => void): void {
  interruptGesture(editor)
  const { level, selection } = editor.document.getState()
  editor.document.setState({ gesture: { label, level, selection, settle } })
}

/** Shows the gesture so far. The recipe starts from the level as it was when the gesture began. */
export function updateGesture(editor: Editor, recipe: Recipe): void {
  const { gesture } = editor.document.getState()
  if (!gesture) return
  const applied = attempt(editor, gesture.label, () => {
    const { level, selection } = apply(editor, gesture.level, recipe)
    show(editor, level, { selection })
  })
  if (!applied) cancelGesture(editor)
}

export function commitGesture(editor: Editor): void {
  const { gesture, level, selection } = editor.document.getState()
  if (gesture && !attempt(editor, gesture.label, () => record(editor, gesture, level, selection))) cancelGesture(editor)
}

/** Ends a gesture from outside, and keeps what the designer has placed so far. */
export function interruptGesture(editor: Editor): void {
  editor.document.getState().gesture?.settle?.()
  commitGesture(editor)
}

export function cancelGesture(editor: Editor): void {
  const { gesture } = editor.document.getState()
  if (gesture) show(editor, gesture.level, { selection: gesture.selection, gesture: undefined })
}

function travel(editor: Editor, from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = editor.document.getState()
  const step = state[from].at(-1)
  if (!step) return
  const back = { label: step.label, level: state.level, selection: state.selection }
  const selection = step.selection.filter((item) => isOnChosenFloor(editor, step.level, item))
  show(editor, step.level, { selection, [from]: state[from].slice(0, -1), [to]: [...state[to], back] })
}

/** During a gesture, takes back that gesture only. */
export function undo(editor: Editor): void {
  if (editor.document.getState().gesture) cancelGesture(editor)
  else travel(editor, 'past', 'future')
}

export function redo(editor: Editor): void {
  if (!editor.document.getState().gesture) travel(editor, 'future', 'past')
}

export function select(editor: Editor, selection: readonly Item[]): void {
  editor.document.setState({ selection })
}

/** `level` is the one that was written, which the designer may have edited further since. */
export function markSaved(editor: Editor, level: Level | undefined): void {
  editor.document.setState({ saved: level })
}

/** Changes the level and all of its history alike, with no undo step: for what follows from outside it. */
export function rewriteHistory(editor: Editor, rewrite: (level: Level) => Level): void {
  interruptGesture(editor)
  const { level, past, future, saved } = editor.document.getState()
  const levels = new Set([level, ...[...past, ...future].map((step) => step.level)])
  const rewritten = new Map([...levels].map((each) => [each, rewrite(each)]))
  const now = (each: Level): Level => rewritten.get(each) ?? each
  const nowIn = (steps: readonly Step[]): Step[] => steps.map((step) => ({ ...step, level: now(step.level) }))
  show(editor, now(level), { past: nowIn(past), future: nowIn(future), saved: saved && now(saved) })
}
