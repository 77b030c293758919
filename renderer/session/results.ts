import { create } from 'zustand'
import type { GraphCounts, GraphTile, TestedPreview } from '../../shared/protocol/queries'

/** The worker's latest answers. They may be a moment behind the level, and never go back in time. */
export interface Results {
  /** By the id of the saved route. */
  previews: ReadonlyMap<string, TestedPreview>
  /** Of the chosen agent's graph. */
  counts?: GraphCounts
  /** By `tileKey`. A tile is replaced only when its content changes. */
  graphTiles: ReadonlyMap<number, GraphTile>
  /** Everything here is of the level as it is now. */
  current: boolean
  /** Why the worker gave up on this level. */
  failure?: string
}

export const noResults = (): Results => ({ previews: new Map(), graphTiles: new Map(), current: false })

export const useResults = create<Results>(noResults)

export const tileKey = (column: number, row: number): number => row * 65_536 + column
