/** Terrain sets, and the terrain types that Tiled had before 1.5. */
import { guessPaint, guessThingPaint, soundsPassable, soundsWalkable, wordsOf } from '../guess'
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
  for (const { name: set, colors: own, cornercolors, wangtiles } of wangsets) {
    // Before Tiled 1.5, edges had a list of their own.
    const colors = own.length > 0 ? own : cornercolors
    // In a set named Wall, Light and Dark are walls.
    const isOneKind = wordsOf(set).length === 1 || colors.length === 1
    const ofSet = isOneKind && !colors.some(({ name }) => guessPaint(name)) ? guessThingPaint(set) : undefined
    const isOpen = (name: string): boolean => soundsWalkable(name) || soundsPassable(name) || /^grass/i.test(name)
    const kinds = colors.map((colour) => ({
      ...describe(colour),
      name: colour.name || set,
      guess: guessPaint(colour.name) ?? (isOpen(colour.name) ? undefined : ofSet),
    }))
    for (const { tileid, wangid } of wangtiles)
      add(
        tileid,
        kinds,
        wangid.flatMap((colour, at) => (colors === own || WANG_CORNERS.includes(at) ? colour - 1 : [])),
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
