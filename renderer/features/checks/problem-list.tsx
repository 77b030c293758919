import { BellOff, ChevronDown, ChevronRight, CircleX, Info, TriangleAlert } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button as AriaButton } from 'react-aria-components'
import { hasPlace, type Problem } from '../../../shared/checks/finding'
import { nameOf } from '../../../shared/level/defaults'
import type { Named } from '../../../shared/level/types'
import { Button, IconButton } from '../../controls/button'
import { sentenceOf } from '../../editor/findings'
import { formatNumber } from '../../editor/format'
import { useEditor } from '../../editor/hooks'
import { applyFix, labelOfFix, showProblem } from '../../panels/fixes'
import { dismiss } from './dismissing'
import type { ProblemGroup } from './problem-groups'
import './checks.css'

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info }

function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const editor = useEditor()
  const { severity, route, agent, at, fix } = problem
  const Icon = ICONS[severity]
  const { routes, agents, floors } = editor.level
  const nameIn = (things: readonly Named[], id?: string): string | undefined =>
    id === undefined ? id : nameOf(things.find((each) => each.id === id) ?? { id })
  const details = [
    nameIn(routes, route),
    nameIn(agents, agent),
    `${formatNumber(at.x)}, ${formatNumber(at.y)} on ${nameIn(floors, at.floor)}`,
  ]
  return (
    <li className={`problem ${severity}`}>
      <AriaButton className="problem-jump" onPress={() => showProblem(editor, problem)}>
        <Icon size={14} aria-label={severity} />
        <span>
          {sentenceOf(problem)}
          {hasPlace(problem) && <small>{details.filter((detail) => detail !== undefined).join(' · ')}</small>}
        </span>
      </AriaButton>
      {fix && <Button onPress={() => applyFix(editor, fix)}>{labelOfFix(fix)}</Button>}
      {severity !== 'error' && hasPlace(problem) && (
        <IconButton
          icon={BellOff}
          label="Dismiss for good"
          tooltipPlacement="top"
          onPress={() => void dismiss(editor, sentenceOf(problem), [problem])}
        />
      )}
    </li>
  )
}

function GroupRows({ group: { title, problems } }: { group: ProblemGroup }): ReactNode {
  const editor = useEditor()
  const [isOpen, setOpen] = useState(false)
  const [{ severity }] = problems
  const Icon = ICONS[severity]
  return (
    <>
      <li className={`problem ${severity}`}>
        <AriaButton className="problem-jump" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          <Icon size={14} aria-label={severity} />
          {title}
          {isOpen ? <ChevronDown size={14} aria-hidden /> : <ChevronRight size={14} aria-hidden />}
        </AriaButton>
        <IconButton
          icon={BellOff}
          label="Dismiss all of this kind"
          tooltipPlacement="top"
          onPress={() => void dismiss(editor, `${title}, and any more of this kind`, problems)}
        />
      </li>
      {isOpen && (
        <li>
          <ul className="problems members">
            {problems.map((problem, index) => (
              <ProblemRow key={index} problem={problem} />
            ))}
          </ul>
        </li>
      )}
    </>
  )
}

export function ProblemList({ groups }: { groups: readonly ProblemGroup[] }): ReactNode {
  if (groups.length === 0) return null
  return (
    <ul className="problems">
      {groups.map((group) =>
        group.problems.length === 1 ? (
          <ProblemRow key={group.key} problem={group.problems[0]} />
        ) : (
          <GroupRows key={group.key} group={group} />
        ),
      )}
    </ul>
  )
}
