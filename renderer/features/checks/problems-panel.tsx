import { CircleCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formatCount } from '../../../shared/base/format-count'
import { MOST_OF_A_KIND } from '../../../shared/checks/check-level'
import { Button } from '../../controls/button'
import { EmptyNote } from '../../controls/layout'
import { urgentProblems } from '../../editor/findings'
import { useDocument, useEditorStore, useFile, useResults } from '../../editor/hooks'
import { Slot } from '../slot'
import { AnalysisOptions } from './analysis-options'
import { checksOf } from './checks-state'
import { ProblemList } from './problem-list'

const MOST_ROWS = 150

const useSourceWarnings = (): number =>
  useFile(({ problems }) => problems.filter(({ part }) => part !== 'background').length)

function Problems(): ReactNode {
  const check = useResults((results) => results.check)
  const failure = useEditorStore(checksOf, (state) => state.failure)
  const isStale = useDocument(({ revision }) => revision !== check?.revision)
  const ofSources = useSourceWarnings()
  const [showsNotes, setShowsNotes] = useState(false)
  if (failure || !check) return <EmptyNote>{failure ?? 'Checking…'}</EmptyNote>
  const urgent = urgentProblems(check)
  const notes = check.diagnostics.filter(({ severity }) => severity === 'note')
  const leaks = notes.filter(({ kind }) => kind === 'leak').length
  return (
    <div className="problems-body" aria-busy={isStale}>
      {urgent.length + ofSources === 0 && (
        <p className="verdict passed">
          <CircleCheck size={14} aria-hidden /> No failing routes or warnings
        </p>
      )}
      <ProblemList problems={urgent.slice(0, MOST_ROWS)} />
      {urgent.length > MOST_ROWS && <p className="muted">{urgent.length - MOST_ROWS} more are not listed.</p>}
      {notes.length > 0 && (
        <Button variant="quiet" aria-expanded={showsNotes} onPress={() => setShowsNotes(!showsNotes)}>
          {showsNotes ? 'Hide' : 'Show'} {formatCount(notes.length, 'note')}
          {leaks > 0 && ` (${formatCount(leaks, 'possible leak')})`}
        </Button>
      )}
      {showsNotes && <ProblemList problems={notes} />}
      {check.truncated.length > 0 && <p className="muted">Only {MOST_OF_A_KIND} of each kind are listed.</p>}
    </div>
  )
}

export function ProblemsPanel(): ReactNode {
  return (
    <>
      <AnalysisOptions />
      <Slot name="problems" />
      <Problems />
    </>
  )
}

export function ProblemsBadge(): ReactNode {
  const check = useResults((results) => results.check)
  const urgent = check ? urgentProblems(check) : []
  const count = urgent.length + useSourceWarnings()
  return count > 0 && <span className={`problem-count ${urgent[0]?.severity ?? 'warning'}`}>{count}</span>
}
