import type { Finding } from '../../shared/checks/finding'
import type { RouteTest } from '../../shared/checks/route-test'

export function sentenceOf({ kind, message }: Finding): string {
  // Such a message begins with the agent's id, which keeps its own case.
  return kind === 'spacing' ? message : message[0].toUpperCase() + message.slice(1)
}

export function noRouteWords({ passed }: RouteTest): string {
  return passed ? 'No route, as expected' : 'No route'
}
