import { Option, type Command } from 'commander'
import { csvFormatRows } from 'd3-dsv'
import { quote, within } from '../../shared/base/input-error'
import { checkLimit } from '../../shared/base/limits'
import { nameOf } from '../../shared/level/defaults'
import { travelTime } from '../../shared/world/travel-times'
import { agentOf } from '../../shared/world/world'
import { worldOf } from './input'
import { print, printLines, rounded, warn } from './output'

interface TimesOptions {
  agent?: string
  tag?: string
  json?: boolean
  csv?: boolean
}

/** Each pair is a search. */
const MOST_PLACES = 1000

function tableLines(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row.map((text, column) => (column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]))).join('  '),
  )
}

/** A spreadsheet would run a name that begins like a formula. */
const asText = (name: string): string => (/^[=+\-@\t\r]/.test(name) ? `'${name}` : name)

function printTimes(file: string, { agent, tag, json, csv }: TimesOptions): Promise<void> {
  const world = worldOf(file)
  const places = world.places.filter(({ tags }) => tag === undefined || tags?.includes(tag))
  within(file, () => {
    agentOf(world, agent)
    checkLimit(places.length, MOST_PLACES, 'the number of places in one table, which --tag can narrow,')
  })
  if (places.length === 0) warn(`${file}: has no places${tag === undefined ? '' : ` with the tag ${quote(tag)}`}`)
  const seconds = places.map((from) => places.map((to) => travelTime(world, agent, from.at, to.at)))
  if (json) return print(`${JSON.stringify({ places: places.map(({ id }) => id), seconds })}\n`)
  const rowsOf = (names: string[], write: (time: number | null) => string): string[][] => [
    ['from \\ to', ...names],
    ...seconds.map((row, from) => [names[from], ...row.map(write)]),
  ]
  const names = places.map(nameOf)
  if (csv)
    return print(
      `${csvFormatRows(rowsOf(names.map(asText), (time) => (time === null ? '' : String(rounded(time)))))}\n`,
    )
  return printLines(tableLines(rowsOf(names, (time) => time?.toFixed(1) ?? 'no way')))
}

export function addTimes(program: Command): void {
  program
    .command('times')
    .description('print the seconds from every place to every other')
    .argument('<file>', 'a level or a path map')
    .option('--agent <id>', 'who walks (default: the first agent)')
    .option('--tag <tag>', 'only the places with this tag')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print a spreadsheet, in which no way is an empty cell').conflicts('json'))
    .action(printTimes)
}
