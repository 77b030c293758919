/** The benchmark maps and scenarios of movingai.com. */
import type { Point } from '../../base/geometry'
import { InputError } from '../../base/input-error'
import { parseDecimal } from '../../base/numbers'
import { BARRIER, defaultLayout } from '../../level/defaults'
import { checkGridSize, gridOf } from '../../level/grid'
import { decodeText, linesOf } from '../text'
import { paintOverBase, unitDrawing, type Found, type ImportFormat, type Source } from './source'

const OPEN = '.GS'
const TERRAIN = '.GS@OTW'

function readMap(text: string): Source {
  const lines = linesOf(text)
  const header = new Map<string, number>()
  for (let line = lines.next(); !line.done && !/^\s*map\s*$/i.test(line.value.text); line = lines.next()) {
    const [key, value = ''] = line.value.text.trim().toLowerCase().split(/\s+/, 2)
    if (key === '') continue
    if (!['type', 'width', 'height'].includes(key)) {
      throw new InputError(`line ${line.value.number}: a Moving AI map starts with type, height, width and map`)
    }
    header.set(key, parseDecimal(value))
  }
  const [columns, rows] = ['width', 'height'].map((key) => {
    const side = header.get(key) ?? NaN
    if (Number.isInteger(side) && side > 0) return side
    throw new InputError(`${key}: the header must give a whole number above 0`)
  })
  checkGridSize(gridOf({ ...defaultLayout(), width: columns, height: rows }))

  const tiles: string[] = []
  const counts = new Uint32Array(128)
  for (const line of lines) {
    const row = line.text.trim()
    if (row === '') continue
    if (tiles.length === rows) throw new InputError(`line ${line.number}: more rows than the height of ${rows}`)
    if (row.length !== columns) {
      throw new InputError(`line ${line.number}: the row has ${row.length} cells, but the width is ${columns}`)
    }
    for (let column = 0; column < columns; column++) counts[Math.min(row.charCodeAt(column), 127)]++
    tiles.push(row)
  }
  if (tiles.length < rows) throw new InputError(`the file ends after ${tiles.length} of its ${rows} rows`)

  const characters = Array.from({ length: 128 }, (_, code) => (code === 127 ? 'other' : String.fromCharCode(code)))
  const found = characters.flatMap((name, code): Found[] => {
    const guess = OPEN.includes(name) ? 'ground' : BARRIER
    return counts[code] > 0 ? [{ kind: 'value', name, count: counts[code], guess, stated: true }] : []
  })
  return {
    found,
    findUnlisted: (name) => ([...TERRAIN].includes(name) ? { kind: 'value', name, count: 0 } : undefined),
    units: 'tiles',
    smooth: 'taut',
    draw: (mapping) =>
      unitDrawing({
        columns,
        rows,
        paints: characters.map((name) => paintOverBase(mapping, name)),
        codeAt: (column, row) => Math.min(tiles[row].charCodeAt(column), 127),
      }),
  }
}

export const movingAiFormat: ImportFormat = {
  id: 'movingai',
  label: 'Moving AI map',
  extensions: ['map'],
  read: (file) => readMap(decodeText(file.bytes)),
}

export interface Scenario {
  from: Point
  to: Point
  /** The published length of the shortest path. */
  length: number
}

/** The ends are cell centres. Fields are counted from the right, since a map's name may hold spaces. */
export function readScenarios(text: string): Scenario[] {
  const scenarios: Scenario[] = []
  for (const line of linesOf(text)) {
    if (/^\s*(version\s|$)/i.test(line.text)) continue
    const fields = line.text.trim().split(/\s+/)
    const numbers = fields.slice(-7).map((field) => parseDecimal(field.replace(',', '.')))
    if (fields.length < 9 || numbers.some(Number.isNaN) || !numbers.slice(0, 6).every(Number.isInteger)) {
      throw new InputError(
        `line ${line.number}: a scenario is a bucket, a map, its width and height, start x and y, goal x and y, and a length`,
      )
    }
    const [, , fromX, fromY, toX, toY, length] = numbers
    scenarios.push({ from: { x: fromX + 0.5, y: fromY + 0.5 }, to: { x: toX + 0.5, y: toY + 0.5 }, length })
  }
  return scenarios
}
