/** Finds the names of rows and columns that a spreadsheet or a data frame writes round a grid. */
export interface Row {
  codes: Uint16Array
  /** Up to its last cell that is not blank. */
  filled: number
  line: number
}

export interface TextGrid {
  names: string[]
  rows: Row[]
  isCharacters: boolean
  hasNoLabels?: true
}

/** The name of a cell that holds nothing, whose code is 0. */
export const BLANK = 'blank'

/** Values that only happen to count up are seldom so many. */
const LEAST_ALONE = 4

/** From 0 or 1, by ones. One of them may have been rubbed out. */
const countsUp = (labels: readonly string[]): boolean =>
  [0, 1].some((from) => {
    const others = labels.filter((label, at) => Number(label) !== from + at)
    return others.length === 0 || (labels.length >= LEAST_ALONE && String(others) === BLANK)
  })

export function withoutLabels(grid: TextGrid, warn: (message: string) => void): TextGrid {
  const { names, isCharacters } = grid
  const used = grid.rows.filter(({ filled }) => filled > 0)
  if (isCharacters || used.length < 2) return grid
  const valuesOf = ({ codes, filled }: Row): string[] => Array.from(codes.subarray(0, filled), (code) => names[code])
  const isWord = names.map((name, code) => code > 0 && Number.isNaN(Number(name)))
  const widest = used.reduce((most, { filled }) => Math.max(most, filled), 0)
  const isHeading = ({ codes, filled }: Row): boolean =>
    (isWord[codes[0]] && filled < Math.min(3, widest)) ||
    (filled > 1 && codes.subarray(1, filled).every((code) => isWord[code]))
  const start = used.findIndex((row) => !isHeading(row))
  if (start < 0) return grid
  const [first, ...rest] = used.slice(start)
  if (rest.length === 0) return grid

  const labelsIn = (rows: Row[]): string[] => rows.map(({ codes }) => names[codes[0]])
  const areNames = (rows: Row[]): boolean =>
    rows.every(({ codes }) => isWord[codes[0]]) && new Set(labelsIn(rows)).size === rows.length
  const areLabels = (rows: Row[], least: number): boolean =>
    rows.length >= least && (countsUp(labelsIn(rows)) || areNames(rows))
  const across = valuesOf(first)
  const hasCorner = first.codes[0] === 0 || isWord[first.codes[0]]
  const hasBoth = across.length > (hasCorner ? 2 : LEAST_ALONE) && countsUp(across.slice(1)) && areLabels(rest, 2)
  const isCountedAcross = across.length >= LEAST_ALONE && countsUp(across)
  const hasHeader =
    hasBoth || (isCountedAcross && !rest.some((row) => valuesOf(row).includes(across[across.length - 1])))
  const hasColumn =
    hasBoth || (!hasHeader && areLabels([first, ...rest], start > 0 || isWord[first.codes[0]] ? 2 : LEAST_ALONE))
  if (hasHeader) warn(`line ${first.line}: read as the numbers of the columns, and left out`)
  if (hasColumn) warn('column 1: read as the labels of the rows, and left out')
  const rows = grid.rows.filter((row) => !hasHeader || row !== first)
  const cut = (row: Row): Row =>
    row.line < first.line ? row : { ...row, codes: row.codes.subarray(1), filled: Math.max(0, row.filled - 1) }
  return { ...grid, rows: hasColumn ? rows.map(cut) : rows }
}
