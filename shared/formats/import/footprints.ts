/** A table with a row for each rock, tree and building of a scene. */
import type { Box } from '../../base/geometry'
import { InputError, quote, within } from '../../base/input-error'
import { checkLimit, LIMITS } from '../../base/limits'
import { parseLocalNumber } from '../../base/numbers'
import { NO_REGION, uniteRegions } from '../../base/region'
import { shapeBox } from '../../level/bounds'
import { BARRIER, defaultAreas, ERASE } from '../../level/defaults'
import type { BoxOutline } from '../../level/shape-types'
import { forEachRow } from '../table'
import { decodeText, linesOf, textStart } from '../text'
import { foundList } from './found-list'
import { guessPaint } from './guess'
import type { DrawOptions, Found, ImportFormat } from './source'

const DELIMITERS = ['\t', ';', ',', '|']
const PAINTS = [BARRIER, ERASE, ...defaultAreas().map((area) => area.id)]
const MOST_CELLS_ACROSS = 4096

interface Footprint {
  outline: BoxOutline
  /** What its `paint` column says. */
  name: string
}

/** "Center X (m)" is `centrex`. */
function columnName(field: string): string {
  return field
    .toLowerCase()
    .replace(/[([].*|[^a-z]/g, '')
    .replace('center', 'centre')
}

function isHeader(fields: readonly string[]): boolean {
  const names = fields.map(columnName)
  return (
    (names.includes('x') || names.includes('centrex')) &&
    ['y', 'centrey', 'width'].some((name) => names.includes(name)) &&
    names.some((name) => name.length > 1)
  )
}

function headerDelimiter(start: string): string | undefined {
  for (const { text } of linesOf(start)) {
    const delimiter = DELIMITERS.find((each) => isHeader(text.split(each)))
    if (delimiter) return delimiter
  }
  return undefined
}

function readHeader(fields: readonly string[]): string[] {
  const names = fields.map(columnName)
  const position = names.includes('centrex') && !names.includes('x') ? ['centrex', 'centrey'] : ['x', 'y']
  for (const name of [...position, 'width', 'height']) {
    if (!names.includes(name)) throw new InputError(`the header has no column ${quote(name)}`)
    if (names.indexOf(name) < names.lastIndexOf(name)) throw new InputError(`the header has ${quote(name)} twice`)
  }
  return names.slice(0, fields.findLastIndex(Boolean) + 1)
}

/** `thousands` matches the numbers whose mark could be either a decimal mark or a separator of thousands. */
function readRow(header: readonly string[], fields: readonly string[], thousands: RegExp): Footprint {
  if (fields.findLastIndex(Boolean) >= header.length) {
    throw new InputError(`more fields than the header’s ${header.length}; with decimal commas, separate by semicolons`)
  }
  const field = (name: string): string => fields[header.indexOf(name)] ?? ''
  const number = (name: string, least: number = -LIMITS.magnitude): number => {
    const text = field(name)
    if (text === '') throw new InputError(`${name}: is missing`)
    if (thousands.test(text))
      throw new InputError(`${name}: ${text} could be a fraction or thousands; use one decimal mark and no other`)
    const value = parseLocalNumber(text.replace(/°$/, ''))
    if (value >= least && value <= LIMITS.magnitude) return value
    throw new InputError(`${name}: must be a number from ${least} to ${LIMITS.magnitude}`)
  }
  const [width, height] = [number('width', 0), number('height', 0)]
  const [x, y] = header.includes('x')
    ? [number('x'), number('y')]
    : [number('centrex') - width / 2, number('centrey') - height / 2]
  // A half-written row would otherwise turn its pond into a barrier.
  if (fields.length <= header.indexOf('paint')) throw new InputError('paint: is missing')
  const type = [field('shape'), field('type')].some((text) => /^(ellipse|circle)$/i.test(text)) ? 'ellipse' : 'rect'
  const name = field('paint').slice(0, LIMITS.idLength) || BARRIER
  return {
    outline: { type, x, y, width, height, rotation: field('rotation') === '' ? 0 : number('rotation') },
    name: PAINTS.includes(name.toLowerCase()) ? name.toLowerCase() : name,
  }
}

function readFootprints(text: string, delimiter: string, warn: (message: string) => void): Footprint[] {
  const hasDecimalCommas = delimiter !== ',' && /\d,\d/.test(text) && !/\d\.(\d\d?|\d{4,})(?![\d,])/.test(text)
  const thousands = hasDecimalCommas ? /^-?[1-9]\d{0,2}\.\d{3}$/ : /^-?[1-9]\d{0,2},\d{3}$/
  const footprints: Footprint[] = []
  let header: string[] | undefined
  forEachRow(text, delimiter, (fields, line) =>
    within(`line ${line}`, () => {
      if (isHeader(fields)) header = readHeader(fields)
      else if (header && /^(grand )?totals?:?$/i.test(fields[0]))
        warn(`line ${line}: read as a row of totals, and left out`)
      else if (header && fields.some(Boolean) && !fields[0].startsWith('# ')) {
        checkLimit(footprints.push(readRow(header, fields, thousands)), LIMITS.shapes, 'the number of shapes')
      }
    }),
  )
  if (footprints.length === 0) throw new InputError('the table has a header but no footprints')
  return footprints
}

/** Whole units, with room to walk around the outermost, and from 0 where that is near. */
function frameOf(footprints: readonly Footprint[], { size, origin }: DrawOptions): Box {
  if (size) return { x: origin?.x ?? 0, y: origin?.y ?? 0, ...size }
  const { left, top, right, bottom } = footprints.reduce((region, { outline }) => {
    const { x, y, width, height } = shapeBox(outline)
    return uniteRegions(region, { left: x, top: y, right: x + (width || 1), bottom: y + (height || 1) })
  }, NO_REGION)
  const margin = Math.max(2, (right - left) / 10, (bottom - top) / 10)
  const start = (least: number, most: number): number =>
    least > 0 && least < most / 2 ? 0 : Math.floor(least - margin)
  const { x, y } = origin ?? { x: start(left, right), y: start(top, bottom) }
  return {
    x,
    y,
    width: Math.max(1, Math.ceil(right + margin - x)),
    height: Math.max(1, Math.ceil(bottom + margin - y)),
  }
}

function paintThing(name: string): Found {
  const stated = PAINTS.includes(name)
  return { kind: 'value', name, guess: stated ? name : (guessPaint(name) ?? BARRIER), stated }
}

export const footprintsFormat: ImportFormat = {
  id: 'footprints',
  label: 'Table of footprints',
  extensions: ['csv', 'tsv', 'txt'],
  recognises: (file) => headerDelimiter(textStart(file.bytes)) !== undefined,
  read(file) {
    const delimiter = headerDelimiter(textStart(file.bytes))
    if (!delimiter) throw new InputError('the header with x, y, width and height is missing')
    const warnings: string[] = []
    const footprints = readFootprints(decodeText(file.bytes), delimiter, (warning) => warnings.push(warning))
    const names = foundList()
    for (const { name } of footprints) names.add(paintThing(name), 1)
    return {
      found: names.all(),
      units: 'points',
      warnings,
      draw(mapping, options) {
        const box = frameOf(footprints, options)
        const doublings = Math.ceil(Math.log2(Math.max(box.width, box.height) / MOST_CELLS_ACROSS))
        const marks = footprints.flatMap(({ outline, name }) => {
          const paint = mapping.paintOf('value', name)
          return paint ? { ...outline, paint } : []
        })
        return { box, cellSize: 2 ** Math.max(0, doublings), marks }
      },
    }
  },
}
