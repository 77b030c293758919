import type { ReactNode } from 'react'
import { nameOf } from '../../../shared/level/defaults'
import { agentColour } from '../../../shared/picture/palette'
import { useChosenAgent, useLevel, usePenalties } from '../../editor/hooks'
import { Dot, Swatch } from '../../panels/swatch'
import { AgentCells, AreaCells, WeightCell } from './cost-cells'

/** With more pairs of an area and an agent than this, only the chosen agent has columns. */
const MOST_PAIRS = 400

/** Every area and penalty, by every agent. */
export function CostTable(): ReactNode {
  const areas = useLevel((level) => level.areas)
  const all = useLevel((level) => level.agents)
  const chosen = useChosenAgent()
  const penalties = usePenalties()
  const agents = areas.length * all.length > MOST_PAIRS ? [chosen] : all
  return (
    <div className="sheet-panel">
      <div className="sheet-scroll">
        <table className="sheet cost-table" aria-label="Areas by agents">
          <thead>
            <tr>
              <th rowSpan={2} className="muted">
                Area
              </th>
              <th colSpan={4} scope="colgroup">
                <span>Everyone</span>
              </th>
              {agents.map((agent) => (
                <th key={agent.id} colSpan={3} scope="colgroup" className="first">
                  <span>
                    <Dot colour={agentColour(agent, all.indexOf(agent))} />
                    <span className="ellipsis">{nameOf(agent)}</span>
                  </span>
                </th>
              ))}
            </tr>
            <tr className="note">
              {['Cost', 'Speed', 'Depth', 'Any slope'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              {agents.flatMap(({ id }) =>
                ['Cost', 'Speed', 'Forbid'].map((heading, index) => (
                  <th key={`${id} ${heading}`} scope="col" className={index === 0 ? 'first' : undefined}>
                    {heading}
                  </th>
                )),
              )}
            </tr>
          </thead>
          <tbody>
            {areas.map((area) => (
              <tr key={area.id}>
                <th scope="row">
                  <span>
                    <Swatch paint={area.id} />
                    <span className="ellipsis">{nameOf(area)}</span>
                  </span>
                </th>
                <AreaCells area={area} />
                {agents.map((agent) => (
                  <AgentCells key={agent.id} area={area} agent={agent} />
                ))}
              </tr>
            ))}
            {penalties.map((penalty) => (
              <tr key={penalty.id}>
                <th scope="row">
                  <span>
                    <Dot colour={penalty.colour} isSoft />
                    <span className="ellipsis">{penalty.name}</span>
                  </span>
                </th>
                <td colSpan={4} />
                {agents.map((agent) => (
                  <WeightCell key={agent.id} penalty={penalty} agent={agent} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  )
}
