/** The cells of one row of the table. An empty field shows in italics what holds instead. */
import { memo, type ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { agentCost, mayEnter, nameOf, valueFor } from '../../../shared/level/defaults'
import { setEntry, setOptional, withId, withKeyReplaced } from '../../../shared/level/edits/ids'
import type { Agent, Area, Named } from '../../../shared/level/types'
import { Checkbox } from '../../controls/checkbox'
import { NumberField } from '../../controls/number-field'
import { edit } from '../../editor/history'
import { useEditor } from '../../editor/hooks'

const FACTOR = { hideLabel: true, min: LIMITS.smallest, step: 0.1 }

const shortSpeed = (speed: number): string => String(Number(speed.toPrecision(2)))

export const AreaCells = memo(function AreaCells({ area }: { area: Area }): ReactNode {
  const editor = useEditor()
  const name = nameOf(area)
  const set = <Key extends keyof Area>(key: Key, value?: Area[Key]): boolean =>
    edit(editor, 'Change area', (draft) => setOptional(withId(draft.areas, area.id), key, value as Area[Key]))
  return (
    <>
      <td>
        <NumberField
          {...FACTOR}
          label={`Usual cost of ${name}`}
          value={area.cost}
          onChange={(cost) => set('cost', cost)}
        />
      </td>
      <td>
        <NumberField
          {...FACTOR}
          label={`Usual speed in ${name}`}
          value={area.speed}
          placeholder={shortSpeed(1 / area.cost)}
          onChange={(speed) => set('speed', speed)}
          onClear={() => set('speed')}
        />
      </td>
      <td>
        <NumberField
          hideLabel
          min={0}
          step={0.1}
          label={`Depth of ${name}`}
          value={area.depth}
          placeholder="0"
          onChange={(depth) => set('depth', depth)}
          onClear={() => set('depth')}
        />
      </td>
      <td>
        <Checkbox
          hideLabel
          label={`Any slope in ${name}`}
          isSelected={area.anySlope ?? false}
          onChange={(isOn) => set('anySlope', isOn || undefined)}
        />
      </td>
    </>
  )
})

export const AgentCells = memo(function AgentCells({ area, agent }: { area: Area; agent: Agent }): ReactNode {
  const editor = useEditor()
  const { id } = area
  const names = `${nameOf(area)} for ${nameOf(agent)}`
  const change = (apply: (held: Agent) => unknown): boolean =>
    edit(editor, 'Change agent', (draft) => void apply(withId(draft.agents, agent.id)))
  const setCost = (cost?: number): boolean =>
    change(
      (held) => (held.costs = cost === undefined ? withKeyReplaced(agent.costs, id) : { ...agent.costs, [id]: cost }),
    )
  const setSpeed = (speed?: number): boolean => change((held) => setEntry(held, 'speeds', id, speed))
  const forbid = (isOn: boolean): boolean =>
    change((held) => (held.forbidden = [...agent.forbidden.filter((each) => each !== id), ...(isOn ? [id] : [])]))
  const isForbidden = agent.forbidden.includes(id)
  return (
    <>
      {mayEnter(agent, area) ? (
        <>
          <td className="first">
            <NumberField
              {...FACTOR}
              label={`Cost of ${names}`}
              value={valueFor(id, agent.costs)}
              placeholder={String(area.cost)}
              onChange={setCost}
              onClear={setCost}
            />
          </td>
          <td>
            <NumberField
              {...FACTOR}
              label={`Speed in ${names}`}
              value={valueFor(id, agent.speeds)}
              placeholder={shortSpeed(area.speed ?? 1 / agentCost(agent, area))}
              onChange={setSpeed}
              onClear={setSpeed}
            />
          </td>
        </>
      ) : (
        <td className="first note" colSpan={2}>
          {isForbidden ? 'forbidden' : 'too deep'}
        </td>
      )}
      <td>
        <Checkbox hideLabel label={`Forbid ${names}`} isSelected={isForbidden} onChange={forbid} />
      </td>
    </>
  )
})

export function WeightCell({ penalty, agent }: { penalty: Named; agent: Agent }): ReactNode {
  const editor = useEditor()
  const set = (weight?: number): boolean =>
    edit(editor, 'Change agent', (draft) => setEntry(withId(draft.agents, agent.id), 'penalties', penalty.id, weight))
  return (
    <>
      <td className="first">
        <NumberField
          hideLabel
          min={0}
          step={0.5}
          label={`Weight of ${nameOf(penalty)} for ${nameOf(agent)}`}
          value={valueFor(penalty.id, agent.penalties)}
          placeholder="1"
          onChange={set}
          onClear={set}
        />
      </td>
      <td className="note weight" colSpan={2}>
        weight
      </td>
    </>
  )
}
