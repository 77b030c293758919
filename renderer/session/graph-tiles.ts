import { isEmptyRegion, regionHolds, regionSize, type Region } from '../../shared/base/region'
import { follow, wakeFollowers } from './follow'
import { query } from './query'
import { tileKey, useResults } from './results'

export interface GraphView {
  agent: string
  floor: string
  /** Counted in tiles of nodes, inside the level, and no more than `MOST_TILES_PER_QUERY`. */
  tiles: Region
}

let watched: GraphView | undefined

/** Says which part of which graph is on screen. Its tiles arrive in `useResults`, and no others are kept. */
export function watchGraph(view: GraphView | undefined): void {
  watched = view
  wakeFollowers()
}

export function followGraphTiles(): void {
  follow({
    wanted: () => watched,
    async fetch({ agent, floor, tiles: region }, isLive) {
      if (isEmptyRegion(region)) return
      const { left, top } = region
      const columns = region.right - left
      const held = useResults.getState().graphTiles
      const kept = [...held].filter(([, { column, row }]) => regionHolds(region, column, row))
      // No two graphs share a version, so tiles of another agent or floor are replaced like any others.
      const versions = new Float64Array(regionSize(region))
      for (const [, { column, row, version }] of kept) versions[(row - top) * columns + column - left] = version
      const { result } = await query('graphTiles', { agent, floor, left, top, columns, versions })
      if (!isLive() || (result.length === 0 && kept.length === held.size)) return
      const fresh = result.map((tile) => [tileKey(tile.column, tile.row), tile] as const)
      useResults.setState({ graphTiles: new Map([...kept, ...fresh]) })
    },
  })
}
