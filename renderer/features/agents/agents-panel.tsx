import { Plus, Trash2 } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { addAgent, renameAgent } from '../../../shared/level/edits/agents'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Agent, SmoothMode } from '../../../shared/level/types'
import { IconButton } from '../../controls/button'
import { Checkbox } from '../../controls/checkbox'
import { ItemList } from '../../controls/item-list'
import { Fields, PanelBar } from '../../controls/layout'
import { NumberField } from '../../controls/number-field'
import { Section } from '../../controls/section'
import { Select } from '../../controls/select'
import { Switch } from '../../controls/switch'
import { startTyping, TextField } from '../../controls/text-field'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useChosenAgent, useEditor, useLevel } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { Swatch } from '../../panels/swatch'
import { deleteAgent } from './delete-agent'

const SMOOTHING: { id: SmoothMode; label: string }[] = [
  { id: 'any-angle', label: 'Searched at any angle' },
  { id: 'taut', label: 'Nodes, pulled taut' },
  { id: 'skip', label: 'Skip nodes' },
  { id: 'off', label: 'Off' },
]

function setField<Key extends keyof Agent>(editor: Editor, agent: Agent, key: Key, value: Agent[Key]): void {
  edit(editor, 'Change agent', (draft) => setOptional(withId(draft.agents, agent.id), key, value))
}

function AreaCosts({ agent }: { agent: Agent }): ReactNode {
  const editor = useEditor()
  const areas = useLevel((level) => level.areas)
  const setCost = (area: string, cost?: number): void => {
    const others = Object.entries(agent.costs).filter(([id]) => id !== area)
    setField(editor, agent, 'costs', cost === undefined ? Object.fromEntries(others) : { ...agent.costs, [area]: cost })
  }
  const forbid = (area: string, isForbidden: boolean): void =>
    setField(editor, agent, 'forbidden', [
      ...agent.forbidden.filter((id) => id !== area),
      ...(isForbidden ? [area] : []),
    ])
  return (
    <Section title="Costs">
      <div className="agent-cost note" aria-hidden>
        <span />
        <span>Area</span>
        <span>Own cost</span>
        <span>Forbidden</span>
      </div>
      {areas.map(({ id, cost }) => (
        <div key={id} className="agent-cost">
          <Swatch paint={id} />
          <span className="ellipsis">{id}</span>
          <NumberField
            label={`Own cost of ${id}`}
            hideLabel
            isDisabled={agent.forbidden.includes(id)}
            value={Object.hasOwn(agent.costs, id) ? agent.costs[id] : undefined}
            placeholder={String(cost)}
            min={LIMITS.smallest}
            step={0.1}
            onChange={(value) => setCost(id, value)}
            onClear={() => setCost(id)}
          />
          <Checkbox
            label={`Forbid ${id}`}
            hideLabel
            isSelected={agent.forbidden.includes(id)}
            onChange={(isOn) => forbid(id, isOn)}
          />
        </div>
      ))}
    </Section>
  )
}

function AgentFields({ agent }: { agent: Agent }): ReactNode {
  const editor = useEditor()
  const cellSize = useLevel((level) => level.cellSize)
  const nodeSpacing = useLevel((level) => level.nodeSpacing)
  type NumberKey = 'radius' | 'speed' | 'maxSlope' | 'climbCost' | 'maxDip' | 'maxDepth' | 'arriveDistance'
  const number = (key: NumberKey, label: string, step: number, unset?: string): ReactNode => (
    <NumberField
      label={label}
      value={agent[key]}
      min={key === 'speed' ? LIMITS.smallest : 0}
      max={key === 'maxSlope' ? 90 : undefined}
      step={step}
      placeholder={unset}
      onChange={(value) => setField(editor, agent, key, value)}
      onClear={unset ? () => setField(editor, agent, key, undefined) : undefined}
    />
  )
  return (
    <>
      <Fields>
        <TextField
          label="Name"
          handle={agent.id}
          value={agent.id}
          onChange={(name) => edit(editor, 'Rename agent', (draft) => renameAgent(draft, agent.id, name.trim()))}
        />
        {number('radius', 'Radius', cellSize / 10)}
        {number('speed', 'Speed', cellSize)}
        <Select
          label="Smoothing"
          value={agent.smooth}
          options={SMOOTHING}
          onChange={(mode) => setField(editor, agent, 'smooth', mode)}
        />
        {agent.radius > 0 && (
          <p className="note">
            Its centre keeps {formatNumber(agent.radius)} from walls: the shaded margin on the canvas.
          </p>
        )}
      </Fields>
      <AreaCosts agent={agent} />
      <Section title="Hills and water">
        {number('maxSlope', 'Max slope (°)', 1)}
        {number('climbCost', 'Climb cost', 0.5)}
        {number('maxDip', 'Max dip', cellSize / 10, formatNumber((cellSize * nodeSpacing) / 2))}
        {number('maxDepth', 'Wading depth', cellSize / 10, 'no limit')}
        <Switch
          label="Floats"
          isSelected={agent.floats ?? false}
          onChange={(isOn) => setField(editor, agent, 'floats', isOn || undefined)}
        />
      </Section>
      <Section title="Playtest">
        {number('arriveDistance', 'Arrives within', cellSize / 10, formatNumber(cellSize / 4))}
      </Section>
    </>
  )
}

export function AgentsPanel(): ReactNode {
  const editor = useEditor()
  const agents = useLevel((level) => level.agents)
  const agent = useChosenAgent()
  const widest = Math.max(...agents.map(({ radius }) => radius)) || 1
  const add = (): void => {
    if (!edit(editor, 'Add agent', (draft) => void addAgent(draft, agent))) return
    const [{ id }] = editor.level.agents.slice(-1)
    setView(editor, { agent: id })
    startTyping(id)
  }
  return (
    <>
      <PanelBar text="The chosen agent drives the view">
        <IconButton icon={Plus} label="Add agent" onPress={add} />
        <IconButton
          icon={Trash2}
          label="Delete agent"
          isDisabled={agents.length === 1}
          onPress={() => void deleteAgent(editor, agent.id)}
        />
      </PanelBar>
      <ItemList label="Agents" items={agents} chosen={agent.id} onChoose={(id) => setView(editor, { agent: id })}>
        {({ id, radius }) => (
          <>
            <span className="agent-dot" style={{ '--size': `${1 + (12 * radius) / widest}px` } as CSSProperties} />
            <span className="ellipsis grow">{id}</span>
            <span className="note">radius {formatNumber(radius)}</span>
          </>
        )}
      </ItemList>
      <AgentFields agent={agent} />
    </>
  )
}
