/** A*, the one search. Routes, floods, flow fields, the recording and the navmesh differ only in their `Space`. */
import { createQueue, pop, push, reserve, type Queue } from './queue'

/** The steps that leave one node. They pass through typed arrays, so that no number is boxed on the way. */
export interface Steps {
  count: number
  nodes: Int32Array
  costs: Float64Array
  estimates: Float64Array
  /** The search's own marks, for `isClosed`. */
  words: Int32Array
  closedMark: number
}

/** Sets each step's estimate of the cost from its node to the goal. It must be consistent. */
export type Heuristic = (steps: Pick<Steps, 'count' | 'nodes' | 'estimates'>) => void

/** What a search runs over. */
export interface Space {
  /** Every node is below this. `expand` may raise it. */
  size: number
  /** The most steps that `expand` gives. */
  mostSteps: number
  /** Sets the count, nodes and costs of the steps from a node. The start's parent is -1. */
  expand(node: number, parent: number, steps: Steps): void
  /** Without it the search is Dijkstra's. */
  heuristic?: Heuristic | undefined
}

/** The arrays that a running search owns. They are never cleared: a node counts only if it has this search's mark. */
export interface Scratch {
  /** Two views of 16 bytes a node, so that its cost, mark and parent share a cache line. */
  costs: Float64Array
  words: Int32Array
  /** Of an open node. A closed one has the next number. */
  mark: number
  queue: Queue
  steps: Steps
}

export interface Search {
  space: Space
  scratch: Scratch
  /** -1 to flood all that can be reached. */
  goal: number
  expanded: number
  /** Whether a closed node is opened again when a cheaper way to it is found, as it may be once the graph has changed. */
  reopens: boolean
  /** Told of each node as it is closed, with the steps that then opened a node or made one cheaper. */
  observe: ((node: number, improved: Steps) => void) | undefined
}

export type SearchStatus = 'found' | 'exhausted' | 'running'

const MARK = 2
const PARENT = 3

/**
 * Of two nodes with one total, this prefers the one nearer the goal, even when rounding has parted the totals.
 * A path can come out costlier by this share at most: less than the rounding of a long sum.
 */
const TIE_BREAK = 1 + 1e-11

/** A step to a closed node is never taken, so a space need not work out its cost. */
export function isClosed({ words, closedMark }: Steps, node: number): boolean {
  return words[4 * node + MARK] === closedMark
}

export function addStep(steps: Steps, node: number, cost: number): void {
  steps.nodes[steps.count] = node
  steps.costs[steps.count++] = cost
}

function createSteps(capacity: number, words: Int32Array): Steps {
  const floats = (): Float64Array => new Float64Array(capacity)
  return { count: 0, nodes: new Int32Array(capacity), costs: floats(), estimates: floats(), words, closedMark: 0 }
}

function growScratch(scratch: Scratch, size: number): Scratch {
  const { words } = scratch
  scratch.costs = new Float64Array(2 * size)
  scratch.words = scratch.steps.words = new Int32Array(scratch.costs.buffer)
  scratch.words.set(words)
  return scratch
}

function takeScratch(spares: Scratch[], space: Space): Scratch {
  let scratch = spares.pop()
  if (!scratch || scratch.costs.length < 2 * space.size || scratch.mark > 2 ** 30 - 4) {
    const costs = new Float64Array(2 * space.size)
    const words = new Int32Array(costs.buffer)
    scratch = { costs, words, mark: 0, queue: createQueue(), steps: createSteps(16, words) }
  }
  if (scratch.steps.nodes.length < space.mostSteps) scratch.steps = createSteps(space.mostSteps, scratch.words)
  scratch.mark += 2
  scratch.steps.closedMark = scratch.mark + 1
  scratch.queue.size = 0
  return scratch
}

/** Takes scratch arrays from `spares`, or makes them. `endSearch` gives them back. */
export function startSearch(spares: Scratch[], space: Space, start: number | readonly number[], goal: number): Search {
  const scratch = takeScratch(spares, space)
  for (const node of typeof start === 'number' ? [start] : start) {
    scratch.costs[2 * node] = 0
    scratch.words[4 * node + MARK] = scratch.mark
    scratch.words[4 * node + PARENT] = -1
    reserve(scratch.queue, 1)
    push(scratch.queue, node, 0)
  }
  return { space, scratch, goal, expanded: 0, reopens: false, observe: undefined }
}

/** After this the search must not be read. */
export function endSearch(spares: Scratch[], search: Search): void {
  if (spares.length < 2) spares.push(search.scratch)
}

/**
 * Gives back the scratch arrays of a search that will go on later, and keeps only the nodes that it has seen. The search
 * must not be used until the returned function has been called.
 */
export function parkSearch(spares: Scratch[], search: Search): () => void {
  const { costs, words, mark, queue } = search.scratch
  const seen: number[] = []
  for (let node = 0; 2 * node < costs.length; node++) {
    const state = words[4 * node + MARK] - mark
    if (state >= 0) seen.push(node, costs[2 * node], state, words[4 * node + PARENT])
  }
  const [keys, queued] = [queue.keys.slice(0, queue.size), queue.nodes.slice(0, queue.size)]
  endSearch(spares, search)
  return () => {
    const scratch = (search.scratch = takeScratch(spares, search.space))
    for (let at = 0; at < seen.length; at += 4) {
      scratch.costs[2 * seen[at]] = seen[at + 1]
      scratch.words[4 * seen[at] + MARK] = scratch.mark + seen[at + 2]
      scratch.words[4 * seen[at] + PARENT] = seen[at + 3]
    }
    reserve(scratch.queue, keys.length + 1)
    scratch.queue.keys.set(keys)
    scratch.queue.nodes.set(queued)
    scratch.queue.size = keys.length
  }
}

/** Expands up to `most` more nodes, and none whose cost with its estimate is above `costLimit`. */
export function runSearch(search: Search, most = Infinity, costLimit = Infinity): SearchStatus {
  const { space, goal, observe } = search
  const { mark, queue, steps } = search.scratch
  let { costs, words } = search.scratch
  const { nodes: stepNodes, costs: stepCosts, estimates } = steps
  const { expand, heuristic } = space
  const last = search.expanded + most
  const settled = search.reopens ? mark + 1 : mark
  while (queue.size > 0 && queue.keys[0] <= costLimit) {
    if (search.expanded >= last) return 'running'
    const node = pop(queue)
    if (words[4 * node + MARK] !== mark) continue
    words[4 * node + MARK] = mark + 1
    search.expanded++
    steps.count = 0
    if (node === goal) {
      observe?.(node, steps)
      return 'found'
    }
    expand(node, words[4 * node + PARENT], steps)
    if (2 * space.size > costs.length) ({ costs, words } = growScratch(search.scratch, 2 * space.size))
    const here = costs[2 * node]
    let improved = 0
    for (let step = 0; step < steps.count; step++) {
      const next = stepNodes[step]
      const cost = here + stepCosts[step]
      const seen = words[4 * next + MARK]
      if (seen > settled || (seen >= mark && cost >= costs[2 * next])) continue
      costs[2 * next] = cost
      words[4 * next + MARK] = mark
      words[4 * next + PARENT] = node
      stepNodes[improved] = next
      stepCosts[improved++] = cost
    }
    steps.count = improved
    reserve(queue, improved)
    if (heuristic) heuristic(steps)
    for (let step = 0; step < improved; step++) {
      push(queue, stepNodes[step], heuristic ? stepCosts[step] + estimates[step] * TIE_BREAK : stepCosts[step])
    }
    observe?.(node, steps)
  }
  return 'exhausted'
}

/** The least cost from the start to a closed node; infinite for any other. */
export function costTo({ scratch }: Search, node: number): number {
  return scratch.words[4 * node + MARK] === scratch.mark + 1 ? scratch.costs[2 * node] : Infinity
}

export function hasSeen({ scratch }: Search, node: number): boolean {
  return scratch.words[4 * node + MARK] >= scratch.mark
}

/** The cost of the cheapest way to a node that is known by now. */
export function costSoFar(search: Search, node: number): number {
  return hasSeen(search, node) ? search.scratch.costs[2 * node] : Infinity
}

/** Lets a search without a heuristic go on in a space that has changed. */
export function allowReopening(search: Search, space: Space): void {
  const { scratch } = Object.assign(search, { space, reopens: true })
  if (2 * space.size > scratch.costs.length) growScratch(scratch, space.size)
  if (scratch.steps.nodes.length < space.mostSteps) scratch.steps = createSteps(space.mostSteps, scratch.words)
  scratch.steps.closedMark = -1
}

/** The node keeps its former parent until it is seen again. */
export function forget({ scratch }: Search, node: number): void {
  scratch.words[4 * node + MARK] = -scratch.mark
}

export function hasEverSeen({ scratch }: Search, node: number): boolean {
  return Math.abs(scratch.words[4 * node + MARK]) >= scratch.mark
}

/** Has a closed node expanded once more. */
export function reopen(search: Search, node: number): void {
  const { words, mark, queue, costs } = search.scratch
  if (words[4 * node + MARK] !== mark + 1) return
  words[4 * node + MARK] = mark
  reserve(queue, 1)
  push(queue, node, costs[2 * node])
}

/** The node from which an open or closed node was reached; -1 for the start. */
export function parentOf({ scratch }: Search, node: number): number {
  return scratch.words[4 * node + PARENT]
}

/** The nodes from the start to a closed node. */
export function pathTo(search: Search, node: number): number[] {
  const path: number[] = []
  for (let at = node; at >= 0; at = parentOf(search, at)) path.push(at)
  return path.reverse()
}
