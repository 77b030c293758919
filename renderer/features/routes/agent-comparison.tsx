import { useEffect, type ReactNode } from 'react'
import { nameOf } from '../../../shared/level/defaults'
import type { SavedRoute } from '../../../shared/level/types'
import { Fields } from '../../controls/layout'
import { formatCost, formatNumber } from '../../editor/format'
import { useChosenAgent, useEditor, useEditorStore, useLevel } from '../../editor/hooks'
import { colourOfAgent } from '../../editor/view'
import { comparisonOf, keepCompared } from './comparison'
import { WhyNoRoute } from './verdict'

function AgentRow({ route, agent, name }: { route: string; agent: string; name: string }): ReactNode {
  const colour = useLevel((level) => colourOfAgent(level, agent))
  const editor = useEditor()
  useEffect(() => keepCompared(editor, route, agent), [editor, route, agent])
  const preview = useEditorStore(comparisonOf, (state) => state.previews.get(agent))
  return (
    <tr>
      <th scope="row">
        <span>
          <span className="line-key" style={{ background: colour }} />
          <span className="ellipsis">{name}</span>
        </span>
      </th>
      {preview ? (
        [preview.route.cost, preview.route.length, preview.route.seconds].map((value, column) => (
          <td key={column}>{column === 0 ? formatCost(value) : formatNumber(value)}</td>
        ))
      ) : (
        <td className="note" colSpan={3}>
          {preview === null ? <WhyNoRoute route={route} agent={agent} /> : 'searching…'}
        </td>
      )}
    </tr>
  )
}

/**
 * The chosen route as each agent would take it, or as the chosen agent would if the route is another's. The canvas
 * draws them for as long as this is shown.
 */
export function AgentComparison({ route }: { route: SavedRoute }): ReactNode {
  const agents = useLevel((level) => level.agents)
  const comparesAll = useEditorStore(comparisonOf, (comparison) => comparison.comparesAll)
  const chosen = useChosenAgent().id
  if (!comparesAll && chosen === (route.agent ?? agents[0].id)) return null
  return (
    <Fields>
      <table className="figures" aria-label={`${comparesAll ? 'All agents' : chosen} on this route`}>
        <thead>
          <tr>
            {['Agent', 'Cost', 'Length', 'Seconds'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {agents.map(
            (agent) =>
              (comparesAll || agent.id === chosen) && (
                <AgentRow key={agent.id} route={route.id} agent={agent.id} name={nameOf(agent)} />
              ),
          )}
        </tbody>
      </table>
    </Fields>
  )
}
