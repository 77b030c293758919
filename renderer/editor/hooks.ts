import { createContext, useContext, useMemo, useRef } from 'react'
import { useStore, type StoreApi } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { nameOf } from '../../shared/level/defaults'
import type { Agent, Floor, Level } from '../../shared/level/types'
import { penaltyColour } from '../../shared/picture/palette'
import { floorsByHeight } from './choices'
import type { Editor } from './editor'
import { offeredPenalties } from './edits/ink'
import { beginGesture, commitGesture, updateGesture, type Recipe } from './history'
import type { DocumentState, OpenFile, Pointer, Results } from './state'
import { agentOr, floorOr } from './view'
import type { ViewState } from './view-state'

export const EditorContext = createContext<Editor | undefined>(undefined)

export function useEditor(): Editor {
  const editor = useContext(EditorContext)
  if (!editor) throw new Error('no level is open')
  return editor
}

/** One part of a store of the open level's editor. The component renders again only when that part changes. */
export function useEditorStore<State, Part>(
  storeOf: (editor: Editor) => StoreApi<State>,
  pick: (state: State) => Part,
): Part {
  return useStore(storeOf(useEditor()), pick)
}

export const useDocument = <Part>(pick: (state: DocumentState) => Part): Part => useStore(useEditor().document, pick)
export const useView = <Part>(pick: (state: ViewState) => Part): Part => useStore(useEditor().view, pick)
export const useFile = <Part>(pick: (state: OpenFile) => Part): Part => useStore(useEditor().file, pick)
export const useResults = <Part>(pick: (state: Results) => Part): Part => useStore(useEditor().results, pick)
export const usePointer = <Part>(pick: (state: { input?: Pointer }) => Part): Part =>
  useStore(useEditor().pointer, pick)

/** One part of the level, so that a dab of the brush renders no panel that does not show it. */
export function useLevel<Part>(pick: (level: Level) => Part): Part {
  return useDocument((state) => pick(state.level))
}

export function useChosenAgent(): Agent {
  const agent = useView((view) => view.agent)
  return useLevel((level) => agentOr(level, agent))
}

export function useChosenFloor(): Floor {
  const floor = useView((view) => view.floor)
  return useLevel((level) => floorOr(level, floor))
}

/** Handlers that show each value of a drag, and make one undo step of it all. After Esc the rest of it is ignored. */
export function useDragEdit<Value>(
  label: string,
  recipeFor: (value: Value) => Recipe,
): { onChange: (value: Value) => void; onChangeEnd: () => void } {
  const editor = useEditor()
  const isDragging = useRef(false)
  return {
    onChange(value) {
      if (!isDragging.current) beginGesture(editor, label)
      isDragging.current = true
      updateGesture(editor, recipeFor(value))
    },
    onChangeEnd() {
      isDragging.current = false
      commitGesture(editor)
    },
  }
}

/** The floors to choose from, the highest first. Painting renders nothing again. */
export function useFloorOptions(): { id: string; label: string }[] {
  const names = useLevel(
    useShallow((level) => new Map(floorsByHeight(level).map((floor) => [floor.id, nameOf(floor)]))),
  )
  return [...names].map(([id, label]) => ({ id, label })).reverse()
}

/** The penalties that the palette offers. Painting one renders nothing again. */
export function usePenalties(): { id: string; name: string; colour: string }[] {
  const listed = useLevel((level) =>
    JSON.stringify(
      offeredPenalties(level).map((each) => ({
        id: each.id,
        name: nameOf(each),
        colour: penaltyColour(level, each.id),
      })),
    ),
  )
  return useMemo(() => JSON.parse(listed), [listed])
}
