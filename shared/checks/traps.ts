/** Places with a way in and no way out. */
import { quote } from '../base/input-error'
import { addToList } from '../base/lists'
import { componentOf, connectivityOf } from '../graph/connectivity'
import type { Problem } from './finding'
import { spotOfEnd } from './link-findings'
import type { Survey } from './parts'

type Step = readonly [from: number, to: number]

function spread(starts: Iterable<number>, steps: readonly Step[]): Set<number> {
  const next = new Map<number, number[]>()
  for (const [from, to] of steps) addToList(next, from, to)
  const reached = new Set(starts)
  for (const part of reached) for (const each of next.get(part) ?? []) reached.add(each)
  return reached
}

/** Each link that leaves the largest part of its island for good, or enters it from where nobody can return. */
export function findTraps({ graph, parts }: Survey): Problem[] {
  const { linkEdges, islandOfComponent } = connectivityOf(graph)
  const steps = linkEdges.map(({ entry, exit }): Step => [
    componentOf(graph, entry.node),
    componentOf(graph, exit.node),
  ])
  const homes = steps.map(([from]) => parts.largestComponents[islandOfComponent[from]])
  const fromHome = spread(homes, steps)
  const turned = steps.map(([from, to]): Step => [to, from])
  const toHome = spread(homes, turned)
  const agent = graph.floors[0].walker.agent.id
  return linkEdges.flatMap(({ link, entry, exit }, index): Problem[] => {
    const [from, to] = steps[index]
    const trap = { severity: 'warning', kind: 'trap', agent } as const
    const name = `one-way link ${quote(link.id)}`
    if (toHome.has(from) && !toHome.has(to)) {
      return [{ ...trap, message: `${name} leads to a place with no way out`, at: spotOfEnd(exit) }]
    }
    if (fromHome.has(from) || !fromHome.has(to)) return []
    return [{ ...trap, message: `${name} leaves a place to which there is no way back`, at: spotOfEnd(entry) }]
  })
}
