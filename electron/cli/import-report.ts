import type { ImportReport } from '../../shared/formats/import/report'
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
  const made = `Wrote ${output}: ${width} by ${height} from ${origin.x}, ${origin.y}, in ${columns} by ${rows} cells of ${cellSize}.`
  const { heightmap } = level.floors[0]
  if (!report) return [made]
  if (heightmap) {
    return [made, `Mapped black to height ${heightmap.min} and white to ${heightmap.max}. Nothing became a barrier.`]
  }
  const mapped = report.mapped.map((each) => `${describe(each)} -> ${each.paint}${each.guessed ? ', guessed' : ''}`)
  return [
    made,
    ...(level.floors[0].sceneGround ? [`Floors: ${level.floors.map(({ id }) => id).join(', ')}.`] : []),
    ...section(
      'Places:',
      level.places.map(({ id }) => id),
    ),
    ...section('Mapped:', mapped),
    ...section('Ignored:', report.ignored.map(describe)),
    ...report.notes,
    ...(report.hasBarrier ? [] : ['Nothing became a barrier. To choose what does, add --map NAME=barrier.']),
  ]
}
