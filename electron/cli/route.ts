import { Option, type Command } from 'commander'
import { formatCount } from '../../shared/base/format-count'
import { indexOfId, InputError, within } from '../../shared/base/input-error'
import { explainRoute } from '../../shared/checks/explain'
import { readQueries } from '../../shared/formats/queries'
import { SMOOTH_MODES } from '../../shared/level/defaults'
import type { Place } from '../../shared/level/shape-types'
import type { Route, RouteQuery } from '../../shared/route/types'
import { findPath } from '../../shared/world/find-path'
import type { World } from '../../shared/world/world'
import { readBytes } from '../files/read'
import { numberFrom, place } from './arguments'
import { findingLine } from './check-report'
import { worldOf } from './input'
import { EXIT, print, printLines, rounded } from './output'

/** A refusal should be quick; `check` looks for the cause however long that takes. */
const EXPLAINED_CELLS = 2 ** 20

interface RouteOptions extends Partial<RouteQuery> {
  queries?: string
  json?: boolean
}

function checkNames(world: World, { agent, from, to }: Partial<RouteQuery>): void {
  indexOfId(world.agents, agent, 'agent')
  for (const end of [from, to]) indexOfId(world.surfaces, end?.floor, 'floor')
}

function summary(route: Route): string {
  if (route.status === 'unreachable') return `unreachable: ${route.reason}`
  const { status, cost, length, seconds, points, snapped } = route
  const moves = Object.entries(snapped).flatMap(([end, by]) => (by > 0 ? `; --${end} moved by ${rounded(by)}` : []))
  return `${status}: cost ${rounded(cost)}, length ${rounded(length)}, ${rounded(seconds)} seconds, ${formatCount(points.length, 'point')}${moves.join('')}`
}

function solve(world: World, query: RouteQuery): Route {
  const route = findPath(world, query)
  if (route.status !== 'found') process.exitCode = EXIT.failed
  return route
}

function routeOne(file: string, query: RouteQuery, json?: boolean): Promise<void> {
  const world = worldOf(file)
  const route = within(file, () => solve(world, query))
  const causes = route.status === 'found' ? undefined : explainRoute(world, query, EXPLAINED_CELLS)
  if (json) return print(`${JSON.stringify({ ...route, causes })}\n`)
  const points = route.points.map(({ x, y, z, floor, link }) => {
    return `  ${[x, y, z].map(rounded).join(', ')} on ${floor}${link === undefined ? '' : `, then link ${link}`}`
  })
  return printLines([summary(route), ...(causes ?? []).map((cause) => `  because ${findingLine(cause)}`), ...points])
}

/** Every query is checked before the first result is printed, so bad input never leaves half an array. */
async function routeMany(file: string, path: string, defaults: Partial<RouteQuery>, json?: boolean): Promise<void> {
  const bytes = readBytes(path, 'query file')
  const queries = within(path, () => readQueries(bytes))
  const world = worldOf(file)
  within(file, () => checkNames(world, defaults))
  queries.forEach((query, index) => within(`${path}: [${index}]`, () => checkNames(world, query)))
  if (json) await print('[')
  for (const [index, query] of queries.entries()) {
    const route = solve(world, { ...defaults, ...query })
    await (json ? print(`${index > 0 ? ',' : ''}\n${JSON.stringify(route)}`) : printLines([summary(route)]))
  }
  if (json) await print('\n]\n')
}

export function addRoute(program: Command): void {
  const end = (flag: string, what: string): Option =>
    new Option(`${flag} <x,y[,floor]>`, what).argParser<Place>(place).conflicts('queries')
  program
    .command('route')
    .description('find a route, or many')
    .argument('<file>', 'a level, a path map, or anything that import reads')
    .addOption(end('--from', 'the start'))
    .addOption(end('--to', 'the goal'))
    .option('--queries <file>', 'a JSON array of findPath arguments, or a Moving AI .scen')
    .option('--agent <id>', 'who walks (default: the first agent)')
    .addOption(new Option('--smooth <mode>', 'default: the agent’s own').choices(SMOOTH_MODES))
    .option('--partial', 'go as near as possible to a goal that cannot be reached')
    .option('--max-snap <distance>', 'how far an end may be moved to reach the graph', numberFrom(0))
    .option('--json', 'print JSON')
    .action((file: string, { queries, json, from, to, ...defaults }: RouteOptions) => {
      if (queries !== undefined) return routeMany(file, queries, defaults, json)
      if (!from || !to) throw new InputError('route needs --from and --to, or --queries')
      return routeOne(file, { ...defaults, from, to }, json)
    })
}
