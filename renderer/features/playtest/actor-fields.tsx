import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import type { Actor, CombatTraits } from '../../../shared/level/actor-types'
import { combatTraits, PLAYER_REACTIONS } from '../../../shared/level/actors'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import { NumberField } from '../../controls/number-field'
import { optionsOf, Select } from '../../controls/select'
import { Switch } from '../../controls/switch'
import { TextField } from '../../controls/text-field'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { agentOr } from '../../editor/view'
import { NameField, PlaceFields } from '../../panels/common-fields'
import { GoalFields } from './goal-fields'

const BY_TEAM = 'as its team does'
const TRAITS: { key: keyof CombatTraits; label: string; min: number; max?: number; step?: number }[] = [
  { key: 'health', label: 'Health', min: LIMITS.smallest },
  { key: 'damage', label: 'Damage', min: 0 },
  { key: 'range', label: 'Range', min: 0 },
  { key: 'cooldown', label: 'Cooldown (s)', min: 0, step: 0.1 },
  { key: 'sight', label: 'Sight', min: 0 },
  { key: 'fleeBelow', label: 'Flees below', min: 0, max: 1, step: 0.05 },
]

export function ActorFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const actor = useLevel((level) => level.actors.find((each) => each.id === id))
  const agents = useLevel((level) => level.agents)
  const agent = useLevel((level) => agentOr(level, actor?.agent))
  if (!actor) return null
  const set = <Key extends keyof Actor>(key: Key, value: Actor[Key]): boolean =>
    edit(editor, 'Change actor', (draft) => setOptional(withId(draft.actors, id), key, value))
  const setPlayer = (isPlayer: boolean): boolean =>
    edit(editor, 'Change player', (draft) => {
      for (const each of draft.actors) setOptional(each, 'player', (isPlayer && each.id === id) || undefined)
    })
  const defaults = combatTraits({}, agent)
  return (
    <>
      <NameField item={{ kind: 'actors', id }} />
      <Select label="Agent" value={agent.id} options={optionsOf(agents)} onChange={(chosen) => set('agent', chosen)} />
      <TextField
        label="Team"
        value={actor.team ?? ''}
        placeholder="none"
        onChange={(team) => set('team', team.trim() || undefined)}
      />
      <Switch label="Is the player" isSelected={actor.player ?? false} onChange={setPlayer} />
      <PlaceFields canTie label="Start" place={actor.at} onChange={(at) => set('at', at)} />
      <GoalFields actor={actor} agent={agent} onChange={(goal) => set('goal', goal)} />
      {!actor.player && (
        <Select
          label="Sees player"
          value={actor.onPlayer ?? BY_TEAM}
          options={optionsOf([BY_TEAM, ...PLAYER_REACTIONS])}
          onChange={(chosen) =>
            set(
              'onPlayer',
              PLAYER_REACTIONS.find((each) => each === chosen),
            )
          }
        />
      )}
      {TRAITS.map(({ key, ...field }) => (
        <NumberField
          key={key}
          {...field}
          value={actor[key]}
          placeholder={formatNumber(defaults[key])}
          onChange={(value) => set(key, value)}
          onClear={() => set(key, undefined)}
        />
      ))}
    </>
  )
}

export function PickupFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const pickup = useLevel((level) => level.pickups.find((each) => each.id === id))
  if (!pickup) return null
  const change = (fields: Partial<typeof pickup>): boolean =>
    edit(editor, 'Change pickup', (draft) => void Object.assign(withId(draft.pickups, id), fields))
  return (
    <>
      <NameField item={{ kind: 'pickups', id }} />
      <NumberField
        label="Heals"
        value={pickup.health}
        min={LIMITS.smallest}
        onChange={(health) => change({ health })}
      />
      <PlaceFields label="At" place={pickup.at} onChange={(at) => change({ at })} />
    </>
  )
}
