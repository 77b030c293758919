/** Brings the level's actors to life, and keeps them in step with its edits. */
import type { Actor, CombatTraits } from '../level/actor-types'
import { combatTraits } from '../level/actors'
import { toCells } from '../level/grid'
import type { Agent } from '../level/types'
import { buildOf, createBody, findFit } from '../movement/bodies'
import { stopJourney } from '../movement/seek'
import { spotOf, toSpot } from '../movement/spots'
import { agentOf, graphFor, openerOf, type World } from '../world/world'
import type { LiveActor, Playtest } from './types'

function traitsOf({ grid }: World, placed: Actor, agent: Agent): CombatTraits {
  const traits = combatTraits(placed, agent)
  return { ...traits, range: toCells(grid, traits.range), sight: toCells(grid, traits.sight) }
}

function spawn(world: World, placed: Actor): LiveActor {
  const home = toSpot(world, placed.at)
  const agent = agentOf(world, placed.agent)
  const traits = traitsOf(world, placed, agent)
  return {
    id: placed.id,
    // Not first: V8 would then give each actor a shape of its own, and a playtest would take six times as long.
    ...createBody(world, agent, home),
    placed,
    traits,
    home,
    state: 'idle',
    health: traits.health,
    arrived: false,
    action: undefined,
    lastEvent: undefined,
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

/** An actor that the edit changed starts again from its place; all others carry on. */
export function updateCast(playtest: Playtest): void {
  const { world, actorsById: before, random } = playtest
  const newcomers: { actor: LiveActor; turn: number }[] = []
  playtest.actors = world.level.actors.map((placed) => {
    const known = before.get(placed.id)
    if (known?.placed === placed) {
      const agent = agentOf(world, placed.agent)
      return known.agent === agent
        ? known
        : Object.assign(known, buildOf(world, agent), { traits: traitsOf(world, placed, agent) })
    }
    const actor = spawn(world, placed)
    newcomers.push({ actor, turn: random() })
    return actor
  })
  playtest.actorsById = new Map(playtest.actors.map((actor) => [actor.id, actor]))
  playtest.player = playtest.actors.find(({ placed }) => placed.player)
  const stays = (actor: LiveActor): boolean => playtest.actorsById.get(actor.id) === actor
  for (const actor of before.values()) if (!stays(actor)) stopJourney(actor)
  const queued = newcomers.sort((a, b) => a.turn - b.turn).map(({ actor }) => actor)
  playtest.bodies = [...(playtest.bodies as LiveActor[]).filter(stays), ...queued]
  for (const actor of playtest.actors) {
    if (actor.foe && !stays(actor.foe)) actor.foe = undefined
    if (actor.state === 'dead') continue
    graphFor(world, openerOf(world, actor.agent))
    findFit(playtest, actor)
    if (actor.movedAt < 0) actor.home = spotOf(actor)
  }
}
