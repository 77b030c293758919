import { create } from 'zustand'
import type { Point } from '../../shared/level/types'

/** Where the pointer is, in world units, while it is over the canvas. It changes at most once a frame. */
export const usePointer = create<{ point?: Point }>(() => ({}))
