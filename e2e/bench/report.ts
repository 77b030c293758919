/** The table and the chart in docs/benchmark.md. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import type { Row } from './section'

const PAGE = join(import.meta.dirname, '../../docs/benchmark.md')
const CHART = join(import.meta.dirname, '../../docs/images/benchmark.svg')
const TABLE = /^\| Work .*\n.*\n((?:\|.*\n)*)/m

export const cellsOf = ({ work, measured }: Row): string[] => [work, measured]

function drawChart(table: string[][]): string {
  const bars = table
    .filter(([work, measured]) => measured.includes('× as fast') && !work.includes('obstacles'))
    .map(([work, measured]) => ({ work: work.replaceAll('`', ''), ratio: parseFloat(measured.replaceAll(',', '')) }))
  const xOf = (ratio: number) => Math.round(560 + 95 * Math.log10(ratio))
  const height = 24 * bars.length + 64
  const rules = [0.1, 1, 10, 100].map(
    (ratio) =>
      `<path d="M${xOf(ratio)} 32V${height - 28}" stroke="${ratio === 1 ? '#57606a' : '#d8dee4'}"/>` +
      `<text x="${xOf(ratio)}" y="${height - 12}" text-anchor="middle">${ratio}×</text>`,
  )
  const lines = bars.map(({ work, ratio }, index) => {
    const [left, right, y] = [xOf(Math.min(ratio, 1)), xOf(Math.max(ratio, 1)), 36 + 24 * index]
    return (
      `<text x="410" y="${y + 13}" text-anchor="end">${work}</text>` +
      `<rect x="${left}" y="${y}" width="${right - left}" height="16" fill="${ratio < 1 ? '#d1770f' : '#2f7fd0'}"/>` +
      `<text x="${right + 6}" y="${y + 13}">${ratio}×</text>`
    )
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="860" height="${height}" font-family="sans-serif" font-size="12">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    '<text x="12" y="20" font-weight="bold">How many times as fast Navpaint is (log scale)</text>',
    ...rules,
    ...lines,
    '</svg>\n',
  ].join('\n')
}

/** Rows that were not measured keep their figures, unless the run was `whole`. */
export async function writeReport(rows: Row[], whole: boolean): Promise<void> {
  const page = readFileSync(PAGE, 'utf8')
  const earlier = whole ? [] : page.match(TABLE)![1].split('\n').slice(0, -1)
  const lines = [
    ...earlier.map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    ),
    ...rows.map(cellsOf),
  ]
  const table = [...new Map(lines.map((cells) => [cells[0], cells])).values()]
  const text = [['Work', 'Measured'], ['---', '---'], ...table].map((cells) => `| ${cells.join(' | ')} |\n`).join('')
  writeFileSync(
    PAGE,
    await format(
      page.replace(TABLE, () => text),
      { ...(await resolveConfig(PAGE)), filepath: PAGE },
    ),
  )
  writeFileSync(CHART, drawChart(table))
}
