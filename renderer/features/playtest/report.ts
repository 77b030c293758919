/** What the panel and the heat map show of a playtest. It changes a few times a second, and outlasts the run. */
import type { Grid } from '../../../shared/level/grid'
import { STEPS_PER_SECOND } from '../../../shared/movement/types'
import type { Traffic } from '../../../shared/playtest/traffic'
import type { ActorState, Playtest, PlaytestEvent } from '../../../shared/playtest/types'
import { editorStore, type Editor } from '../../editor/editor'

const MOST_LOG_LINES = 200

export interface LogLine extends PlaytestEvent {
  number: number
}

interface Report {
  seconds: number
  counts: Partial<Record<ActorState, number>>
  /** The latest first. */
  log: readonly LogLine[]
  heat?: { traffic: Traffic; grid: Grid; floors: string[] }
}

const BLANK: Report = { seconds: 0, counts: {}, log: [] }

export const reportOf = editorStore(BLANK)

export function clearReport(editor: Editor): void {
  reportOf(editor).setState(BLANK, true)
}

export function reportOn(editor: Editor, { step, actors, events, traffic, world }: Playtest): void {
  const counts: Report['counts'] = {}
  for (const { state } of actors) counts[state] = (counts[state] ?? 0) + 1
  const { log } = reportOf(editor).getState()
  const news = events.splice(0).map((event, index) => ({ ...event, number: (log.at(0)?.number ?? 0) + index + 1 }))
  reportOf(editor).setState({
    seconds: step / STEPS_PER_SECOND,
    counts,
    log: news.length === 0 ? log : news.reverse().concat(log).slice(0, MOST_LOG_LINES),
    heat: { traffic, grid: world.grid, floors: world.surfaces.map(({ id }) => id) },
  })
}
