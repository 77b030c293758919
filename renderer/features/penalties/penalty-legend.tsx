import { Fragment, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { nameOf, penaltyWeight } from '../../../shared/level/defaults'
import { washAlpha } from '../../../shared/picture/penalties'
import { formatNumber } from '../../editor/format'
import { useChosenAgent, useLevel, usePenalties, useView } from '../../editor/hooks'
import { floorOr } from '../../editor/view'
import { isOn, PENALTIES } from '../../editor/view-state'

const STEPS = [0, 1, 3, 10]

/** What the wash means: the cost that each penalty on this floor adds for the chosen agent. */
export function PenaltyLegend(): ReactNode {
  const agent = useChosenAgent()
  const floor = useView((view) => view.floor)
  const isShown = useView((view) => isOn(view, PENALTIES))
  const painted = useLevel(
    useShallow((level) =>
      (floorOr(level, floor).penalties ?? []).flatMap(({ id, shapes }) => (shapes.length > 0 ? id : [])),
    ),
  )
  const penalties = usePenalties().filter(({ id }) => painted.includes(id))
  if (!isShown || penalties.length === 0) return null
  return (
    <div className="penalty-legend" role="group" aria-label={`Cost that penalties add for ${nameOf(agent)}`}>
      {penalties.map(({ id, name, colour }) => {
        const weight = penaltyWeight(agent, id)
        const stops = STEPS.map((step) => `${colour}${washAlpha(step).toString(16).padStart(2, '0')}`)
        return (
          <Fragment key={id}>
            <span className="ellipsis">
              {name}
              {weight !== 1 && <span className="muted"> × {formatNumber(weight)}</span>}
            </span>
            <span
              className="penalty-ramp"
              style={{ background: `linear-gradient(90deg, ${stops.join()}), var(--border-strong)` }}
            >
              {STEPS.map((step) => (
                <span key={step}>
                  {step > 0 && '+'}
                  {step}
                </span>
              ))}
            </span>
          </Fragment>
        )
      })}
    </div>
  )
}
