import { memo, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { ActorState } from '../../../shared/playtest/types'
import { CommandButtons } from '../../commands/buttons'
import { EmptyNote, FieldPair, Fields } from '../../controls/layout'
import { Legend } from '../../controls/legend'
import { NumberField } from '../../controls/number-field'
import { Select } from '../../controls/select'
import { Switch } from '../../controls/switch'
import { useEditor, useEditorStore, useLevel } from '../../editor/hooks'
import { jumpTo } from '../../editor/viewport'
import { STATE_COLOURS } from './colours'
import { playOf } from './play'
import { reportOf, type LogLine } from './report'
import { TRAFFIC_COLOURS } from './traffic-overlay'
import './playtest.css'

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8].map((id) => ({ id, label: `${id}×` }))
const { walked, walkedMost, waited, waitedMost } = TRAFFIC_COLOURS
const TRAFFIC_LEGEND = [
  { label: 'walked', colour: `linear-gradient(90deg, ${walked}, ${walkedMost})` },
  { label: 'waited', colour: `linear-gradient(90deg, ${waited}, ${waitedMost})` },
]

function Clock(): ReactNode {
  const seconds = useEditorStore(reportOf, (report) => report.seconds)
  return (
    <span className="transport-readout" role="timer" aria-label="Game time">
      {seconds.toFixed(2)} s
    </span>
  )
}

function States(): ReactNode {
  const counts = useEditorStore(reportOf, (report) => report.counts)
  const states = (Object.keys(STATE_COLOURS) as ActorState[]).filter((state) => counts[state])
  const keys = states.map((state) => ({
    label: `${counts[state]} ${state}`,
    colour: STATE_COLOURS[state],
    shape: 'ring' as const,
  }))
  return <Legend label="States" keys={keys} />
}

const Line = memo(function Line({ line }: { line: LogLine }): ReactNode {
  const editor = useEditor()
  return (
    <li>
      <button type="button" className={`log-line ${line.type}`} onClick={() => jumpTo(editor, line.at)}>
        <span className="muted">{line.time.toFixed(1)}</span>
        <span>{line.text}</span>
      </button>
    </li>
  )
})

function EventLog(): ReactNode {
  const log = useEditorStore(reportOf, (report) => report.log)
  const hasActors = useLevel((level) => level.actors.length > 0)
  const isRunning = useEditorStore(playOf, (play) => play.playtest !== undefined)
  if (log.length > 0) {
    return (
      <ol className="event-log" aria-label="Events">
        {log.map((line) => (
          <Line key={line.number} line={line} />
        ))}
      </ol>
    )
  }
  if (isRunning) return <EmptyNote>Nothing has happened yet.</EmptyNote>
  return (
    <EmptyNote>
      {hasActors ? (
        'Play'
      ) : (
        <>
          Place actors with <kbd>A</kbd>, play
        </>
      )}{' '}
      with <kbd>F5</kbd>, and keep painting while they move.
    </EmptyNote>
  )
}

export function PlaytestPanel(): ReactNode {
  const editor = useEditor()
  const { playtest, speed, seed, showTraffic } = useStore(playOf(editor))
  return (
    <div className="playtest-panel">
      <div className="transport">
        <CommandButtons ids={['play.toggle', 'play.step', 'play.stop']} />
        <Clock />
      </div>
      <Fields>
        <FieldPair>
          <Select
            label="Speed"
            value={speed}
            options={SPEEDS}
            onChange={(id) => playOf(editor).setState({ speed: id })}
          />
          <NumberField
            label="Seed"
            value={seed}
            isDisabled={playtest !== undefined}
            onChange={(typed) => playOf(editor).setState({ seed: Math.round(typed) })}
          />
        </FieldPair>
        <div className="traffic-row">
          <Switch
            label="Traffic"
            isSelected={showTraffic}
            onChange={(isOn) => playOf(editor).setState({ showTraffic: isOn })}
          />
          {showTraffic && <Legend label="Traffic colours" keys={TRAFFIC_LEGEND} />}
        </div>
        {playtest && <States />}
      </Fields>
      <EventLog />
    </div>
  )
}
