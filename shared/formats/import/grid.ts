/** CSV and text grids of numbers, words or characters. */
import { InputError, within } from '../../base/input-error'
import { parseJson } from '../../base/json'
import { checkLimit, LIMITS } from '../../base/limits'
import { parseLocalNumber } from '../../base/numbers'
import { BARRIER } from '../../level/defaults'
import type { Paint } from '../../level/shape-types'
import { checkTileCount, SOURCE_LIMITS } from '../limits'
import { extensionOf, stemOfFile, type SourceFile } from '../source-file'
import { decodeText, textStart } from '../text'
import { BLANK, withoutLabels, type Row, type TextGrid } from './grid-labels'
import { forEachGridRow, type Visit } from './grid-rows'
import { guessPaint, soundsWalkable } from './guess'
import {
  isFirstEdition,
  paintOverBase,
  unitDrawing,
  type Found,
  type ImportFormat,
  type ReadOptions,
  type Source,
} from './source'

const USUAL_PAINTS = new Map<string, Paint>([
  ...[...'1#Xx@█'].map((name): [string, Paint] => [name, BARRIER]),
  ['~', 'water'],
  ['=', 'road'],
])

const FEW_KINDS = 4

const usualGuess = (name: string): Paint | undefined => USUAL_PAINTS.get(name) ?? guessPaint(name)

/** "1", "1.0" and "1,00" are one value. */
function nameOf(value: string): string {
  const number = parseLocalNumber(value)
  return Number.isNaN(number) ? value.slice(0, LIMITS.idLength) : String(number)
}

/** `forEachRow` says whether the grid is made of characters. */
function readRows(forEachRow: (visit: Visit) => boolean): TextGrid {
  const names = [BLANK]
  const codeOfValue = new Map([['', 0]])
  const rows: Row[] = []
  const codeOf = (value: string): number => {
    const known = codeOfValue.get(value)
    if (known !== undefined) return known
    checkLimit(codeOfValue.size, SOURCE_LIMITS.names, 'the number of different values')
    if (!names.includes(nameOf(value))) names.push(nameOf(value))
    codeOfValue.set(value, names.indexOf(nameOf(value)))
    return codeOf(value)
  }
  const isCharacters = forEachRow((values, line) =>
    within(`line ${line}`, () => {
      const filled = values.findLastIndex(Boolean) + 1
      if (filled === 0 && values.length <= 1) return
      checkTileCount(values.length, rows.length + 1)
      const codes = new Uint16Array(values.length)
      for (let column = 0; column < filled; column++) codes[column] = codeOf(values[column])
      rows.push({ codes, filled, line })
    }),
  )
  return { names, rows, isCharacters }
}

/** How many of the first rows are a title or column names: words above a grid of numbers. */
function countHeadings({ names, rows, isCharacters }: TextGrid): number {
  const isWord = names.map((name, code) => code > 0 && Number.isNaN(Number(name)))
  const isWordy = ({ codes }: Row): boolean => codes.some((code) => isWord[code])
  const count = rows.findLastIndex(isWordy) + 1
  const isHeading = ({ codes }: Row): boolean => codes.every((code) => code === 0 || isWord[code])
  return !isCharacters && count <= 5 && count < rows.length - 1 && rows.slice(0, count).every(isHeading) ? count : 0
}

/** Blank rows and columns around a grid of several values and no blank cell are a spreadsheet's litter; elsewhere they are floor. */
function tidyRows(all: readonly Row[], isCharacters: boolean): { rows: Row[]; left: number; columns: number } {
  const used = all.filter((row) => row.filled > 0)
  if (used.length === 0) throw new InputError('the grid is empty')
  const right = used.reduce((most, row) => Math.max(most, row.filled), 0)
  const indent = used.reduce((least, row) => Math.min(least, row.codes.findIndex(Boolean)), right)
  const first = used[0].codes[used[0].filled - 1]
  const hasOneValue = used.every(({ codes }) => codes.every((code) => code === 0 || code === first))
  const hasBlanks = hasOneValue || used.some(({ codes }) => codes.subarray(indent, right).includes(0))
  const short = hasBlanks && isCharacters ? undefined : used.find(({ codes }) => codes.length < right)
  if (short) {
    const widest = used.find((row) => row.filled === right)?.line
    throw new InputError(`line ${short.line}: the row has ${short.codes.length} cells, but line ${widest} has ${right}`)
  }
  if (!hasBlanks) return { rows: used, left: indent, columns: right - indent }
  if (isCharacters)
    return { rows: all.slice(0, all.findLastIndex((row) => row.filled > 0) + 1), left: 0, columns: right }
  return { rows: [...all], left: 0, columns: used.reduce((least, row) => Math.min(least, row.codes.length), Infinity) }
}

/** Text such as "n/a" among numbers is more likely a slip than a kind of ground. */
function strayText(names: readonly string[], counts: Uint32Array, rows: readonly Row[]): string[] {
  const isText = (code: number): boolean => code > 0 && !Number.isFinite(Number(names[code]))
  const cells = counts.reduce((sum, count) => sum + count, 0)
  const texts = counts.reduce((sum, count, code) => sum + (isText(code) ? count : 0), 0)
  const numbers = cells - texts - counts[0]
  const row = texts > 0 && texts < numbers / 10 ? rows.find(({ codes }) => codes.some(isText)) : undefined
  return row ? [`line ${row.line}, column ${row.codes.findIndex(isText) + 1}: text in a grid of numbers`] : []
}

/** In Tiled's CSV export -1 is empty, and any other value a tile of the layer that the file is named after. */
function guessesFor(
  file: string,
  values: readonly string[],
  warn: (message: string) => void,
): (name: string) => Paint | undefined {
  if (!values.includes('-1')) {
    const areIds = values.length > FEW_KINDS && values.includes('1') && values.some((name) => Number(name) > 9)
    if (areIds) warn('its many numbers look like tiles or costs, so 1 was not guessed as a barrier')
    return areIds ? guessPaint : usualGuess
  }
  const isOfCosts = /cost|weight/i.test(file) || values.some((name) => Math.abs(Number(name) % 1) > 0)
  const paint = guessPaint(stemOfFile(file)) ?? (soundsWalkable(stemOfFile(file)) ? 'ground' : BARRIER)
  warn(
    isOfCosts
      ? '-1 was read as blocked, as in a grid of costs'
      : `read as Tiled’s CSV export: -1 is empty, and any other value is guessed as ${paint}`,
  )
  return (name) =>
    isOfCosts ? (name === '-1' ? BARRIER : undefined) : name === '-1' || name === BLANK ? undefined : paint
}

function gridSource(file: SourceFile, options: ReadOptions, read: TextGrid): Source {
  const warnings: string[] = []
  const warn = (message: string): void => void warnings.push(message)
  const grid = isFirstEdition(options) || read.hasNoLabels ? read : withoutLabels(read, warn)
  const headings = countHeadings(grid)
  const { rows, left, columns } = tidyRows(grid.rows.slice(headings), grid.isCharacters)
  checkTileCount(columns, rows.length)
  const codeAt = (column: number, row: number): number => rows[row].codes[left + column] ?? 0
  const counts = new Uint32Array(grid.names.length)
  for (let row = 0; row < rows.length; row++) for (let at = 0; at < columns; at++) counts[codeAt(at, row)]++
  const values = grid.names.filter((_, code) => counts[code] > 0)
  const guessOf = isFirstEdition(options) ? usualGuess : guessesFor(file.name, values, warn)
  const empty = values.includes('-1') ? '-1' : '0'
  const isDrawnGround = (name: string): boolean =>
    name !== BLANK && name !== empty && (!guessOf(name) || (guessOf(name) === BARRIER && !Number.isNaN(Number(name))))
  const thingOf = (name: string): Found => ({
    kind: 'value',
    name,
    aliases: name === BLANK ? [' '] : [],
    count: counts[grid.names.indexOf(name)] ?? 0,
    guess: guessOf(name),
    isDrawnGround: isDrawnGround(name),
  })
  return {
    found: values.map(thingOf),
    findUnlisted(given) {
      const name = nameOf(given)
      return [...name].length === 1 || !Number.isNaN(Number(name)) ? thingOf(name) : undefined
    },
    units: 'tiles',
    warnings: [
      ...grid.rows.slice(0, headings).map(({ line }) => `line ${line}: read as a heading, and left out`),
      ...warnings,
      ...strayText(grid.names, counts, rows),
    ],
    draw(mapping) {
      const paints = grid.names.map((name) => paintOverBase(mapping, name))
      return { ...unitDrawing({ columns, rows: rows.length, paints, codeAt }), tileSize: 1 }
    },
  }
}

export const gridFormat: ImportFormat = {
  id: 'grid',
  label: 'Grid of values',
  extensions: ['csv', 'tsv', 'txt'],
  read(file, options) {
    const text = decodeText(file.bytes)
    if (text.includes('\0')) throw new InputError('not a text file')
    return gridSource(
      file,
      options,
      readRows((visit) => forEachGridRow(text, extensionOf(file.name) !== 'txt', visit)),
    )
  },
}

export const jsonGridFormat: ImportFormat = {
  id: 'json-grid',
  label: 'JSON grid',
  extensions: ['json'],
  recognises: (file) => /^\s*\[\s*["[]/.test(textStart(file.bytes)),
  read(file, options) {
    const rows = parseJson(decodeText(file.bytes))
    const grid = readRows((visit) => {
      if (!Array.isArray(rows)) throw new InputError('must be an array of rows')
      const isCharacters = rows.every((row) => typeof row === 'string')
      const cells: unknown[] = isCharacters ? rows.map((row) => Array.from(row, (each: string) => each.trim())) : rows
      const width = Array.isArray(cells[0]) ? cells[0].length : 0
      cells.forEach((row, at) => {
        if (!Array.isArray(row) || row.some((value) => typeof value === 'object' && value !== null))
          throw new InputError(`[${at}]: must be an array of numbers, words or booleans`)
        if (row.length !== width)
          throw new InputError(`[${at}]: the row has ${row.length} cells, but the first has ${width}`)
        visit(
          row.map((value) => String(typeof value === 'boolean' ? +value : (value ?? ''))),
          at + 1,
        )
      })
      return isCharacters
    })
    return gridSource(file, options, { ...grid, hasNoLabels: true })
  },
}
