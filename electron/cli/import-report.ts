import { allNotes, type ImportReport } from '../../shared/formats/import/report'
import type { Found } from '../../shared/formats/import/source'
import { gridOf } from '../../shared/level/grid'
import type { Level } from '../../shared/level/types'

const MOST_LISTED = 60

function describe({ kind, name, label, count }: Found): string {
  const details = [label, count].filter((detail) => detail !== undefined)
  return `${kind === 'shapes' ? '' : `${kind} `}${name}${details.length > 0 ? ` (${details.join(', ')})` : ''}`
}

function section(title: string, lines: string[]): string[] {
  const rest = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : []
  return lines.length === 0 ? [] : [title, ...[...lines.slice(0, MOST_LISTED), ...rest].map((line) => `  ${line}`)]
}

/** What an import made, mapped and ignored. */
export function reportLines(output: string, level: Level, report?: ImportReport): string[] {
  const { origin, width, height, columns, rows, cellSize } = gridOf(level)
  const made = `Wrote ${output}: ${width} by ${height} from ${origin.x}, ${origin.y}, in ${columns} by ${rows} cells of ${Number(cellSize.toPrecision(6))}.`
  const { heights } = report ?? {}
  if (!report) return [made]
  if (heights)
    return [
      made,
      `Mapped black to height ${heights.min} and white to ${heights.max}. Nothing became a barrier.`,
      ...report.notes,
    ]
  const mapped = report.mapped.map((each) => `${describe(each)} -> ${each.paint}${each.guessed ? ', guessed' : ''}`)
  return [
    made,
    ...(level.floors.length > 1 || level.floors[0].sceneGround
      ? [`Floors: ${level.floors.map(({ id }) => id).join(', ')}.`]
      : []),
    ...(['doors', 'places', 'links', 'actors'] as const).flatMap((list) =>
      section(
        `${list[0].toUpperCase()}${list.slice(1)}:`,
        level[list].map(({ id, name }) => (name === undefined ? id : `${name} (${id})`)),
      ),
    ),
    ...section('Mapped:', mapped),
    ...section('Ignored:', report.ignored.map(describe)),
    ...allNotes(report, level),
    ...(report.hasBarrier ? [] : ['Nothing became a barrier. To choose what does, add --map NAME=barrier.']),
  ]
}
