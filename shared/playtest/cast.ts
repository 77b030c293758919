/** Brings the level's actors to life, and keeps them in step with its edits. */
import type { Actor } from '../level/actor-types'
import { combatTraits } from '../level/actors'
import { toCells } from '../level/grid'
import { fits } from '../surface/trace'
import { closestPoint } from '../world/closest-point'
import { agentOf, graphOf, walkerOf, type World } from '../world/world'
import { logOnce } from './events'
import { stopJourney } from './seek'
import { spotOf, toSpot } from './spots'
import { STEPS_PER_SECOND, type LiveActor, type Playtest } from './types'

const ARRIVE_CELLS = 0.25

type Build = Pick<LiveActor, 'agent' | 'radius' | 'pace' | 'arriveDistance' | 'traits'>

function buildOf(world: World, placed: Actor): Build {
  const { grid } = world
  const agent = agentOf(world, placed.agent)
  const traits = combatTraits(placed, agent)
  return {
    agent,
    radius: toCells(grid, agent.radius),
    pace: agent.speed / grid.cellSize / STEPS_PER_SECOND,
    arriveDistance: agent.arriveDistance === undefined ? ARRIVE_CELLS : toCells(grid, agent.arriveDistance),
    traits: { ...traits, range: toCells(grid, traits.range), sight: toCells(grid, traits.sight) },
  }
}

function spawn(world: World, placed: Actor): LiveActor {
  const home = toSpot(world, placed.at)
  const { agent, radius, pace, arriveDistance, traits } = buildOf(world, placed)
  const { x, y, floor } = home
  return {
    id: placed.id,
    x,
    y,
    floor,
    placed,
    agent,
    radius,
    pace,
    arriveDistance,
    traits,
    home,
    canStand: true,
    state: 'idle',
    health: traits.health,
    arrived: false,
    journey: undefined,
    action: undefined,
    lastEvent: undefined,
    desired: { x: 1, y: 0, distance: 0, landing: undefined },
    movedAt: -1,
    claim: { x, y },
    crowded: false,
    anchor: { x, y },
    heldSteps: 0,
    stalls: 0,
    stepsBack: 0,
    layBy: undefined,
    sentTo: undefined,
    stroll: undefined,
    patrolPoint: 0,
    restUntil: 0,
    leftPost: false,
    foe: undefined,
    lead: home,
    leadUntil: 0,
    waryUntil: 0,
    refuge: undefined,
    victim: undefined,
    struckAt: -Infinity,
    hitAt: -Infinity,
    calledAt: -Infinity,
    noticedPlayer: false,
    errand: undefined,
    triedSwitches: undefined,
  }
}

/** An actor that was placed in a wall, or has had one painted over it, goes to the closest point where it fits. */
function findFit(playtest: Playtest, actor: LiveActor): void {
  const { world } = playtest
  const { x, y, floor, agent } = actor
  actor.canStand = fits(walkerOf(world, agent.id, floor), x, y)
  const point = !actor.canStand && closestPoint(graphOf(world, agent.id).floors[floor], { x, y })
  if (!point) return
  actor.x = point.x
  actor.y = point.y
  actor.canStand = true
  if (actor.movedAt < 0) actor.home = spotOf(actor)
  logOnce(playtest, actor, 'displaced')
}

/** An actor that the edit changed starts again from its place; all others carry on. */
export function updateCast(playtest: Playtest): void {
  const { world, actorsById: before, random } = playtest
  const newcomers: { actor: LiveActor; turn: number }[] = []
  playtest.actors = world.level.actors.map((placed) => {
    const known = before.get(placed.id)
    if (known?.placed === placed) {
      return known.agent === agentOf(world, placed.agent) ? known : Object.assign(known, buildOf(world, placed))
    }
    const actor = spawn(world, placed)
    newcomers.push({ actor, turn: random() })
    return actor
  })
  playtest.actorsById = new Map(playtest.actors.map((actor) => [actor.id, actor]))
  playtest.player = playtest.actors.find(({ placed }) => placed.player)
  const stays = (actor: LiveActor): boolean => playtest.actorsById.get(actor.id) === actor
  for (const actor of before.values()) if (!stays(actor)) stopJourney(playtest, actor)
  const queued = newcomers.sort((a, b) => a.turn - b.turn).map(({ actor }) => actor)
  playtest.precedence = [...playtest.precedence.filter(stays), ...queued]
  for (const actor of playtest.actors) {
    if (actor.foe && !stays(actor.foe)) actor.foe = undefined
    if (actor.state !== 'dead') findFit(playtest, actor)
  }
}
