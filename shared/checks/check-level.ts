/** All that is wrong with a level: its route tests, and the diagnostics. */
import type { Graph } from '../graph/graph'
import { isSeam, type LinkEnd, type LinkEnds } from '../graph/links'
import { findMisspeltFields } from '../level/misspelt-fields'
import { placesInUse } from '../level/references'
import type { Level, SavedRoute } from '../level/types'
import type { LevelWorld } from '../world/level-world'
import type { World } from '../world/world'
import { groundBlockage } from './blocked-cell'
import { isDismissedBy } from './dismissals'
import type { FindingKind, Problem, Severity, Spot } from './finding'
import { findIslands, findPockets } from './islands'
import { findLeaks } from './leaks'
import { unfitEndFinding } from './link-findings'
import { findMissedGaps } from './missed-gaps'
import { buildBareGraph, openGraphOf } from './open-graph'
import { surveyGraph } from './parts'
import { testRoute, type RouteTest } from './route-test'
import { findThinAreas } from './thin-areas'
import { findTraps } from './traps'

export interface LevelCheck {
  routes: RouteTest[]
  /** Warnings, then notes. */
  diagnostics: Problem[]
  /** The kinds of which the level has more than are listed. */
  truncated: FindingKind[]
  /** How many more the level's `dismissed` list leaves out. */
  dismissed: number
}

export const MOST_OF_A_KIND = 20
/** Each explanation may search the whole level. Once they could have covered this many cells, the rest are short. */
const EXPLAINED_CELLS = 2 ** 25
/** A scan ends after this many finds, which is enough to pick the warnings from among the notes. */
const MOST_SCANNED = 500

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note']

function firstOf(problems: Iterable<Problem>): Problem[] {
  const taken: Problem[] = []
  for (const problem of problems) if (taken.push(problem) === MOST_SCANNED) break
  return taken
}

/** A link that lies wholly where an agent may not go, as a stair does for a boat, is only worth a note. */
function findUnfitLinkEnds(world: LevelWorld, { links }: Graph): Problem[] {
  const isForbidden = ({ floor, point }: LinkEnd): boolean =>
    groundBlockage(world, floor.walker, point)?.kind === 'forbidden'
  // A boat is not meant to get onto a bridge.
  const isOffBridge = ({ from, to }: LinkEnds): boolean =>
    [from, to].some((end) => world.level.floors[end.floor.floor].bridge && isForbidden(end))
  return links
    .filter((ends) => !isOffBridge(ends) && !isSeam(ends))
    .flatMap((ends) =>
      [ends.from, ends.to]
        .filter(({ node }) => node < 0)
        .map((end): Problem => ({
          severity: isForbidden(ends.from) && isForbidden(ends.to) ? 'note' : 'warning',
          ...unfitEndFinding(world, ends, end),
          agent: end.floor.walker.agent.id,
        })),
    )
}

/** What several agents meet alike is listed once, and for no agent in particular. */
function mergeAgents(problems: readonly Problem[]): Problem[] {
  const merged = new Map<string, Problem>()
  for (const problem of problems) {
    const key = JSON.stringify([problem.message, problem.at])
    merged.set(key, merged.has(key) ? { ...problem, agent: undefined } : problem)
  }
  return [...merged.values()]
}

/** What concerns a whole floor or the file is placed in the middle of the level. */
export function middleOf({ origin, width, height, floors }: Level, floor = floors[0].id): Spot {
  return { x: origin.x + width / 2, y: origin.y + height / 2, floor }
}

function findMisspellings(level: Level): Problem[] {
  return findMisspeltFields(level).map(({ message, ...field }) => {
    return { severity: 'warning', kind: 'misspelt', message, at: middleOf(level), fix: { type: 'respell', ...field } }
  })
}

function diagnose(world: LevelWorld): Problem[] {
  const agents = world.agents.map(({ id }) => surveyGraph(openGraphOf(world, id)))
  const bare = surveyGraph(buildBareGraph(world))
  const most = MOST_OF_A_KIND + 1 + (world.level.dismissed?.length ?? 0)
  return mergeAgents([
    ...findMisspellings(world.level),
    ...findPockets(bare, agents, placesInUse(world.level), most),
    ...agents.flatMap(findTraps),
    ...agents.flatMap(({ graph }) => findUnfitLinkEnds(world, graph)),
    ...agents.flatMap((agent) => firstOf(findMissedGaps(agent, world.spareScratch))),
    ...world.surfaces.flatMap((surface) => firstOf(findThinAreas(surface, world.areas))),
    ...bare.graph.floors.flatMap((floor) => (floor.walker.surface.scene ? [] : firstOf(findLeaks(world, floor)))),
    ...agents.flatMap((agent) => findIslands(bare.graph, agent, most)),
  ])
}

function testRoutes(world: World, routes: readonly SavedRoute[]): RouteTest[] {
  const cells = world.surfaces.reduce((sum, surface) => sum + surface.cells.length, 0)
  let explained = 0
  return routes.map((route) => {
    const test = testRoute(world, route, explained * cells < EXPLAINED_CELLS)
    if (!test.passed && !test.reachable) explained++
    return test
  })
}

export function checkLevel(world: LevelWorld): LevelCheck {
  const counts = new Map<FindingKind, number>()
  const { level } = world
  const found = diagnose(world)
  const open = found.filter(
    (problem) => !level.dismissed?.some((dismissal) => isDismissedBy(level, problem, dismissal)),
  )
  const diagnostics = open
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .filter(({ kind }) => {
      const earlier = counts.get(kind) ?? 0
      counts.set(kind, earlier + 1)
      return earlier < MOST_OF_A_KIND
    })
  const truncated = [...counts].flatMap(([kind, count]) => (count > MOST_OF_A_KIND ? kind : []))
  return {
    routes: testRoutes(world, world.level.routes),
    diagnostics,
    truncated,
    dismissed: found.length - open.length,
  }
}
