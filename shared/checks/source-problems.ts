import type { SourceProblem } from '../level/source-types'
import type { Level } from '../level/types'
import { middleOf } from './check-level'
import type { Problem } from './finding'

/** A terrain image changes no route, so its absence fails no check. */
export function sourceDiagnostic(level: Level, { floor, part, message }: SourceProblem): Problem {
  return { severity: part === 'background' ? 'note' : 'warning', kind: 'source', message, at: middleOf(level, floor) }
}
