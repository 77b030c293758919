import { addToList } from '../../../shared/base/lists'
import type { FindingKind, Problem } from '../../../shared/checks/finding'

/** What several problems of one kind are called together, after their number. */
const PLURALS: Partial<Record<FindingKind, string>> = {
  pocket: 'sealed pockets',
  island: 'islands that cannot be got to',
  trap: 'one-way traps',
  leak: 'possible leaks',
  spacing: 'gaps that the nodes miss',
  misspelt: 'misspelt fields',
  'thin-area': 'strips that the nodes miss',
  'link-footing': 'link ends where there is no footing',
}

export interface ProblemGroup {
  key: string
  title: string
  problems: Problem[]
}

/** In the order of their first members. Each failing route stands alone. */
export function groupProblems(problems: readonly Problem[], truncated: readonly FindingKind[]): ProblemGroup[] {
  const groups = new Map<string, Problem[]>()
  problems.forEach((problem, index) =>
    addToList(groups, problem.severity === 'error' ? String(index) : `${problem.severity} ${problem.kind}`, problem),
  )
  return [...groups].map(([key, members]) => {
    const [{ kind }] = members
    return {
      key,
      title: `${members.length}${truncated.includes(kind) ? ' or more' : ''} ${PLURALS[kind] ?? 'of a kind'}`,
      problems: members,
    }
  })
}
