import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Actor, Goal } from '../../../shared/level/actor-types'
import { GOAL_TYPES, goalReach, placesOf } from '../../../shared/level/actors'
import type { Agent } from '../../../shared/level/types'
import { Button } from '../../controls/button'
import { NumberField } from '../../controls/number-field'
import { optionsOf, Select } from '../../controls/select'
import { formatNumber } from '../../editor/format'
import { useLevel } from '../../editor/hooks'
import { PlaceFields } from '../../panels/common-fields'

interface GoalProps {
  actor: Actor
  agent: Agent
  onChange: (goal: Goal | undefined) => void
}

const NONE = 'none'

/** It keeps the place that the last goal had, or else takes one a second's walk away. */
function startingGoal(type: Goal['type'], actor: Actor, agent: Agent): Goal {
  const [at, to = { x: at.x + agent.speed, y: at.y, floor: at.floor }] = placesOf(actor)
  if (type === 'seek') return { type, to }
  return type === 'patrol' ? { type, points: [to, at] } : { type }
}

function Details({ actor, agent, goal, onChange }: GoalProps & { goal: Goal }): ReactNode {
  const actors = useLevel((level) => level.actors)
  if (goal.type === 'seek')
    return <PlaceFields canTie label="To" place={goal.to} onChange={(to) => onChange({ ...goal, to })} />
  if (goal.type === 'patrol') {
    const { points } = goal
    return (
      <>
        {points.map((point, index) => (
          <PlaceFields
            canTie
            key={index}
            label={`Point ${index + 1}`}
            place={point}
            onChange={(place) => onChange({ ...goal, points: points.with(index, place) })}
          />
        ))}
        <Button
          icon={X}
          isDisabled={points.length === 1}
          onPress={() => onChange({ ...goal, points: points.slice(0, -1) })}
        >
          Remove the last point
        </Button>
      </>
    )
  }
  const key = goal.type === 'follow' ? 'distance' : 'radius'
  const others = optionsOf(actors.filter(({ id }) => id !== actor.id))
  return (
    <>
      {goal.type === 'follow' && (
        <Select
          label="Follows"
          value={goal.target ?? ''}
          options={[{ id: '', label: 'the player' }, ...others]}
          onChange={(target) => onChange({ ...goal, target: target || undefined })}
        />
      )}
      {goal.type === 'guard' && (
        <PlaceFields canTie label="Post" place={goal.at ?? actor.at} onChange={(at) => onChange({ ...goal, at })} />
      )}
      <NumberField
        label={goal.type === 'follow' ? 'Distance' : 'Radius'}
        value={goal.type === 'follow' ? goal.distance : goal.radius}
        min={0}
        placeholder={formatNumber(goalReach({ type: goal.type }, agent))}
        onChange={(value) => onChange({ ...goal, [key]: value })}
        onClear={() => onChange({ ...goal, [key]: undefined })}
      />
    </>
  )
}

export function GoalFields(props: GoalProps): ReactNode {
  const { actor, agent, onChange } = props
  const choose = (chosen: string): void => {
    const type = GOAL_TYPES.find((each) => each === chosen)
    if (type !== actor.goal?.type) onChange(type && startingGoal(type, actor, agent))
  }
  return (
    <>
      <Select
        label="Goal"
        value={actor.goal?.type ?? NONE}
        options={optionsOf([NONE, ...GOAL_TYPES])}
        onChange={choose}
      />
      {actor.goal && <Details {...props} goal={actor.goal} />}
    </>
  )
}
