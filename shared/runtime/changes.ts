/** What a game adds to a map and takes off again, and the snapshot that holds it. */
import { quote } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { connectivityOf } from '../graph/connectivity'
import { shapeRegion } from '../level/bounds'
import { checkWorldBudget } from '../level/budget'
import type { PenaltyShape } from '../level/shape-types'
import {
  expectFields,
  expectList,
  expectWhole,
  idOf,
  length,
  orElse,
  refuse,
  text,
  type Expect,
} from '../pathmap/expect'
import { expectSpans } from '../pathmap/read'
import { bakeWithoutGraphs } from '../pathmap/write'
import { coverOfShape, coverOfSpans } from '../surface/cover'
import { paintPenalty } from '../surface/fade'
import type { PenaltyField } from '../surface/surface'
import { planRoute } from '../world/plan'
import { coversOf } from '../world/shared-ground'
import { charged } from '../world/work-queue'
import { agentOf, floorIndexOf, repairWorld, setCovered, withDoors, type Obstacle, type World } from '../world/world'
import { options } from './arguments'
import { expectGameAgent } from './game-agent'
import { expectOutline } from './shapes'
import type { PathMap } from './types'

type Changing = Pick<
  PathMap,
  'addObstacle' | 'removeObstacle' | 'addPenalty' | 'removePenalty' | 'addAgent' | 'wouldBlock' | 'snapshot'
>

const UNNAMED_PENALTY = 'penalty'

interface AddedPenalty {
  floor: number
  id: string
  shape: PenaltyShape
}

const softFields = { amount: length, falloff: orElse(length, 0) }

/** What a snapshot holds besides a path map. */
function expectAdded(world: World): Expect<{
  handles: number
  obstacles: { handle: number; floor: number; spans: number[] }[]
  penalties: (AddedPenalty & { handle: number })[]
}> {
  const held = { handle: expectWhole(1, Number.MAX_SAFE_INTEGER), floor: expectWhole(0, world.surfaces.length - 1) }
  const shape: Expect<PenaltyShape> = (value, place) => ({
    ...expectOutline(value, place),
    ...expectFields(softFields)(value, place),
  })
  return expectFields({
    handles: expectWhole(0, Number.MAX_SAFE_INTEGER),
    obstacles: expectList(expectFields({ ...held, spans: expectSpans }), 0, LIMITS.cells),
    penalties: expectList(expectFields({ ...held, id: text, shape }), 0, LIMITS.cells),
  })
}

/** Lays an obstacle for the length of some work, and leaves no change behind for searches and crowds to follow. */
function withObstacle<Result>(world: World, obstacle: Obstacle, work: () => Result): Result {
  const before = [...world.graphs.values()].map((graph) => ({ ...graph, graph }))
  setCovered(world, obstacle, true)
  const result = work()
  setCovered(world, obstacle, false)
  for (const { graph, revision, gapRevision, links } of before) {
    if (graph.gapRevision !== gapRevision || graph.links !== links) continue
    graph.changes.length -= graph.revision - revision
    graph.revision = revision
    connectivityOf(graph)
  }
  return result
}

/** `saved` is the `added` of a snapshot. */
export function changingOf(world: World, agentIds: string[], saved: unknown): Changing {
  const obstacles = new Map<number, Obstacle>()
  const penalties = new Map<number, AddedPenalty>()
  const added = saved === undefined ? { handles: 0, obstacles: [], penalties: [] } : expectAdded(world)(saved, 'added')
  let { handles } = added

  function obstacleOf({ shape, floor }: Parameters<PathMap['addObstacle']>[0]): Obstacle {
    return { floor: floorIndexOf(world, floor), cover: coverOfShape(world.grid, expectOutline(shape, 'shape')) }
  }

  function layObstacle(handle: number, obstacle: Obstacle): number {
    charged(world, () => setCovered(world, obstacle, true))
    obstacles.set(handle, obstacle)
    return handle
  }

  /** The cells are summed anew, so that a penalty that has come off leaves no rounding behind. */
  function repaint({ floor, id, shape }: AddedPenalty): void {
    const surface = world.surfaces[floor]
    const region = shapeRegion(world.grid, shape, shape.falloff)
    const shapes = [...penalties.values()].flatMap((each) => (each.floor === floor && each.id === id ? each.shape : []))
    const field = surface.penalties.find((each) => each.isAdded && each.id === id) as PenaltyField
    charged(world, () => {
      paintPenalty(surface, field, shapes, region)
      repairWorld(world, floor, region, true)
    })
  }

  function layPenalty(handle: number, penalty: AddedPenalty): number {
    const { floor, id } = penalty
    const { penalties: fields, cells } = world.surfaces[floor]
    if (!fields.some((each) => each.isAdded && each.id === id)) {
      if (fields.length >= 2 * LIMITS.penalties)
        refuse('id', `a floor holds at most ${2 * LIMITS.penalties} kinds of penalty`)
      fields.push({ id, values: new Float32Array(cells.length), isAdded: true })
    }
    penalties.set(handle, penalty)
    repaint(penalty)
    return handle
  }

  for (const { handle, floor, spans } of added.obstacles)
    layObstacle(handle, { floor, cover: coverOfSpans(Int32Array.from(spans)) })
  for (const { handle, ...penalty } of added.penalties) layPenalty(handle, penalty)

  return {
    addObstacle(query) {
      const obstacle = obstacleOf(options(query))
      return layObstacle(++handles, obstacle)
    },
    removeObstacle(handle) {
      const obstacle = obstacles.get(handle)
      if (obstacle) charged(world, () => setCovered(world, obstacle, false))
      return obstacles.delete(handle)
    },
    addPenalty(query) {
      const { shape, floor, id = UNNAMED_PENALTY, amount, falloff = 0 } = options(query)
      const soft = {
        ...expectOutline(shape, 'shape'),
        amount: length(amount, 'amount'),
        falloff: length(falloff, 'falloff'),
      }
      const penalty = { floor: floorIndexOf(world, floor), id: idOf(id, 'id'), shape: soft }
      return layPenalty(++handles, penalty)
    },
    removePenalty(handle) {
      const penalty = penalties.get(handle)
      if (!penalties.delete(handle) || !penalty) return false
      repaint(penalty)
      return true
    },
    addAgent(fields) {
      const like = agentOf(world, options(fields).like)
      const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
      const byId = (key: 'costs' | 'speeds' | 'penalties'): object => ({ [key]: { ...like[key], ...fields[key] } })
      const merged = { ...like, ...given, id: fields.id, ...byId('costs'), ...byId('speeds'), ...byId('penalties') }
      const agent = expectGameAgent(world.areas)(merged, 'agent')
      if (agentIds.includes(agent.id)) refuse('id', `there is already an agent ${quote(agent.id)}`)
      if (agentIds.length >= LIMITS.agents) refuse('id', `a map holds at most ${LIMITS.agents} agents`)
      const agents = [...world.agents, agent]
      checkWorldBudget(
        world.grid,
        agents,
        world.surfaces.reduce((sum, { cells }) => sum + cells.length, 0),
      )
      const joined = (ids: readonly string[] | undefined): string[] | undefined =>
        ids && (ids.includes(like.id) ? [...ids, agent.id] : [...ids])
      world.agents = agents
      world.links = world.links.map((link) => ({ ...link, agents: joined(link.agents) }))
      for (const { cover } of world.doors.flatMap(({ floor, cover }) => coversOf(world.surfaces, floor, cover)))
        cover.openedBy = joined(cover.openedBy)
      agentIds.push(agent.id)
    },
    wouldBlock(query) {
      const obstacle = obstacleOf(options(query))
      return withDoors(world, query.doors, () => {
        const before = planRoute(world, query)
        return withObstacle(world, obstacle, () => {
          const after = planRoute(world, query)
          const isCovered = (end: 'from' | 'to'): boolean =>
            after[end].fit === 'blocked' && before[end].fit !== 'blocked'
          return after.status !== 'found' || isCovered('from') || isCovered('to')
        })
      })
    },
    snapshot() {
      const file = bakeWithoutGraphs(world)
      const held = {
        handles,
        obstacles: [...obstacles].map(([handle, { floor, cover }]) => ({ handle, floor, spans: [...cover.spans] })),
        penalties: [...penalties].map(([handle, penalty]) => ({ handle, ...penalty })),
      }
      return { ...file, version: 2, uses: [...file.uses, 'snapshot'], added: JSON.parse(JSON.stringify(held)) }
    },
  }
}
