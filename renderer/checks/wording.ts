import type { Finding } from '../../shared/checks/finding'
import type { RouteTest } from '../../shared/checks/route-test'
import { capitalised } from '../document/format'

export function sentenceOf({ kind, message }: Finding): string {
  if (kind === 'misspelt') return `In the file, ${message}`
  // Such a message begins with the agent's id, which keeps its own case.
  return kind === 'spacing' ? message : capitalised(message)
}

export function noRouteWords({ passed }: RouteTest): string {
  return passed ? 'No route, as expected' : 'No route'
}
