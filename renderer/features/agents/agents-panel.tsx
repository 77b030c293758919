import { Table2, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { nameOf } from '../../../shared/level/defaults'
import { renameAgent } from '../../../shared/level/edits/agents'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Agent, SmoothMode } from '../../../shared/level/types'
import { agentColour } from '../../../shared/picture/palette'
import { Button, IconButton } from '../../controls/button'
import { ItemList } from '../../controls/item-list'
import { Fields, PanelBar } from '../../controls/layout'
import { NumberField } from '../../controls/number-field'
import { Section } from '../../controls/section'
import { Select } from '../../controls/select'
import { Switch } from '../../controls/switch'
import { TextField } from '../../controls/text-field'
import { showPanel } from '../../editor/docks'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useChosenAgent, useEditor, useLevel } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { ColourButton } from '../../panels/colour-button'
import { AddAgent } from './add-agent'
import { deleteAgent } from './delete-agent'

const SMOOTHING: { id: SmoothMode; label: string }[] = [
  { id: 'any-angle', label: 'Any angle' },
  { id: 'taut', label: 'Pulled taut' },
  { id: 'skip', label: 'Skip nodes' },
  { id: 'off', label: 'Off' },
]

function setField<Key extends keyof Agent>(editor: Editor, agent: Agent, key: Key, value: Agent[Key]): void {
  edit(editor, 'Change agent', (draft) => setOptional(withId(draft.agents, agent.id), key, value))
}

function AgentFields({ agent }: { agent: Agent }): ReactNode {
  const editor = useEditor()
  const cellSize = useLevel((level) => level.cellSize)
  const nodeSpacing = useLevel((level) => level.nodeSpacing)
  type NumberKey =
    'radius' | 'speed' | 'maxSlope' | 'climbCost' | 'maxDip' | 'maxDepth' | 'arriveDistance' | 'height' | 'step'
  const ground = useLevel((level) => level.floors.find(({ sceneGround }) => sceneGround)?.sceneGround)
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
          label="Agent’s name"
          handle={agent.id}
          value={nameOf(agent)}
          onChange={(name) => edit(editor, 'Rename agent', (draft) => renameAgent(draft, agent.id, name.trim()))}
        />
        {number('radius', 'Radius', cellSize / 10)}
        {ground && number('height', 'Height', cellSize, formatNumber(ground.height))}
        {ground && number('step', 'Step height', cellSize / 2, formatNumber(ground.step))}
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
        <Button icon={Table2} onPress={() => showPanel('bottom', 'costs')}>
          Costs, speeds and forbidden areas
        </Button>
      </Fields>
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
  return (
    <>
      <PanelBar text="Who walks here">
        <AddAgent />
        <IconButton
          icon={Trash2}
          label="Delete agent"
          isDisabled={agents.length === 1}
          onPress={() => void deleteAgent(editor, agent.id)}
        />
      </PanelBar>
      <ItemList label="Agents" items={agents} chosen={agent.id} onChoose={(id) => setView(editor, { agent: id })}>
        {(each) => (
          <>
            <ColourButton
              name={nameOf(each)}
              colour={agentColour(each, agents.indexOf(each))}
              recolour={(hex) => (draft) => void (withId(draft.agents, each.id).color = hex)}
            />
            <span className="ellipsis grow">{nameOf(each)}</span>
            <span className="note">radius {formatNumber(each.radius)}</span>
          </>
        )}
      </ItemList>
      <AgentFields agent={agent} />
    </>
  )
}
