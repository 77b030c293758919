/** Terrain sets, and the terrain types that Tiled had before 1.5. */
import { guessPaint, wordsOf } from '../guess'
import type { Describe } from './classes'
import type { TilesetData } from './schema'
import type { Terrain } from './types'

/** Where a Wang id has the top left, top right, bottom left and bottom right corners. */
const WANG_CORNERS = [7, 1, 5, 3]

/** By tile id. */
export function terrainsOf({ wangsets, terrains, tiles }: TilesetData, describe: Describe): Map<number, Terrain[]> {
  const found = new Map<number, Terrain[]>()
  const add = (id: number, kinds: Omit<Terrain, 'corners'>[], all: number[], corners: number[]): void => {
    const own = [...new Set(all)].flatMap((index) =>
      kinds[index] ? { ...kinds[index], corners: [0, 1, 2, 3].filter((corner) => corners[corner] === index) } : [],
    )
    found.set(id, [...(found.get(id) ?? []), ...own])
  }
  for (const { name: set, colors, wangtiles } of wangsets) {
    // In a set named Wall, Light and Dark are walls.
    const ofSet =
      wordsOf(set).length === 1 && !colors.some(({ name }) => guessPaint(name)) ? guessPaint(set) : undefined
    const kinds = colors.map((colour) => ({
      ...describe(colour),
      name: colour.name || set,
      guess: guessPaint(colour.name) ?? ofSet,
    }))
    for (const { tileid, wangid } of wangtiles)
      add(
        tileid,
        kinds,
        wangid.map((colour) => colour - 1),
        WANG_CORNERS.map((at) => wangid[at] - 1),
      )
  }
  const kinds = terrains.map((terrain) => ({
    ...describe(terrain),
    name: terrain.name,
    guess: guessPaint(terrain.name),
  }))
  for (const { id, terrain } of tiles) if (terrain) add(id, kinds, terrain, terrain)
  return found
}
