import type { ReactNode } from 'react'
import { nameOf } from '../../../shared/level/defaults'
import { areaColour } from '../../../shared/picture/palette'
import { INK } from '../../canvas/pen'
import { Section } from '../../controls/section'
import { formatCost, formatNumber } from '../../editor/format'
import { useLevel, useResults } from '../../editor/hooks'
import { Swatch } from '../../panels/swatch'

/** An area with less of the cost than this is only a shaved corner, and gets no row. */
const LEAST_SHARE = 0.002

export function CostBreakdown({ route }: { route: string }): ReactNode {
  const preview = useResults((results) => results.previews.get(route))
  const areas = useLevel((level) => level.areas)
  const colours = new Map(areas.map((area, index) => [area.id, areaColour(area, index)]))
  if (!preview || preview.route.status === 'unreachable') return null
  const { costByArea, linkCost, penaltyCost } = preview
  const total = preview.route.cost
  const linkLength = preview.route.length - costByArea.reduce((sum, { length }) => sum + length, 0)
  const figures = (cost: number, length?: number): ReactNode => (
    <>
      <td>{length !== undefined && formatNumber(length)}</td>
      <td>{formatCost(cost)}</td>
      <td>{total > 0 ? Math.round((100 * cost) / total) : 0}%</td>
    </>
  )
  return (
    <Section title="Cost by area">
      <div className="share-bar" aria-hidden>
        {costByArea.map(({ area, cost }) => (
          <span key={area} style={{ flex: (100 * cost) / total, background: colours.get(area) }} />
        ))}
        {penaltyCost > 0 && <span style={{ flex: (100 * penaltyCost) / total, background: 'var(--danger-fill)' }} />}
        {linkCost > 0 && <span style={{ flex: (100 * linkCost) / total, background: INK.link }} />}
      </div>
      <table className="figures" aria-label="Cost by area">
        <thead>
          <tr>
            {['Area', 'Length', 'Cost', 'Share'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {costByArea
            .filter(({ cost }) => cost >= LEAST_SHARE * total)
            .map(({ area, cost, length }) => (
              <tr key={area}>
                <th scope="row">
                  <span>
                    <Swatch paint={area} />
                    <span className="ellipsis">{nameOf(areas.find(({ id }) => id === area) ?? { id: area })}</span>
                  </span>
                </th>
                {figures(cost, length)}
              </tr>
            ))}
          {penaltyCost > 0 && (
            <tr>
              <th scope="row">Penalties</th>
              {figures(penaltyCost)}
            </tr>
          )}
          {preview.route.points.some(({ link }) => link !== undefined) && (
            <tr>
              <th scope="row">Links</th>
              {figures(linkCost, linkLength)}
            </tr>
          )}
        </tbody>
      </table>
    </Section>
  )
}
