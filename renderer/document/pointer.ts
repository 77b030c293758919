import { create } from 'zustand'
import type { Place } from '../../shared/level/types'
import type { PointerInput } from '../tools/tool'

interface PointerState {
  /** The pointer, while it is over the canvas. It changes at most once a frame. */
  input?: PointerInput
  /** The place that the camera jumped to, until the next click. */
  ringed?: Place
}

export const usePointer = create<PointerState>(() => ({}))
