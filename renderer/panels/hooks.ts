import { useRef } from 'react'
import type { Agent, Floor, Level } from '../../shared/level/types'
import { beginGesture, commitGesture, updateGesture, useDocument, type Recipe } from '../document/store'
import { chosenAgent, chosenFloor, useView } from '../document/view'

/** One part of the level, so that a dab of the brush renders no panel that does not show it. */
export function useLevel<Part>(pick: (level: Level) => Part): Part {
  return useDocument((state) => pick(state.level))
}

export function useChosenAgent(): Agent {
  const agent = useView((view) => view.agent)
  return useLevel((level) => chosenAgent(level, { agent }))
}

export function useChosenFloor(): Floor {
  const floor = useView((view) => view.floor)
  return useLevel((level) => chosenFloor(level, { floor }))
}

/** Handlers that show each value of a drag, and make one undo step of it all. After Esc the rest of it is ignored. */
export function useDragEdit<Value>(
  label: string,
  recipeFor: (value: Value) => Recipe,
): { onChange: (value: Value) => void; onChangeEnd: () => void } {
  const isDragging = useRef(false)
  return {
    onChange(value) {
      if (!isDragging.current) beginGesture(label)
      isDragging.current = true
      updateGesture(recipeFor(value))
    },
    onChangeEnd() {
      isDragging.current = false
      commitGesture()
    },
  }
}

export function optionsOf(ids: readonly (string | { id: string })[]): { id: string; label: string }[] {
  return ids.map((each) => (typeof each === 'string' ? each : each.id)).map((id) => ({ id, label: id }))
}
