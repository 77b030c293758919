/** The chosen agent's graph, as far as the window holds it: its counts, and the tiles that are in view. */
import { isEmptyRegion, regionHolds, regionSize, type Region } from '../../../shared/base/region'
import type { GraphCounts, GraphTile } from '../../../shared/protocol/queries'
import { editorStore, type Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import { chosenAgent, chosenFloor } from '../../editor/view'

interface GraphState {
  counts?: GraphCounts
  /** By `tileKey`. A tile is replaced only when its content changes. */
  graphTiles: ReadonlyMap<number, GraphTile>
}

export const graphStateOf = editorStore<GraphState>({ graphTiles: new Map() })

export const tileKey = (column: number, row: number): number => row * 65_536 + column

/** Counting joins the islands, which would hold up the routes under a moving brush. */
export function keepCounted(editor: Editor): void {
  keepAnswered(editor, {
    name: 'counts',
    params: () => (editor.document.getState().gesture ? undefined : { agent: chosenAgent(editor).id }),
    onAnswer: ({ result }) => graphStateOf(editor).setState({ counts: result }),
  })
}

/** `wanted` counts tiles of nodes, inside the level, and no more than `MOST_TILES_PER_QUERY`. No others are kept. */
export function keepTilesFetched(editor: Editor, wanted: () => Region | undefined): void {
  const subject = (): { agent: string; floor: string } => ({
    agent: chosenAgent(editor).id,
    floor: chosenFloor(editor).id,
  })
  const heldIn = (region: Region): [number, GraphTile][] =>
    [...graphStateOf(editor).getState().graphTiles].filter(([, { column, row }]) => regionHolds(region, column, row))
  keepAnswered(editor, {
    name: 'graphTiles',
    key: () => [subject(), wanted()],
    params() {
      const region = wanted()
      if (!region || isEmptyRegion(region)) return undefined
      const { left, top } = region
      const columns = region.right - left
      // No two graphs share a version, so tiles of another agent or floor are replaced like any others.
      const versions = new Float64Array(regionSize(region))
      for (const [, { column, row, version }] of heldIn(region))
        versions[(row - top) * columns + column - left] = version
      return { ...subject(), left, top, columns, versions }
    },
    onAnswer({ result }, { left, top, columns, versions }) {
      const kept = heldIn({ left, top, right: left + columns, bottom: top + versions.length / columns })
      if (result.length === 0 && kept.length === graphStateOf(editor).getState().graphTiles.size) return
      const fresh = result.map((tile) => [tileKey(tile.column, tile.row), tile] as const)
      graphStateOf(editor).setState({ graphTiles: new Map([...kept, ...fresh]) })
    },
  })
}
