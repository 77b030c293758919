/** One open level with all its state. Opening another level makes a new editor, so nothing ever resets itself. */
import { createStore, type StoreApi } from 'zustand'
import type { Level } from '../../shared/level/types'
import type { Camera, CameraState, DocumentState, Images, Notice, OpenFile, Pointer, Results } from './state'
import type { ViewState } from './view-state'

export interface Editor {
  /** The main process's number for this level. */
  id: number
  /** The document's level as it is now. */
  readonly level: Level
  document: StoreApi<DocumentState>
  view: StoreApi<ViewState>
  camera: StoreApi<CameraState>
  images: StoreApi<Images>
  file: StoreApi<OpenFile>
  results: StoreApi<Results>
  notice: StoreApi<{ notice?: Notice }>
  /** It changes in every frame, so `onChange` does not tell of it. */
  pointer: StoreApi<{ input?: Pointer }>
  /** Calls `listener` once after any run of changes, when all stores have settled. Gives the function that stops. */
  onChange(listener: () => void): () => void
  /** For a change outside the stores that commands or queries depend on. */
  announceChange(): void
  /** Aborted when another level takes this one's place. Timers and outside listeners end on it. */
  closed: AbortSignal
  close(): void
}

export interface EditorOptions extends OpenFile {
  level: Level
  images: Images
  view: ViewState
  camera?: Camera
  /** True for work that no file holds, such as a recovery copy. */
  dirty: boolean
}

export function createEditor({ level, images, view, camera, dirty, ...file }: EditorOptions): Editor {
  const closing = new AbortController()
  const listeners = new Set<() => void>()
  let isAnnouncing = false
  function announceChange(): void {
    if (isAnnouncing) return
    isAnnouncing = true
    queueMicrotask(() => {
      isAnnouncing = false
      if (!closing.signal.aborted) for (const listener of listeners) listener()
    })
  }
  const storeOf = <State>(state: State): StoreApi<State> => watchedStore(state, announceChange)
  const saved = dirty ? undefined : level
  const document = storeOf<DocumentState>({ level, saved, revision: 0, selection: [], past: [], future: [] })
  return {
    id: file.file.document,
    get level() {
      return document.getState().level
    },
    document,
    view: storeOf(view),
    camera: storeOf<CameraState>({ camera, width: 0, height: 0, density: 1 }),
    images: storeOf(images),
    file: storeOf<OpenFile>(file),
    results: storeOf<Results>({ previews: new Map(), current: false }),
    notice: storeOf({}),
    pointer: createStore(() => ({})),
    onChange(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    announceChange,
    closed: closing.signal,
    close: () => closing.abort(),
  }
}

function watchedStore<State>(state: State, onChange: () => void): StoreApi<State> {
  const store = createStore<State>(() => state)
  store.subscribe(onChange)
  return store
}

/** Gives each editor a value of its own, which is made at first use and goes with the editor. */
export function perEditor<Value>(create: (editor: Editor) => Value): (editor: Editor) => Value {
  const values = new WeakMap<Editor, Value>()
  return (editor) => {
    if (!values.has(editor)) values.set(editor, create(editor))
    return values.get(editor) as Value
  }
}

/** A feature's state in each editor. Commands, queries and the canvas follow its changes. */
export function editorStore<State>(first: State): (editor: Editor) => StoreApi<State> {
  return perEditor((editor) => watchedStore(first, editor.announceChange))
}

/** The same for state that changes in every frame, which only its own subscribers follow. */
export function frameStore<State>(first: State): (editor: Editor) => StoreApi<State> {
  return perEditor(() => createStore(() => first))
}
