import { CircleX, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button as AriaButton } from 'react-aria-components'
import { hasPlace, type Problem } from '../../../shared/checks/finding'
import { Button } from '../../controls/button'
import { sentenceOf } from '../../editor/findings'
import { formatNumber } from '../../editor/format'
import { useEditor } from '../../editor/hooks'
import { applyFix, labelOfFix, showProblem } from '../../panels/fixes'
import './checks.css'

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info }

function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const editor = useEditor()
  const { severity, route, agent, at, fix } = problem
  const Icon = ICONS[severity]
  const details = [route, agent, `${formatNumber(at.x)}, ${formatNumber(at.y)} on ${at.floor}`]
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
    </li>
  )
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null
  return (
    <ul className="problems">
      {problems.map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
    </ul>
  )
}
