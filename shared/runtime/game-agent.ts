/** An agent as a game gives it: by ids, and with a level's defaults. */
import { indexOfId, within } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { defaultAgent } from '../level/defaults'
import type { Agent, Area } from '../level/types'
import {
  agentFields,
  expectFields,
  expectList,
  expectNumber,
  flag,
  idOf,
  length,
  optional,
  positive,
  type Expect,
} from '../pathmap/expect'
import { expectValues } from './shapes'

export function idIn(items: readonly { id: string }[], kind: string): Expect<string> {
  return (value, place) => {
    const id = idOf(value, place)
    return items[within(place, () => indexOfId(items, id, kind))].id
  }
}

export function expectGameAgent(areas: readonly Area[]): Expect<Agent> {
  const area = idIn(areas, 'area')
  const expect = expectFields({
    ...agentFields,
    maxDip: optional(expectNumber(0, Number.MAX_VALUE)),
    arriveDistance: optional(length),
    maxDepth: optional(length),
    height: optional(length),
    step: optional(length),
    floats: optional(flag),
    costs: expectValues(positive),
    speeds: optional(expectValues(positive)),
    penalties: optional(expectValues(length)),
    forbidden: expectList(area, 0, LIMITS.areas),
  })
  return (value, place) => {
    const agent = expect({ ...defaultAgent(), ...(value as object) }, place)
    for (const id of Object.keys(agent.costs)) area(id, `${place}.costs`)
    for (const id of Object.keys(agent.speeds ?? {})) area(id, `${place}.speeds`)
    return agent
  }
}
