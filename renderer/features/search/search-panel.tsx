import { ScanSearch } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import type { SearchMethod } from '../../../shared/recording/recording'
import { factsOf, lastStep, nodeAtPlace, type Replay } from '../../../shared/recording/replay'
import { CommandButtons } from '../../commands/buttons'
import { Button } from '../../controls/button'
import { EmptyNote, FieldPair, Fields } from '../../controls/layout'
import { Legend } from '../../controls/legend'
import { optionsOf, Select } from '../../controls/select'
import { Slider } from '../../controls/slider'
import { chooseRoute } from '../../editor/choices'
import { useChosenFloor, useEditor, useEditorStore, useLevel, usePointer, useView } from '../../editor/hooks'
import { routeOr } from '../../editor/view'
import { SEARCH_COLOURS } from './colours'
import { ownMethodOf, scrubTo, startWatching, stopWatching, watchedStepOf, watchOf, type SearchSpeed } from './watch'
import { describeNode, describeStep, withCommas } from './wording'

const METHODS: { id: SearchMethod; label: string }[] = [
  { id: 'portals', label: 'Portals' },
  { id: 'astar', label: 'A*' },
  { id: 'dijkstra', label: 'Dijkstra' },
]
const SPEEDS: { id: SearchSpeed; label: string }[] = [
  { id: 'auto', label: 'Auto' },
  ...[1, 3, 10, 30, 100, 1000, 10_000, 100_000].map((id) => ({ id, label: `${id < 1000 ? id : `${id / 1000}k`}/s` })),
]
const { closed, open, current, goal, path, barrier, taken, refused } = SEARCH_COLOURS
const LEGEND = [
  { label: 'closed', colour: closed },
  { label: 'open', colour: open },
  { label: 'current', colour: current },
  { label: 'goal', colour: goal },
  { label: 'barrier', colour: barrier },
  { label: 'path so far', colour: path, shape: 'line' },
  { label: 'taken', colour: taken, shape: 'line' },
  { label: 'refused', colour: refused, shape: 'line' },
] as const

const PORTAL_LEGEND = [{ label: 'portal', colour: SEARCH_COLOURS.portal }, ...LEGEND]

function StepCount({ replay }: { replay: Replay }): ReactNode {
  const step = useEditorStore(watchedStepOf, (state) => state.step)
  return (
    <span className="transport-readout">
      {withCommas(step)} / {withCommas(lastStep(replay.recording))}
    </span>
  )
}

function Timeline({ replay }: { replay: Replay }): ReactNode {
  const editor = useEditor()
  const step = useEditorStore(watchedStepOf, (state) => state.step)
  const [headline, detail] = describeStep(replay)
  return (
    <>
      <Slider
        label="Step"
        hideLabel
        value={step}
        min={0}
        max={lastStep(replay.recording)}
        onChange={(step) => scrubTo(editor, step)}
      />
      <div role="group" aria-label="This step">
        <div>{headline}</div>
        <div className="note">{detail}</div>
      </div>
    </>
  )
}

function PointedNode({ replay }: { replay: Replay }): ReactNode {
  const point = usePointer((pointer) => pointer.input?.point)
  const floor = useChosenFloor().id
  useEditorStore(watchedStepOf, (state) => state.step)
  const facts = point && factsOf(replay, nodeAtPlace(replay.recording, { ...point, floor }))
  return (
    <p className="note" role="group" aria-label="Pointed node">
      {facts ? describeNode(replay, facts).join(' · ') : 'Point at a node for its g, h, f and parent.'}
    </p>
  )
}

export function SearchPanel(): ReactNode {
  const editor = useEditor()
  const { isOn, method, speed, shown, reason } = useStore(watchOf(editor))
  const routes = useLevel((level) => level.routes)
  const chosen = useView((view) => view.route)
  const route = useLevel((level) => routeOr(level, chosen))
  const ownMethod = useLevel((level) => route && ownMethodOf(level, route))
  if (!route || !ownMethod) {
    return (
      <EmptyNote>
        Drag a route with <kbd>T</kbd>, then watch here how it is found.
      </EmptyNote>
    )
  }
  return (
    <>
      {shown && (
        <div className="transport">
          <CommandButtons ids={['search.start', 'search.back', 'search.play', 'search.forward', 'search.end']} />
          <StepCount replay={shown.replay} />
        </div>
      )}
      <Fields>
        {shown && <Timeline replay={shown.replay} />}
        {shown && <Legend label="Legend" keys={shown.replay.recording.tileSide ? PORTAL_LEGEND : LEGEND} />}
        {reason && <p className="bad">There is no search to show: {reason}.</p>}
        <Select
          label="Route"
          value={route.id}
          options={optionsOf(routes)}
          onChange={(route) => chooseRoute(editor, route)}
        />
        <FieldPair>
          <Select
            label="Method"
            value={method ?? ownMethod}
            options={METHODS}
            onChange={(id) => watchOf(editor).setState({ method: id })}
          />
          <Select
            label="Speed"
            value={speed}
            options={SPEEDS}
            onChange={(id) => watchOf(editor).setState({ speed: id })}
          />
        </FieldPair>
        <Button
          variant={isOn ? 'plain' : 'primary'}
          icon={ScanSearch}
          onPress={isOn ? () => stopWatching(editor) : () => startWatching(editor)}
        >
          {isOn ? 'Stop watching' : 'Watch the search'}
        </Button>
        {shown && <PointedNode replay={shown.replay} />}
      </Fields>
    </>
  )
}
