import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatCount } from '../../../shared/base/format-count'
import type { Problem } from '../../../shared/checks/finding'
import { nameOf } from '../../../shared/level/defaults'
import { Button } from '../../controls/button'
import { EmptyNote } from '../../controls/layout'
import { concerns, urgentProblems } from '../../editor/findings'
import {
  useChosenAgent,
  useDocument,
  useEditor,
  useEditorStore,
  useFile,
  useLevel,
  useResults,
} from '../../editor/hooks'
import { setView } from '../../editor/view'
import { Slot } from '../slot'
import { checksOf } from './checks-state'
import { Dismissed } from './dismissing'
import { groupProblems } from './problem-groups'
import { ProblemList } from './problem-list'

const MOST_ROWS = 150

const useSourceWarnings = (): number =>
  useFile(({ problems }) => problems.filter(({ part }) => part !== 'background').length)

function Problems(): ReactNode {
  const check = useResults((results) => results.check)
  const failure = useEditorStore(checksOf, (state) => state.failure)
  const isStale = useDocument(({ revision }) => revision !== check?.revision)
  const ofSources = useSourceWarnings()
  const editor = useEditor()
  const agent = useChosenAgent()
  const agents = useLevel((level) => level.agents)
  if (failure || !check) return <EmptyNote>{failure ?? 'Checking…'}</EmptyNote>
  const all = urgentProblems(check)
  const isShown = (problem: Problem): boolean => concerns(problem, agent.id)
  const notes = check.diagnostics.filter(({ severity }) => severity === 'note')
  const groups = groupProblems([...all, ...notes].filter(isShown), check.truncated)
  const others = agents.map((other) => ({
    other,
    count: all.filter((each) => !isShown(each) && each.agent === other.id).length,
  }))
  return (
    <div className="problems-body" aria-busy={isStale}>
      {all.filter(isShown).length + ofSources === 0 && (
        <p className="verdict passed">
          <CircleCheck size={14} aria-hidden /> No failing routes or warnings{all.length > 0 && ` for ${nameOf(agent)}`}
        </p>
      )}
      <ProblemList groups={groups.slice(0, MOST_ROWS)} />
      {groups.length > MOST_ROWS && <p className="muted">{groups.length - MOST_ROWS} more are not listed.</p>}
      {others.map(
        ({ other, count }) =>
          count > 0 && (
            <Button key={other.id} variant="quiet" onPress={() => setView(editor, { agent: other.id })}>
              Show {formatCount(count, 'warning')} for {nameOf(other)}
            </Button>
          ),
      )}
    </div>
  )
}

export function ProblemsPanel(): ReactNode {
  return (
    <>
      <Slot name="problems" />
      <Problems />
      <Dismissed />
    </>
  )
}

/** Counts the lines that need attention, not each warning in them. */
export function ProblemsBadge(): ReactNode {
  const check = useResults((results) => results.check)
  const { id } = useChosenAgent()
  const urgent = check ? urgentProblems(check).filter((problem) => concerns(problem, id)) : []
  const count = groupProblems(urgent, []).length + useSourceWarnings()
  return count > 0 && <span className={`problem-count ${urgent[0]?.severity ?? 'warning'}`}>{count}</span>
}
