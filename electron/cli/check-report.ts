/** What `check` says of its levels, for people and as JUnit XML. */
import { formatCount } from '../../shared/base/format-count'
import { quote } from '../../shared/base/input-error'
import { MOST_OF_A_KIND, type LevelCheck } from '../../shared/checks/check-level'
import { hasPlace, roundedUp, type Finding, type Problem } from '../../shared/checks/finding'
import type { Named } from '../../shared/level/types'
import { printable, rounded } from './output'

/** A level that cannot be opened has an `error`, and nothing else in its lists. */
export interface LevelReport extends LevelCheck {
  file: string
  /** In a file that holds several. */
  level?: string
  passed: boolean
  error?: string
}

const titleOf = ({ file, level }: Pick<LevelReport, 'file' | 'level'>): string =>
  level === undefined ? file : `${file} (${level})`

export function findingLine(finding: Finding): string {
  const { message, at } = finding
  if (!hasPlace(finding)) return message
  return `${message} (at ${rounded(at.x)}, ${rounded(at.y)} on ${at.floor})`
}

function problemLine(problem: Problem): string {
  const { agent, message } = problem
  return `${agent === undefined || message.includes(agent) ? '' : `for ${agent}, `}${findingLine(problem)}`
}

/** Two routes may have one name, so the id stays. */
const routeTitle = ({ id, name }: Named): string => (name === undefined ? id : `${quote(name)} (${id})`)

export const isWarning = ({ severity }: Problem): boolean => severity === 'warning'

export function reportLines(reports: readonly LevelReport[]): string[] {
  const routes = reports.flatMap((report) => report.routes)
  const warnings = reports.flatMap(({ diagnostics }) => diagnostics.filter(isWarning)).length
  const levelsPassed = `${reports.filter(({ passed }) => passed).length} of ${formatCount(reports.length, 'level')}`
  const routesPassed = `${routes.filter(({ passed }) => passed).length} of ${formatCount(routes.length, 'route')}`
  return [
    ...reports.flatMap(({ passed, error, routes, diagnostics, truncated, dismissed, ...place }) => [
      `${titleOf(place)}: ${error === undefined ? (passed ? 'passed' : 'FAILED') : 'cannot be opened'}`,
      ...routes.flatMap(({ cost, seconds = 0, passed, failures, ...route }) => {
        const id = routeTitle(route)
        if (!passed) return failures.map((failure) => `  FAILED   route ${id}: ${findingLine(failure)}`)
        return `  passed   route ${id}: ${cost === undefined ? 'unreachable, as expected' : `cost ${roundedUp(cost, 3)}, ${roundedUp(seconds, 3)} seconds`}`
      }),
      ...diagnostics.map((problem) => `  ${problem.severity.padEnd(8)} ${problemLine(problem)}`),
      ...truncated.map((kind) => `  and more of the kind "${kind}" than the ${MOST_OF_A_KIND} listed`),
      ...(dismissed > 0 ? [`  and ${dismissed} that the level has dismissed`] : []),
    ]),
    `${levelsPassed} and ${routesPassed} passed; ${formatCount(warnings, 'warning')}`,
  ]
}

/** XML 1.0 has no way at all to write most control characters, half a surrogate pair, U+FFFE or U+FFFF. */
function escapeXml(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

interface TestCase {
  name: string
  /** Why it did not pass, a line each. */
  lines: string[]
  element: 'failure' | 'error'
}

function casesOf({ error, routes, diagnostics }: LevelReport, strict: boolean): TestCase[] {
  if (error !== undefined) return [{ name: 'opens', lines: [error], element: 'error' }]
  const cases = routes.map(({ id, failures }) => ({ name: id, lines: failures.map(findingLine) }))
  if (strict) cases.push({ name: 'diagnostics', lines: diagnostics.filter(isWarning).map(problemLine) })
  return cases.map((each) => ({ ...each, element: 'failure' }))
}

function countsOf(cases: readonly TestCase[]): string {
  const count = (wanted: string): number =>
    cases.filter(({ lines, element }) => lines.length > 0 && element === wanted).length
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`
}

/** A suite for each level and a case for each route; with `strict`, one more case for the diagnostics. */
export function junitReport(reports: readonly LevelReport[], strict: boolean): string {
  const suites = reports.flatMap((report) => {
    const file = escapeXml(titleOf(report))
    const cases = casesOf(report, strict)
    const output = report.diagnostics.map((problem) => escapeXml(`${problem.severity}: ${problemLine(problem)}`))
    return [
      `  <testsuite name="${file}" ${countsOf(cases)}>`,
      ...cases.map(({ name, lines, element }) => {
        const start = `    <testcase classname="${file}" name="${escapeXml(name)}"`
        if (lines.length === 0) return `${start}/>`
        return `${start}><${element} message="${escapeXml(lines[0])}">${lines.map(escapeXml).join('\n')}</${element}></testcase>`
      }),
      ...(output.length > 0 ? [`    <system-out>${output.join('\n')}</system-out>`] : []),
      '  </testsuite>',
    ]
  })
  const counts = countsOf(reports.flatMap((report) => casesOf(report, strict)))
  const head = ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites name="navpaint check" ${counts}>`]
  return [...head, ...suites, '</testsuites>', ''].join('\n')
}
