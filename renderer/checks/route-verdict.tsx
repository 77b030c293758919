import { Crosshair } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RouteTest } from '../../shared/checks/route-test'
import { Button, IconButton } from '../controls/button'
import { useResults } from '../session/results'
import { applyFix, labelOfFix, showProblem } from './fixes'
import { failuresAsProblems, routeTestOf, useChecks } from './store'
import { sentenceOf } from './wording'

export function useRouteTest(id: string): RouteTest | undefined {
  const live = useResults(({ previews }) => previews.get(id)?.test)
  const check = useChecks((state) => state.check)
  return routeTestOf(id, live, check)
}

/** Why the route's test fails, each cause with a way to its place and with its offer. */
export function RouteFailures({ test }: { test: RouteTest }): ReactNode {
  return failuresAsProblems(test).map(({ fix, ...problem }, index) => (
    <section key={index} className="route-failure">
      <p>{sentenceOf(problem)}</p>
      <IconButton icon={Crosshair} label="Show where" onPress={() => showProblem(problem)} />
      {fix && <Button onPress={() => applyFix(fix)}>{labelOfFix(fix)}</Button>}
    </section>
  ))
}
