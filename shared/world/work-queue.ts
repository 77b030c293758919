/** The one queue of a world's pending work. Only the job at its head is under way, so only that holds scratch memory. */
import type { Work } from '../base/work'
import type { Agent } from '../level/types'
import type { GoalsQuery } from '../route/types'
import { advanceRoute, cancelRoute, startRoute } from './find-path'
import { queueFlowRepairs } from './flow-field'
import { graphWork } from './graph-work'
import type { RouteResult } from './route-points'
import { jumpTableWork, preparingWork, speedUpsOf, tidyingWork } from './speed-ups'
import { agentOfQuery, graphFor, isForgotten, type World } from './world'

declare const performance: { now(): number }

/** For about so many milliseconds, or for so much work, which is the same on every machine. A unit is a node of a search. */
export type Budget = { ms: number } | { work: number }

/** Nodes between two looks at the clock. */
const SLICE = 256
/** What a route costs besides its search and its smoothing. */
const ROUTE_WORK = 400
/** With this many routes waiting, preparing first gets them sooner. */
const BACKLOG = 32
/** A larger graph is prepared only when the game asks, since that takes 22 bytes a node. */
const MOST_PREPARED_UNASKED = 2 ** 23

function* routeWork(
  world: World,
  agent: Agent,
  queryNow: () => GoalsQuery,
  deliver: (result: RouteResult) => void,
): Work {
  const { queue } = world
  yield* graphWork(world, agent)
  const graph = graphFor(world, agent)
  const isAnyAngle = (queryNow().smooth ?? agent.smooth) === 'any-angle'
  if (isAnyAngle) {
    if (graph.size <= MOST_PREPARED_UNASKED && !speedUpsOf(world, graph).portals?.landmarks) {
      const preparing = queue.preparing.get(graph) ?? preparingWork(world, graph)
      queue.preparing.set(graph, preparing)
      // Not `yield*`, by which cancelling this route would end it too.
      for (let step; queue.urgent.size + queue.later.size >= BACKLOG && !(step = preparing.next()).done;)
        yield step.value
    }
    yield* tidyingWork(world, graph)
  } else yield* jumpTableWork(world, graph)
  const job = startRoute(world, queryNow(), true)
  try {
    let result: RouteResult | undefined
    while (!(result = advanceRoute(job, SLICE))) {
      const { revision } = graph
      yield SLICE - job.effort.left
      if (isAnyAngle && graph.revision !== revision) yield* tidyingWork(world, graph)
    }
    deliver(result)
    queue.owed += ROUTE_WORK + SLICE - job.effort.left
  } finally {
    cancelRoute(job)
  }
}

/** The query is read when its turn comes. Returns the function that cancels it. */
export function queueRoute(
  world: World,
  queryNow: () => GoalsQuery,
  deliver: (result: RouteResult) => void,
  isUrgent = true,
): () => void {
  const { queue } = world
  const work = routeWork(world, agentOfQuery(world, queryNow()), queryNow, deliver)
  const line = isUrgent ? queue.urgent : queue.later
  line.add(work)
  return () => {
    line.delete(work)
    if (queue.current === work) work.return()
  }
}

const first = <Item>(items: Iterable<Item>): Item | undefined => items[Symbol.iterator]().next().value

/** One step of the most pressing work, or nothing if none is left. */
function step(world: World): number | undefined {
  const { queue } = world
  const { upkeep, urgent, later, preparing } = queue
  // Upkeep and routes take turns, since either may never be done.
  const chore =
    urgent.size + later.size === 0 || (queue.isUpkeepsTurn = !queue.isUpkeepsTurn) ? first(upkeep) : undefined
  const work = chore ?? (queue.current ??= first(urgent) ?? first(later))
  if (work) {
    const { done, value } = work.next()
    if (!done) return value
    for (const line of [upkeep, urgent, later]) line.delete(work)
    if (!chore) queue.current = undefined
    return 0
  }
  for (const [graph, each] of preparing) {
    const next = isForgotten(world, graph) ? undefined : each.next()
    if (next && !next.done) return next.value
    preparing.delete(graph)
  }
  return undefined
}

/** Does some work that the queue cannot put off, such as an edit. The next update counts its time as its own. */
export function charged<Result>({ queue }: World, work: () => Result): Result {
  const start = performance.now()
  const result = work()
  queue.chargedMs += performance.now() - start
  return result
}

/** The next step may take as long as the last, so none begins that would then end well past the budget. */
function runFor(world: World, ms: number): boolean {
  let now = performance.now()
  // Half is always left, so that routes come however much a game edits.
  const deadline = now + Math.max(ms - world.queue.chargedMs, ms / 2)
  while (step(world) !== undefined) {
    const before = now
    now = performance.now()
    if (now + Math.max(0, now - before - ms / 8) >= deadline) return true
  }
  return false
}

function runUpTo(world: World, most: number): boolean {
  for (let work; (work = step(world)) !== undefined;) if ((world.queue.owed += work) >= most) return true
  return false
}

/** Does at least one step. Returns whether anything may be left to do. */
export function runQueue(world: World, budget: Budget): boolean {
  queueFlowRepairs(world)
  const isLeft = 'ms' in budget ? runFor(world, budget.ms) : runUpTo(world, budget.work)
  world.queue.owed = world.queue.chargedMs = 0
  return isLeft
}
