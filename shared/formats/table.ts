/** Rows of fields, as spreadsheets and scripts save them. */
import { dsvFormat } from 'd3-dsv'
import { InputError } from '../base/input-error'
import { checkConflictMarkers } from '../base/json'

/** Excel's way of naming the delimiter, on a line of its own. */
const STATED_DELIMITER = /^\s*"?sep=(.)"?[\t,; ]*$/im

export function statedDelimiter(text: string): string | undefined {
  return STATED_DELIMITER.exec(text.slice(0, 40))?.[1]
}

/** Visits each row, with its fields trimmed and the line that it starts on. */
export function forEachRow(text: string, delimiter: string, visit: (fields: string[], line: number) => void): void {
  checkConflictMarkers(text)
  const skipped = statedDelimiter(text) === undefined ? 0 : 1
  let line = 1
  let hasOpenQuote: boolean | undefined
  dsvFormat(delimiter).parseRows(text, (fields, index) => {
    const breaks = fields.reduce((sum, field) => sum + (field.includes('\n') ? field.split('\n').length - 1 : 0), 0)
    if (breaks > 0 && (hasOpenQuote ??= text.replace(/[^"]+/g, '').length % 2 === 1)) {
      throw new InputError(`line ${line}: a quotation mark is never closed`)
    }
    if (index >= skipped)
      visit(
        fields.map((field) => field.trim()),
        line,
      )
    line += 1 + breaks
    return null
  })
}
