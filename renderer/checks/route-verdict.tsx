import { Crosshair } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import type { Finding, Problem } from '../../shared/checks/finding'
import type { RouteTest } from '../../shared/checks/route-test'
import { Button, IconButton } from '../controls/button'
import { currentLevel } from '../document/store'
import { useResults } from '../session/results'
import { applyFix, labelOfFix, showProblem } from './fixes'
import { followSlowQuery } from './slow-query'
import { routeTestOf, useChecks } from './store'
import { sentenceOf } from './wording'

export function useRouteTest(id: string): RouteTest | undefined {
  const live = useResults(({ previews }) => previews.get(id)?.test)
  const check = useChecks((state) => state.check)
  return routeTestOf(id, live, check)
}

/** Each with a way to its place, and with its offer. */
export function Causes({ causes }: { causes: readonly Problem[] }): ReactNode {
  return causes.map(({ fix, ...cause }, index) => (
    <section key={index} className={`cause ${cause.severity}`}>
      <p>{sentenceOf(cause)}</p>
      <IconButton icon={Crosshair} label="Show where" onPress={() => showProblem(cause)} />
      {fix && <Button onPress={() => applyFix(fix)}>{labelOfFix(fix)}</Button>}
    </section>
  ))
}

/** Why an agent cannot take a saved route, where that fails no test and so has not been looked into. */
export function WhyNoRoute({ route, agent }: { route: string; agent: string }): ReactNode {
  const [causes, setCauses] = useState<Finding[]>([])
  useEffect(() => {
    return followSlowQuery({
      name: 'explain',
      label: 'Explaining',
      wanted() {
        const saved = currentLevel().routes.find(({ id }) => id === route)
        return saved && { from: { ...saved.from }, to: { ...saved.to }, agent }
      },
      onAnswer: setCauses,
    })
  }, [route, agent])
  if (causes.length === 0) return <section className="cause">Looking for the cause…</section>
  return <Causes causes={causes.map((cause) => ({ ...cause, severity: 'note', agent }))} />
}
