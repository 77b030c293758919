import { create } from 'zustand'
import type { LevelCheck } from '../../shared/checks/check-level'
import type { Problem } from '../../shared/checks/finding'
import type { NodeField } from '../../shared/checks/node-fields'
import type { RouteTest } from '../../shared/checks/route-test'
import type { Level, Place } from '../../shared/level/types'
import { centreOf } from '../../shared/level/edits/transform'
import { levelBox } from '../../shared/level/edits/resize'
import { chosenRoute } from '../document/view'
import { useResults } from '../session/results'

type Analysis = 'off' | 'islands' | 'clearance' | 'costs'

interface ChecksState {
  /** The latest check, and the revision of the level that it is of. */
  check?: LevelCheck & { revision: number }
  /** Why the level could not be checked. */
  failure?: string
  /** The problem that was last clicked. */
  shown?: Problem
  analysis: Analysis
  /** Of the islands or of the costs. */
  field?: NodeField & { analysis: Analysis }
  /** Where costs are measured from, if the designer has picked a point. */
  origin?: Place
  budget?: number
}

export const useChecks = create<ChecksState>(() => ({ analysis: 'off' }))

export function costOrigin(level: Level): Place {
  const { origin } = useChecks.getState()
  const isOnAFloor = level.floors.some(({ id }) => id === origin?.floor)
  return origin && isOnAFloor ? origin : (chosenRoute(level)?.from ?? centreOf(levelBox(level)))
}

/** Half the way to the furthest node, until the designer sets it. */
export function costBudget({ budget, field }: ChecksState): number {
  return budget ?? (Number(((field?.most ?? 0) / 2).toPrecision(2)) || 1)
}

/** The verdict is always the live one. On a large level, the cause comes from the second worker a moment later. */
export function routeTestOf(
  id: string,
  live = useResults.getState().previews.get(id)?.test,
  check = useChecks.getState().check,
): RouteTest | undefined {
  if (live?.failures[0]?.kind !== 'unexplained') return live
  const checked = check?.routes.find((route) => route.id === id)
  return checked && !checked.passed && !checked.reachable && checked.agent === live.agent ? checked : live
}

export function failuresAsProblems({ id, agent, failures }: RouteTest): Problem[] {
  return failures.map((failure) => ({ ...failure, severity: 'error', route: id, agent }))
}

/** Failures, then warnings. A warning that a failing route has run into is not said twice. */
export function urgentProblems({ routes, diagnostics }: LevelCheck): Problem[] {
  const failures = routes.flatMap(failuresAsProblems)
  const keyOf = ({ message, at }: Problem): string => JSON.stringify([message, at])
  const said = new Set(failures.map(keyOf))
  return [...failures, ...diagnostics.filter((each) => each.severity === 'warning' && !said.has(keyOf(each)))]
}
