/** Lays the pieces of ground onto as few floors as will hold them. */
import { checkLimit, LIMITS } from '../base/limits'
import { cellBeside, dropBetween, isStoodOn, PASSAGE, passageBetween, type Grounds } from './grounds'
import { SCENE_LIMITS } from './mesh'
import { spread, type Piece } from './overlaps'

export interface Layers {
  /** By floor and cell: a ground, or -1. A floor that a changed scene no longer needs holds none. */
  floors: Int32Array[]
  /** By ground: the floor that owns it, or -1. */
  owners: Int8Array
}

/** The index of the floor that owned a ground before the scene changed, or -1. */
export type FormerFloor = (cell: number, top: number) => number

/** Whether a ground can join a floor without making a ledge of what lies beside it, or becoming one. */
function belongsOn(grounds: Grounds, floor: Int32Array, ground: number): boolean {
  const { cells, tops, steps, settings } = grounds
  if (floor[cells[ground]] >= 0) return floor[cells[ground]] === ground
  for (let way = 0; way < 4; way++) {
    const cell = cellBeside(settings, cells[ground], way)
    const other = cell < 0 ? -1 : floor[cell]
    if (other >= 0 && dropBetween(grounds, ground, other) > steps[tops[other] > tops[ground] ? other : ground])
      return false
  }
  return true
}

function formerFloorOf({ cells, tops }: Grounds, { own }: Piece, formerFloor: FormerFloor): number {
  const votes = new Int32Array(LIMITS.floors + 1)
  for (const ground of own) votes[formerFloor(cells[ground], tops[ground]) + 1]++
  const most = Math.max(...votes.subarray(1))
  return most > 0 && most > own.length / 8 ? votes.indexOf(most, 1) - 1 : -1
}

/** The terrain first, which is the piece with the most ground that nothing lies under; then the rest from the lowest up. */
function inOrder(grounds: Grounds, pieces: readonly Piece[]): Piece[] {
  const { tops, firsts, cells } = grounds
  const measured = pieces.map((piece) => ({
    piece,
    height: piece.own.reduce((sum, ground) => sum + tops[ground], 0) / piece.own.length,
    size: piece.own.reduce(
      (sum, ground) => sum + (isStoodOn(grounds, ground) ? (firsts[cells[ground]] === ground ? 2 : 1) : 0),
      0,
    ),
  }))
  const terrain = measured.reduce((best, each) => (each.size > best.size ? each : best))
  const isSmall = ({ size }: (typeof measured)[0]): number => +(size < grounds.settings.speck)
  return measured
    .sort((a, b) => +(b === terrain) - +(a === terrain) || isSmall(a) - isSmall(b) || a.height - b.height)
    .map(({ piece }) => piece)
}

/** Borrows the ground round a floor's own wherever there is room, for agents that are wider, lower or longer in the leg. */
function widen(grounds: Grounds, { floors, owners }: Layers, index: number): void {
  const { cells, neighbours, settings } = grounds
  const floor = floors[index]
  const rim: number[] = []
  for (let ground = -1; (ground = owners.indexOf(index, ground + 1)) >= 0;) {
    for (let at = 4 * ground; at < 4 * ground + 4; at++) {
      if (neighbours[at] >= 0 && owners[neighbours[at]] !== index && rim.at(-1) !== ground) rim.push(ground)
    }
  }
  for (const hardest of Object.values(PASSAGE)) {
    const met = new Set<number>()
    spread(grounds, rim, settings.wideOverlap, (from, to) => {
      if (
        owners[to] < 0 ||
        owners[to] === index ||
        met.has(to) ||
        passageBetween(grounds, from, to) > hardest ||
        !belongsOn(grounds, floor, to)
      )
        return false
      floor[cells[to]] = to
      met.add(to)
      return true
    })
  }
}

/** A piece goes back to the floor that it was on, if it can, so that paint and places stay with it. */
export function layPieces(
  grounds: Grounds,
  sheets: readonly Piece[],
  landings: readonly Piece[],
  former?: { count: number; floorOf: FormerFloor },
): Layers {
  const { cells, settings, firsts } = grounds
  const layers: Layers = { floors: [], owners: new Int8Array(cells.length).fill(-1) }
  const { floors, owners } = layers
  const addFloor = (): number => {
    checkLimit(floors.length + 1, LIMITS.floors, 'the number of floors')
    checkLimit((floors.length + 1) * (firsts.length - 1), SCENE_LIMITS.floorCells, 'the number of cells in all floors')
    return floors.push(new Int32Array(firsts.length - 1).fill(-1)) - 1
  }
  while (floors.length < (former?.count ?? 0)) addFloor()
  const waiting = [...inOrder(grounds, sheets), ...landings].map((piece) => ({
    piece,
    wanted: former ? formerFloorOf(grounds, piece, former.floorOf) : -1,
    floor: -1,
  }))
  function lay(each: (typeof waiting)[0], choices: readonly number[], mayAdd: boolean): void {
    const all = each.piece.own.concat(each.piece.borrowed)
    each.floor =
      choices.find((floor) => all.every((ground) => belongsOn(grounds, floors[floor], ground))) ??
      (mayAdd ? addFloor() : -1)
    if (each.floor >= 0) for (const ground of all) floors[each.floor][cells[ground]] = ground
  }
  for (const each of waiting) if (each.wanted >= 0) lay(each, [each.wanted], false)
  for (const each of waiting)
    if (each.floor < 0)
      lay(each, [...floors.keys()], each.piece.own.length + each.piece.borrowed.length >= settings.speck)
  for (const { piece, floor } of waiting) if (floor >= 0) for (const ground of piece.own) owners[ground] = floor
  for (const { piece, floor } of waiting)
    if (floor >= 0) for (const ground of piece.borrowed) if (owners[ground] < 0) owners[ground] = floor
  for (const index of floors.keys()) widen(grounds, layers, index)
  return layers
}
