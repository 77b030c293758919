/** Splits a text grid into rows of values, whether delimiters, spaces or nothing lie between them. */
import { InputError } from '../../base/input-error'
import { checkConflictMarkers } from '../../base/json'
import { LIMITS } from '../../base/limits'
import { parseLocalNumber } from '../../base/numbers'
import { forEachRow, statedDelimiter } from '../table'
import { linesOf } from '../text'

export type Visit = (values: string[], line: number) => void

const SAMPLE_LINES = 40
/** Commas last, since they may be decimal marks between the others. */
const DELIMITERS = ['\t', ';', ',']

function sampleOf(text: string): string[] {
  const sample: string[] = []
  for (const line of linesOf(text)) {
    if (line.text.trim() !== '' && sample.push(line.text.slice(0, 4096).trimEnd()) === SAMPLE_LINES) break
  }
  return sample
}

const holdsForMost = (lines: string[], test: (line: string) => boolean): boolean =>
  lines.filter(test).length > lines.length / 2

/** In a picture made of characters, a comma may be grass; between its commas are then neither numbers nor words. */
function isDelimited(line: string, delimiter: string): boolean {
  const fields = line.split(delimiter).map((field) => field.trim().replace(/^"(.*)"$/, '$1'))
  return fields.length > 1 && fields.every((field) => field.length <= 1 || /[\p{L}\d]/u.test(field))
}

/** Spaces separate numbers, words, or single characters at even steps; otherwise they are floor. */
function isSpaced(lines: string[]): boolean {
  const isValues = (line: string): boolean => {
    const values = line.trim().split(/\s+/)
    return values.length > 1 && values.every((value) => !Number.isNaN(parseLocalNumber(value)))
  }
  const isEven = (line: string): boolean =>
    /^\S( \S)+$/u.test(line.trim()) || /^\p{Ll}{2,}( +\p{Ll}{2,})+$/u.test(line.trim())
  return holdsForMost(lines, isValues) || lines.every(isEven)
}

/** Returns whether the grid is made of characters. */
export function forEachGridRow(text: string, isTable: boolean, visit: Visit): boolean {
  const sample = sampleOf(text)
  const splits = (delimiter: string): boolean =>
    holdsForMost(sample, (line) => (isTable ? line.includes(delimiter) : isDelimited(line, delimiter)))
  const delimiter = statedDelimiter(text) ?? DELIMITERS.find(splits)
  const spaced = !delimiter && isSpaced(sample)
  // A row is split whole, so one that cannot fit is refused first.
  const longest = LIMITS.side * (delimiter || spaced ? 64 : 2)
  for (const { text: line, number } of linesOf(text)) {
    if (line.length > longest) throw new InputError(`line ${number}: the row is past the limit of ${LIMITS.side} tiles`)
  }
  if (delimiter) {
    forEachRow(text, delimiter, visit)
    return false
  }
  checkConflictMarkers(text)
  for (const { text: line, number } of linesOf(text)) {
    visit(spaced ? line.trim().split(/\s+/) : Array.from(line.normalize(), (character) => character.trim()), number)
  }
  return !spaced
}
