/** Places with a way in and no way out. */
import { quote } from '../base/input-error'
import { addToList } from '../base/lists'
import { componentOf, connectivityOf } from '../graph/connectivity'
import { floorOfNode, nodePoint, type Graph } from '../graph/graph'
import { nameOf } from '../level/defaults'
import { currentAt } from '../surface/currents'
import { spotOf, type Problem, type Spot } from './finding'
import { spotOfEnd } from './link-findings'
import { currentUnder } from './one-way-ground'
import { isCrumb, type Survey } from './parts'

type Step = readonly [from: number, to: number]

function spread(starts: Iterable<number>, steps: readonly Step[]): Set<number> {
  const next = new Map<number, number[]>()
  for (const [from, to] of steps) addToList(next, from, to)
  const reached = new Set(starts)
  for (const part of reached) for (const each of next.get(part) ?? []) reached.add(each)
  return reached
}

/** A way that cannot be taken back, between two components. */
interface Drop {
  step: Step
  /** A link or a current. All edges of a current are one. */
  name: string
  isGround: boolean
  entry: Spot
  exit: Spot
}

function dropsOf(graph: Graph): Drop[] {
  const { linkEdges, oneWayEdges } = connectivityOf(graph)
  const stepOf = (from: number, to: number): Step => [componentOf(graph, from), componentOf(graph, to)]
  const links = linkEdges.map(({ link, entry, exit }): Drop => {
    const name = `one-way link ${quote(nameOf(link))}`
    return {
      step: stepOf(entry.node, exit.node),
      name,
      isGround: false,
      entry: spotOfEnd(entry),
      exit: spotOfEnd(exit),
    }
  })
  const ground = oneWayEdges.flatMap(([from, to]): Drop[] => {
    const step = stepOf(from, to)
    if (step[0] === step[1]) return []
    const { walker } = floorOfNode(graph, from)
    const [a, b] = [nodePoint(graph, from), nodePoint(graph, to)]
    const name = `the one-way ground of ${quote(currentUnder(walker, a, b).name)}`
    return [{ step, name, isGround: true, entry: spotOf(walker.surface, a), exit: spotOf(walker.surface, b) }]
  })
  return [...links, ...ground]
}

/** Each link or one-way ground that leaves the largest part of its island for good, or enters it from where nobody can return. */
export function findTraps({ graph, parts }: Survey): Problem[] {
  const { islandOfComponent } = connectivityOf(graph)
  const drops = dropsOf(graph)
  const steps = drops.map(({ step }) => step)
  const turned = steps.map(([from, to]): Step => [to, from])
  const homes = steps.map(([from]) => parts.largestComponents[islandOfComponent[from]])
  const [fromHome, toHome] = [spread(homes, steps), spread(homes, turned)]
  const agent = graph.floors[0].walker.agent.id

  /** Where one-way ground meets a wall at a slant, a few of its own nodes have no way on. */
  function isNook(components: ReadonlySet<number>): boolean {
    const isOneWay = (part: number): boolean => {
      const node = parts.middles[part]
      const { x, y } = nodePoint(graph, node)
      return currentAt(floorOfNode(graph, node).walker.surface, Math.floor(x), Math.floor(y))?.oneWay === true
    }
    return (
      isCrumb(
        graph,
        [...components].reduce((sum, part) => sum + parts.sizes[part], 0),
      ) && [...components].every(isOneWay)
    )
  }

  function traps(words: string, end: 0 | 1, isTrap: (step: Step) => boolean): Problem[] {
    const byName = new Map<string, Drop[]>()
    for (const drop of drops) if (isTrap(drop.step)) addToList(byName, drop.name, drop)
    return [...byName].flatMap(([name, found]): Problem[] => {
      const { isGround, entry, exit } = found[found.length >> 1]
      if (
        isGround &&
        isNook(
          spread(
            found.map(({ step }) => step[end]),
            end ? steps : turned,
          ),
        )
      )
        return []
      return [{ severity: 'warning', kind: 'trap', agent, message: `${name} ${words}`, at: end ? exit : entry }]
    })
  }

  const hasNoWayOut = ([from, to]: Step): boolean => toHome.has(from) && !toHome.has(to)
  return [
    ...traps('leads to a place with no way out', 1, hasNoWayOut),
    ...traps(
      'leaves a place to which there is no way back',
      0,
      (step) => !hasNoWayOut(step) && !fromHome.has(step[0]) && fromHome.has(step[1]),
    ),
  ]
}
