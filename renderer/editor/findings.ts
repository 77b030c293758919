import type { LevelCheck } from '../../shared/checks/check-level'
import type { Finding, Problem } from '../../shared/checks/finding'
import type { RouteTest } from '../../shared/checks/route-test'
import { capitalised } from './format'

export function sentenceOf({ kind, message }: Finding): string {
  if (kind === 'misspelt') return `In the file, ${message}`
  // Such a message begins with the agent's id, which keeps its own case.
  return kind === 'spacing' ? message : capitalised(message)
}

export function noRouteWords({ passed }: RouteTest): string {
  return passed ? 'No route, as expected' : 'No route'
}

/** The verdict is always the live one. On a large level, the cause comes from the second worker a moment later. */
export function explainedTest(live: RouteTest | undefined, check: LevelCheck | undefined): RouteTest | undefined {
  if (live?.failures[0]?.kind !== 'unexplained') return live
  const checked = check?.routes.find((route) => route.id === live.id)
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

/** A failing route concerns whoever is looking. */
export function concerns({ severity, agent }: Problem, chosen: string): boolean {
  return severity === 'error' || agent === undefined || agent === chosen
}
