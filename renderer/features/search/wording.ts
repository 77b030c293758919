import {
  currentShortcut,
  factsOf,
  lastStep,
  pathSoFar,
  placeOfNode,
  searchSteps,
  type NodeFacts,
  type Replay,
} from '../../../shared/recording/replay'
import type { Verdict } from '../../../shared/route/shortcut'
import { formatNumber } from '../../editor/format'

export const VERDICTS: Record<Verdict, string> = {
  taken: 'Taken: it is clear and costs no more',
  followsGround: 'Added: the ground dips or rises too far',
  turn: 'Refused: the turn is too sharp',
  blocked: 'Refused: the agent cannot walk it',
  costlierArea: 'Refused: it enters a costlier area',
  costsMore: 'Refused: it is no cheaper',
  dip: 'Refused: the ground dips or rises too far',
}

export const withCommas = (count: number): string => count.toLocaleString('en-US')

function formatNode({ recording }: Replay, node: number): string {
  const { x, y } = placeOfNode(recording, node)
  return [x, y].map((value) => Number(value.toPrecision(7))).join(', ')
}

export function describeNode(replay: Replay, { node, isClosed, g, h, parent }: NodeFacts): string[] {
  const cost = (value: number): string => value.toFixed(2)
  return [
    `${isClosed ? 'Closed' : 'Open'} ${replay.recording.tileSide ? 'portal' : 'node'} at ${formatNode(replay, node)}`,
    `g ${cost(g)} + h ${cost(h)} = f ${cost(g + h)}`,
    parent < 0 ? 'the start: no parent' : `parent at ${formatNode(replay, parent)}`,
  ]
}

/** A headline and a line of detail. */
export function describeStep(replay: Replay): [string, string] {
  const { recording, step, openCount, lines } = replay
  const searched = searchSteps(recording)
  const shortcut = currentShortcut(replay)
  if (shortcut)
    return [
      `Shortcut ${withCommas(step - searched)} of ${withCommas(recording.shortcuts.length)}`,
      VERDICTS[shortcut.verdict],
    ]
  const counts = `${withCommas(Math.min(step, searched))} closed · ${withCommas(openCount)} open`
  if (step < searched) return ['Searching', counts]
  if (recording.status === 'cut') return ['The search goes on; the recording ends here', counts]
  const found = `Found at graph cost ${formatNumber(factsOf(replay, recording.goal)?.g ?? 0)}`
  if (step < lastStep(recording)) return [found, counts]
  const points = lines.reduce((sum, line) => sum + line.points.length, 0)
  return [found, `${counts} · ${pathSoFar(replay).length} nodes → ${points} points`]
}
