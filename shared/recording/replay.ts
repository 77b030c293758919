/** Plays a recording to any step, forward or back, at a cost in proportion to the steps between. */
import { distance, type Point } from '../base/geometry'
import { regionHolds } from '../base/region'
import type { Place } from '../level/shape-types'
import { isTaken } from '../route/shortcut'
import type { RecordedFloor, RecordedLine, RecordedShortcut, Recording } from './recording'

const UNSEEN = 0
const OPEN = 1
const CLOSED = 2

export interface Replay {
  recording: Recording
  /** The steps shown: first those of the search, then one for each shortcut, and one for the finished route. */
  step: number
  /** By node: 0 unseen, 1 open or 2 closed; and one more than its entry. */
  states: Uint8Array
  entries: Int32Array
  openCount: number
  /** The path after the shortcuts tried so far, and the points that each of them removed. */
  lines: RecordedLine[]
  removed: Point[][]
}

export interface NodeFacts {
  node: number
  isClosed: boolean
  /** From the start, and estimated to the goal. */
  g: number
  h: number
  /** -1 for the start. */
  parent: number
}

export const searchSteps = ({ tape }: Recording): number => tape.closed.length

export function lastStep(recording: Recording): number {
  return searchSteps(recording) + (recording.status === 'found' ? recording.shortcuts.length + 1 : 0)
}

export function createReplay(recording: Recording): Replay {
  const states = new Uint8Array(recording.size)
  const entries = new Int32Array(recording.size)
  const [start] = recording.tape.nodes
  states[start] = OPEN
  entries[start] = 1
  const lines = recording.lines.map(({ floor, points }) => ({ floor, points: [...points] }))
  return { recording, step: 0, states, entries, openCount: 1, lines, removed: [] }
}

function seekSearch(replay: Replay, from: number, to: number, onChange: (node: number) => void): void {
  const { states, entries } = replay
  const { nodes, replaced, closed, entryCounts } = replay.recording.tape
  const set = (node: number, state: number): void => {
    replay.openCount += Number(state === OPEN) - Number(states[node] === OPEN)
    states[node] = state
    onChange(node)
  }
  const firstEntry = (step: number): number => (step === 0 ? 1 : entryCounts[step - 1])
  for (let step = from; step < to; step++) {
    set(nodes[closed[step]], CLOSED)
    for (let entry = firstEntry(step); entry < entryCounts[step]; entry++) {
      entries[nodes[entry]] = entry + 1
      set(nodes[entry], OPEN)
    }
  }
  for (let step = from - 1; step >= to; step--) {
    for (let entry = entryCounts[step] - 1; entry >= firstEntry(step); entry--) {
      entries[nodes[entry]] = replaced[entry] + 1
      if (replaced[entry] < 0) set(nodes[entry], UNSEEN)
    }
    set(nodes[closed[step]], OPEN)
  }
}

function seekSmoothing({ recording, lines, removed }: Replay, applied: number): void {
  while (removed.length < applied) {
    const { line, first, count, points, verdict } = recording.shortcuts[removed.length]
    removed.push(isTaken(verdict) ? lines[line].points.splice(first, count, ...points) : [])
  }
  while (removed.length > applied) {
    const { line, first, points, verdict } = recording.shortcuts[removed.length - 1]
    const [before, old] = [lines[line].points, removed.pop() ?? []]
    if (isTaken(verdict)) lines[line].points = before.slice(0, first).concat(old, before.slice(first + points.length))
  }
}

/** `onChange` is told of each node whose state may have changed. */
export function seekReplay(replay: Replay, step: number, onChange: (node: number) => void = () => {}): void {
  const { recording } = replay
  const searched = searchSteps(recording)
  const to = Math.max(0, Math.min(lastStep(recording), step))
  seekSearch(replay, Math.min(replay.step, searched), Math.min(to, searched), onChange)
  // A shortcut is shown against the line that it would change, and takes effect in the next step.
  seekSmoothing(replay, Math.max(0, to - searched - 1))
  replay.step = to
}

/** The shortcut that the present step tries. */
export function currentShortcut({ recording, step }: Replay): RecordedShortcut | undefined {
  return recording.shortcuts[step - searchSteps(recording) - 1]
}

/** From the node that was closed last back to the start. */
export function pathSoFar({ recording, step }: Replay): number[] {
  const { nodes, parents, closed } = recording.tape
  const path: number[] = []
  const last = step === 0 ? 0 : closed[Math.min(step, closed.length) - 1]
  for (let entry = last; entry >= 0; entry = parents[entry]) path.push(nodes[entry])
  return path
}

export function factsOf({ recording, states, entries }: Replay, node: number): NodeFacts | undefined {
  const { nodes, costs, estimates, parents } = recording.tape
  const entry = entries[node] - 1
  if (!(entry >= 0)) return undefined
  const parent = parents[entry] < 0 ? -1 : nodes[parents[entry]]
  return { node, isClosed: states[node] === CLOSED, g: costs[entry], h: estimates[entry], parent }
}

export function placeOfNode(
  { floors, origin, spacing, firstLoose, loosePlaces }: Recording,
  node: number,
): Required<Place> {
  if (node >= firstLoose) return loosePlaces[node - firstLoose] as Required<Place>
  const { id, firstNode, stride, extent } = floors.findLast((floor) => floor.firstNode <= node) as RecordedFloor
  const row = Math.floor((node - firstNode) / stride)
  const column = node - firstNode - row * stride
  return {
    x: origin.x + (extent.left + column + 0.5) * spacing,
    y: origin.y + (extent.top + row + 0.5) * spacing,
    floor: id,
  }
}

/** The gap node or portal that is nearest to a place, if one is near enough to be meant. */
function looseNodeAt({ firstLoose, loosePlaces, spacing, tileSide }: Recording, place: Required<Place>): number {
  let nearest = -1
  let least = tileSide === undefined ? spacing / 4 : tileSide / 4
  loosePlaces.forEach((each, at) => {
    if (each?.floor !== place.floor || distance(each, place) >= least) return
    least = distance(each, place)
    nearest = firstLoose + at
  })
  return nearest
}

/** That node, or else the one whose box holds the place; -1 if there is none. */
export function nodeAtPlace(recording: Recording, place: Required<Place>): number {
  const { floors, origin, spacing } = recording
  const loose = looseNodeAt(recording, place)
  if (loose >= 0) return loose
  const floor = floors.find(({ id }) => id === place.floor)
  if (!floor) return -1
  const { firstNode, stride, extent } = floor
  const column = Math.floor((place.x - origin.x) / spacing)
  const row = Math.floor((place.y - origin.y) / spacing)
  return regionHolds(extent, column, row) ? firstNode + (row - extent.top) * stride + column - extent.left : -1
}
