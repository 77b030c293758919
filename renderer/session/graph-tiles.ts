import type { Region } from '../../shared/level/grid'
import { MOST_TILES_PER_QUERY, type GraphTile } from '../../shared/protocol/queries'
import { follow, wakeFollowers } from './follow'
import { query } from './query'
import { tileKey, useResults } from './results'

export interface GraphView {
  agent: string
  floor: string
  /** Counted in tiles of nodes. */
  tiles: Region
}

let watched: GraphView | undefined

/** Says which part of which graph is on screen. Its tiles arrive in `useResults`, and no others are kept. */
export function watchGraph(view: GraphView | undefined): void {
  watched = view
  wakeFollowers()
}

function tilesIn({ left, top, right, bottom }: Region): { column: number; row: number }[] {
  const tiles = []
  for (let row = Math.max(0, top); row < bottom; row++) {
    for (let column = Math.max(0, left); column < right; column++) tiles.push({ column, row })
  }
  return tiles
}

export function followGraphTiles(): void {
  follow({
    wanted: () => watched,
    async fetch({ agent, floor, tiles: region }, isLive) {
      const held = useResults.getState().graphTiles
      const graphTiles = new Map<number, GraphTile>()
      // No two graphs share a version, so tiles of another agent or floor are replaced like any others.
      const wanted = tilesIn(region).map((place) => {
        const tile = held.get(tileKey(place.column, place.row))
        if (tile) graphTiles.set(tileKey(place.column, place.row), tile)
        return { ...place, version: tile?.version }
      })
      let changes = held.size - graphTiles.size
      for (let start = 0; start < wanted.length; start += MOST_TILES_PER_QUERY) {
        const tiles = wanted.slice(start, start + MOST_TILES_PER_QUERY)
        const { result } = await query('graphTiles', { agent, floor, tiles })
        for (const tile of result) graphTiles.set(tileKey(tile.column, tile.row), tile)
        changes += result.length
      }
      if (changes > 0 && isLive()) useResults.setState({ graphTiles })
    },
  })
}
