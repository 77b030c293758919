import { Crosshair } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import type { Finding, Problem } from '../../../shared/checks/finding'
import type { RouteTest } from '../../../shared/checks/route-test'
import { Button, IconButton } from '../../controls/button'
import { explainedTest, sentenceOf } from '../../editor/findings'
import { useEditor, useResults } from '../../editor/hooks'
import { keepAnswered } from '../../editor/main-process/queries'
import { queryOfRoute } from '../../editor/view'
import { applyFix, labelOfFix, showProblem } from '../../panels/fixes'

export function useRouteTest(id: string): RouteTest | undefined {
  const live = useResults(({ previews }) => previews.get(id)?.test)
  const check = useResults((results) => results.check)
  return explainedTest(live, check)
}

/** Each with a way to its place, and with its offer. */
export function Causes({ causes }: { causes: readonly Problem[] }): ReactNode {
  const editor = useEditor()
  return causes.map(({ fix, ...cause }, index) => (
    <section key={index} className={`cause ${cause.severity}`}>
      <p>{sentenceOf(cause)}</p>
      <IconButton icon={Crosshair} label="Show where" onPress={() => showProblem(editor, cause)} />
      {fix && <Button onPress={() => applyFix(editor, fix)}>{labelOfFix(fix)}</Button>}
    </section>
  ))
}

/** Why an agent cannot take a saved route, where that fails no test and so has not been looked into. */
export function WhyNoRoute({ route, agent }: { route: string; agent: string }): ReactNode {
  const editor = useEditor()
  const [causes, setCauses] = useState<Finding[]>([])
  useEffect(() => {
    return keepAnswered(editor, {
      name: 'explain',
      slow: { label: 'Explaining', onLargeLevels: true },
      params() {
        const saved = editor.level.routes.find(({ id }) => id === route)
        return saved && { ...queryOfRoute(saved), agent }
      },
      onAnswer: ({ result }) => setCauses(result),
    })
  }, [editor, route, agent])
  if (causes.length === 0) return <section className="cause">Looking for the cause…</section>
  return <Causes causes={causes.map((cause) => ({ ...cause, severity: 'note', agent }))} />
}
