/** Where one sheet runs on into another, some floor must hold the ground on both sides, or no agent would fit across. */
import { addToList } from '../base/lists'
import { forEachPassage, isStoodOn, PASSAGE, passageBetween, type Grounds } from './grounds'
import type { Sheets } from './sheets'

/** Ground that goes onto one floor together. */
export interface Piece {
  own: number[]
  borrowed: number[]
}

/** Spreads from the seeds for about so many cells, in an octagon, over each passage to a ground that `takes`. */
export function spread(
  { neighbours }: Grounds,
  seeds: readonly number[],
  reach: number,
  takes: (from: number, to: number) => boolean,
): void {
  let front = seeds
  for (let round = 0; round < reach && front.length > 0; round++) {
    const next: number[] = []
    const step = (from: number, way: number): boolean => {
      const to = neighbours[4 * from + way]
      return to >= 0 && takes(from, to) && next.push(to) > 0
    }
    for (const from of front) {
      for (let way = 0; way < 4; way++) {
        if (!step(from, way) || round & 1) continue
        const to = next[next.length - 1]
        step(to, way ^ 1)
        step(to, way ^ 3)
      }
    }
    front = next
  }
}

const isWalked = (grounds: Grounds, from: number, to: number): boolean =>
  isStoodOn(grounds, from) && passageBetween(grounds, from, to) === PASSAGE.roomy

/** Each seam as the grounds along it, on both its sides. */
function findSeams(grounds: Grounds, { sheetOf, count }: Sheets): number[][] {
  const { columns } = grounds.settings
  const byPair = new Map<number, number[]>()
  forEachPassage(grounds, (from, to) => {
    const [a, b] = [sheetOf[from], sheetOf[to]]
    if (a === b || !isWalked(grounds, from, to) || !isStoodOn(grounds, to)) return
    for (const ground of [from, to]) addToList(byPair, Math.min(a, b) * count + Math.max(a, b), ground)
  })
  return [...byPair.values()].flatMap((along) => {
    const byCell = new Map<number, number[]>()
    for (const ground of new Set(along)) addToList(byCell, grounds.cells[ground], ground)
    const seams: number[][] = []
    for (const [first, held] of byCell) {
      byCell.delete(first)
      for (const ground of held) {
        for (let near = 0; near < 9; near++) {
          const cell = grounds.cells[ground] + (near % 3) - 1 + (((near / 3) | 0) - 1) * columns
          held.push(...(byCell.get(cell) ?? []))
          byCell.delete(cell)
        }
      }
      seams.push(held)
    }
    return seams
  })
}

/** By cell, the grounds past a seam that a sheet would have to borrow. None if it holds other ground in one of those cells. */
function reachPast(
  grounds: Grounds,
  { sheetOf }: Sheets,
  sheet: number,
  borrowed: ReadonlyMap<number, number>,
  seam: readonly number[],
): Map<number, number> | undefined {
  const { cells, firsts, settings } = grounds
  const reached = new Map<number, number>()
  let isFree = true
  spread(
    grounds,
    seam.filter((ground) => sheetOf[ground] === sheet),
    settings.overlap,
    (from, to) => {
      const cell = cells[to]
      if (sheetOf[to] === sheet || reached.has(cell) || !isWalked(grounds, from, to)) return false
      const isTaken =
        (borrowed.get(cell) ?? to) !== to || sheetOf.subarray(firsts[cell], firsts[cell + 1]).includes(sheet)
      if (isTaken) isFree &&= !isStoodOn(grounds, to)
      else reached.set(cell, to)
      return !isTaken
    },
  )
  return isFree ? reached : undefined
}

/** A piece of its own that reaches to both sides of a seam, as between two turns of a spiral stair. It owns its middle. */
function landingAt(grounds: Grounds, seam: readonly number[]): Piece {
  const { cells, settings } = grounds
  const reach = (cellCount: number): Set<number> => {
    const held = new Map(seam.map((ground) => [cells[ground], ground]))
    spread(
      grounds,
      [...held.values()],
      cellCount,
      (from, to) => !held.has(cells[to]) && isWalked(grounds, from, to) && held.set(cells[to], to).size > 0,
    )
    return new Set(held.values())
  }
  const own = reach(settings.overlap >> 1)
  return { own: [...own], borrowed: [...reach(settings.overlap)].filter((ground) => !own.has(ground)) }
}

/** The sheets as pieces, and after them the landings, whose own ground is no longer the sheets'. */
export function overlapSheets(grounds: Grounds, sheets: Sheets): { sheets: Piece[]; landings: Piece[] } {
  const { sheetOf, count } = sheets
  const owns = Array.from({ length: count }, (): number[] => [])
  sheetOf.forEach((sheet, ground) => sheet >= 0 && owns[sheet].push(ground))
  const borrowed = new Map<number, Map<number, number>>()
  const landings: Piece[] = []
  for (const seam of findSeams(grounds, sheets)) {
    const pair = [...new Set(seam.map((ground) => sheetOf[ground]))].sort((a, b) => owns[a].length - owns[b].length)
    const isJoined = pair.some((sheet) => {
      const held = borrowed.get(sheet) ?? new Map<number, number>()
      const reached = reachPast(grounds, sheets, sheet, held, seam)
      for (const [cell, ground] of reached ?? []) held.set(cell, ground)
      borrowed.set(sheet, held)
      return reached
    })
    if (!isJoined) landings.push(landingAt(grounds, seam))
  }
  const pieces = owns.map((own, sheet) => ({ own, borrowed: [...(borrowed.get(sheet)?.values() ?? [])] }))
  return { sheets: pieces.filter(({ own }) => own.length > 0), landings }
}
