import { memo, useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { nameOf } from '../../../shared/level/defaults'
import type { NamedPlace } from '../../../shared/level/types'
import { EmptyNote, PanelBar } from '../../controls/layout'
import { optionsOf, Select } from '../../controls/select'
import { formatSeconds } from '../../editor/format'
import { useChosenAgent, useEditor, useEditorStore, useLevel } from '../../editor/hooks'
import { keepTimed, pairKey, pinnedRoute, pinPair, pointAtPair, timesOf, type PlacePair } from './times'

/** Each cell is a search. `navpaint times` takes more. */
const MOST_PLACES = 40
const ALL = { id: '', label: 'all places' }

interface CellProps {
  agent: string
  from: NamedPlace
  to: NamedPlace
  /** Undefined while it is being searched. */
  seconds: number | null | undefined
  /** Of the longest time in the table. */
  share: number
  isPinned: boolean
}

const TimeCell = memo(function TimeCell({ agent, from, to, seconds, share, isPinned }: CellProps): ReactNode {
  const editor = useEditor()
  if (from === to) return <td />
  const pair: PlacePair = [from.id, to.id]
  const words = seconds === undefined ? 'searching' : seconds === null ? 'no way' : formatSeconds(seconds)
  const [enter, leave] = [() => pointAtPair(editor, pair), () => pointAtPair(editor)]
  return (
    <td>
      <button
        className={`time${seconds === null ? ' no-way' : ''}${isPinned ? ' pinned' : ''}`}
        style={{ '--share': share } as CSSProperties}
        aria-label={`${nameOf(from)} to ${nameOf(to)}: ${words}${isPinned ? ', pinned' : ''}`}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
        onClick={() => seconds !== undefined && pinPair(editor, agent, pair, seconds)}
      >
        {seconds === undefined ? '…' : seconds === null ? '✕' : seconds.toFixed(seconds < 100 ? 1 : 0)}
      </button>
    </td>
  )
})

function TimesTable({ agent, places }: { agent: string; places: readonly NamedPlace[] }): ReactNode {
  const editor = useEditor()
  const ids = JSON.stringify(places.map(({ id }) => id))
  useEffect(() => keepTimed(editor, agent, JSON.parse(ids)), [editor, agent, ids])
  const answers = useEditorStore(timesOf, (times) => times.answers)
  // Which cells are pinned follows the routes.
  useLevel((level) => level.routes)
  const rows = places.map((from) => places.map((to) => answers.get(pairKey(agent, [from.id, to.id]))?.seconds))
  const longest = rows.flat().reduce<number>((most, seconds) => Math.max(most, seconds ?? 0), 1e-9)
  return (
    <table className="sheet times" aria-label="Travel times">
      <thead>
        <tr>
          <th className="note">from ↓ to →</th>
          {places.map((place) => (
            <th key={place.id} scope="col" className="note" title={nameOf(place)}>
              <span>
                <span className="ellipsis">{nameOf(place)}</span>
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((from, row) => (
          <tr key={from.id}>
            <th scope="row">
              <span>
                <span className="ellipsis">{nameOf(from)}</span>
              </span>
            </th>
            {places.map((to, column) => {
              const seconds = rows[row][column]
              const share = Math.round((20 * (seconds ?? 0)) / longest) / 20
              return (
                <TimeCell
                  key={to.id}
                  {...{ agent, from, to, seconds, share }}
                  isPinned={pinnedRoute(editor.level, agent, [from.id, to.id]) !== undefined}
                />
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function TimesPanel(): ReactNode {
  const all = useLevel((level) => level.places)
  const agent = useChosenAgent()
  const [wanted, setTag] = useState(ALL.id)
  const tags = [...new Set(all.flatMap((place) => place.tags ?? []))].sort()
  const tag = tags.includes(wanted) ? wanted : ALL.id
  const places = all.filter((place) => tag === ALL.id || place.tags?.includes(tag))
  if (all.length < 2)
    return (
      <EmptyNote>
        Press <kbd>N</kbd> and click two places or more, to see the seconds between them as you paint.
      </EmptyNote>
    )
  const more = places.length > MOST_PLACES ? ` These are the first ${MOST_PLACES} of ${places.length} places.` : ''
  return (
    <div className="sheet-panel">
      <PanelBar
        text={`Seconds for ${nameOf(agent)}.${more} Point at a time to see its route, and click to pin it as a test.`}
      >
        {tags.length > 0 && <Select label="Tag" value={tag} options={[ALL, ...optionsOf(tags)]} onChange={setTag} />}
      </PanelBar>
      <div className="sheet-scroll">
        <TimesTable agent={agent.id} places={places.slice(0, MOST_PLACES)} />
      </div>
    </div>
  )
}
