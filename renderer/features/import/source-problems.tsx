import { Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { inPlainWords } from '../../../shared/level/field-words'
import { Button } from '../../controls/button'
import { capitalised } from '../../editor/format'
import { useEditor, useFile } from '../../editor/hooks'
import { remediesFor } from './reconnecting'

/** The files that the level names and cannot follow. They stand at the head of the problems. */
export function SourceProblems(): ReactNode {
  const editor = useEditor()
  const problems = useFile((state) => state.problems)
  if (problems.length === 0) return null
  return (
    <ul className="problems" aria-label="Sources">
      {problems.map((problem, index) => {
        const [severity, Icon] = problem.part === 'background' ? ['note', Info] : ['warning', TriangleAlert]
        const words = inPlainWords(problem.message, editor.level)
        return (
          <li key={index} className={`problem ${severity}`}>
            <p className="problem-jump">
              <Icon size={14} aria-label={severity} />
              {words === problem.message ? words : capitalised(words)}
            </p>
            {remediesFor(editor, problem).map(({ label, run }) => (
              <Button key={label} onPress={run}>
                {label}
              </Button>
            ))}
          </li>
        )
      })}
    </ul>
  )
}
