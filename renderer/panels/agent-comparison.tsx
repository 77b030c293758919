import { useEffect, type ReactNode } from 'react'
import type { SavedRoute } from '../../shared/level/types'
import { agentColour } from '../canvas/overlays/comparison'
import { WhyNoRoute } from '../checks/route-verdict'
import { followComparison, useComparison } from '../document/comparison'
import { formatCost, formatNumber } from '../document/format'
import { useView } from '../document/view'
import { useChosenAgent, useLevel } from './hooks'
import { Fields } from './parts'

function AgentRow({ route, agent, index }: { route: string; agent: string; index: number }): ReactNode {
  useEffect(() => followComparison(route, agent), [route, agent])
  const preview = useComparison((state) => state.previews.get(agent))
  return (
    <tr>
      <th scope="row">
        <span>
          <span className="line-key" style={{ background: agentColour(index) }} />
          <span className="ellipsis">{agent}</span>
        </span>
      </th>
      {preview ? (
        [preview.route.cost, preview.route.length, preview.travelTime].map((value, column) => (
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
  const comparesAll = useView((view) => view.compareAgents)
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
            ({ id }, index) =>
              (comparesAll || id === chosen) && <AgentRow key={id} route={route.id} agent={id} index={index} />,
          )}
        </tbody>
      </table>
    </Fields>
  )
}
