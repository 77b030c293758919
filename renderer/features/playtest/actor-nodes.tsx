/** The level's actors with their goals, as the designer placed them. */
import { memo, useMemo, type ReactNode } from 'react'
import { Circle, Group, Line } from 'react-konva'
import type { Actor, Goal } from '../../../shared/level/actor-types'
import { goalReach, placesOf } from '../../../shared/level/actors'
import { boxAround } from '../../../shared/level/edits/hit'
import type { NodeView } from '../../canvas/node-view'
import { CASED, CasedLine, linePoints, Pin, PLAIN, Ring } from '../../canvas/nodes'
import { FAINT, INK } from '../../canvas/pen'
import { useDocument, useEditorStore, useLevel } from '../../editor/hooks'
import { agentOr } from '../../editor/view'
import { selectTool } from '../../tools/select'
import { actorTool } from './actor-tools'
import { bodyRadius, rimWidth } from './bodies'
import { actorMarkers } from './cast-markers'
import { actorColours } from './colours'
import { playOf } from './play'

/** With more actors than this, only the selected show their goals. */
const MOST_GOALS = 60
const DASH = [4, 6]

interface ActorProps {
  view: NodeView
  actor: Actor
  colour: string
  isSelected: boolean
}

/** Only a selected actor's goal can be taken hold of. */
function GoalNodes({ view, actor, goal, colour, isSelected }: ActorProps & { goal: Goal }): ReactNode {
  const agent = useLevel((level) => agentOr(level, actor.agent))
  const leader = useLevel(({ actors }) =>
    goal.type === 'follow'
      ? actors.find(({ id, player }) => (goal.target === undefined ? player : id === goal.target))
      : undefined,
  )
  const places = placesOf(actor)
  if (!places.some(view.isHere)) return null
  const ends = goal.type === 'patrol' ? goal.points.slice(0, goal.points.length > 2 ? 1 : 0) : leader ? [leader.at] : []
  const points = [...places, ...ends]
  const thin = { ...PLAIN, stroke: colour, strokeWidth: isSelected ? 1.5 : 1, dash: isSelected ? DASH : undefined }
  return (
    <Group opacity={isSelected ? 1 : 0.6}>
      {isSelected ? (
        <CasedLine view={view} points={points} colour={colour} width={1.5} dash={DASH} />
      ) : (
        <Line {...thin} points={linePoints(view, points)} />
      )}
      {(goal.type === 'wander' || goal.type === 'guard') && (
        <Circle {...thin} {...view.toLayer(places[places.length - 1])} radius={goalReach(goal, agent) * view.scale} />
      )}
      {actorMarkers(actor, 0)
        .slice(1)
        .map(({ grip, ...marker }, index) => {
          const isHere = view.isHere(marker.at)
          return (
            view.isInView(marker.at) && (
              <Pin key={index} view={view} {...marker} grip={isSelected && isHere ? grip : undefined}>
                <Circle {...CASED} radius={4} {...(isHere ? { fill: colour } : { fill: INK.plate, stroke: colour })} />
              </Pin>
            )
          )
        })}
    </Group>
  )
}

/** Discs, one on another: without a GPU, filling a circle is much quicker than stroking it. */
const BodyNode = memo(function BodyNode(props: ActorProps & { size: number; opacity: number }): ReactNode {
  const { view, actor, colour, isSelected, size, opacity } = props
  return (
    <Pin view={view} {...actorMarkers(actor, size)[0]}>
      {isSelected && <Ring radius={size + 4} colour={INK.selected} width={1.5} />}
      <Circle {...PLAIN} opacity={opacity} radius={size + 1} fill={INK.casing} />
      <Circle {...PLAIN} opacity={opacity} radius={size} fill={INK.route} />
      <Circle {...PLAIN} opacity={opacity} radius={size - rimWidth(size)} fill={colour} />
    </Pin>
  )
})

export function ActorNodes({ view }: { view: NodeView }): ReactNode {
  const all = useLevel((level) => level.actors)
  const actors = all.filter(({ id }) => view.isShown({ kind: 'actors', id }))
  const agents = useLevel((level) => level.agents)
  const cellSize = useLevel((level) => level.cellSize)
  const selection = useDocument((state) => state.selection)
  const isPlaying = useEditorStore(playOf, ({ playtest }) => playtest !== undefined)
  const colourOf = useMemo(() => actorColours(all), [all])
  const selected = new Set(selection.flatMap((item) => (item.kind === 'actors' ? item.id : [])))
  const isPlacing = view.tool === actorTool
  const showsAllGoals = isPlacing && !isPlaying && actors.length <= MOST_GOALS
  const goals = actors.flatMap((actor) => {
    const isSelected = selected.has(actor.id)
    if (!actor.goal || !(isSelected || showsAllGoals)) return []
    const colour = isSelected ? INK.selected : colourOf(actor)
    return <GoalNodes key={actor.id} {...{ view, actor, colour, isSelected }} goal={actor.goal} />
  })
  const bodies = actors.flatMap((actor) => {
    const isSelected = selected.has(actor.id)
    const { radius } = agents.find(({ id }) => id === actor.agent) ?? agents[0]
    const isShown = !isPlaying || isSelected || isPlacing || view.tool === selectTool
    if (!isShown || !view.isHere(actor.at) || !view.isInView(boxAround(actor.at, radius))) return []
    const size = bodyRadius(view.scale, cellSize, radius, actor.player)
    return (
      <BodyNode
        key={actor.id}
        {...{ view, actor, size, isSelected }}
        colour={colourOf(actor)}
        opacity={isPlaying ? FAINT : 1}
      />
    )
  })
  return (
    <>
      {goals}
      {bodies}
    </>
  )
}
