/** What the recorded cases seldom or never hold, answered by the JavaScript runtime. */
import { createLevel } from '../../../shared/level/create'
import { writePathMap } from '../../../shared/pathmap/write'
import { loadPathMap } from '../../../shared/runtime'
import { dice } from '../../../shared/testing/random-level'
import { terrainLevel } from '../../../shared/testing/terrain'
import { buildWorld } from '../../../shared/world/level-world'
import type { World } from '../../../shared/world/world'
import { take, type Step } from '../cases/steps'

type Case = { world: World; steps: Step[] }

const roll = dice(1)
/** In quarters, which an engine's vector holds exactly. */
const within = (side: number) => ({ x: roll.whole(1, 4 * side - 1) / 4, y: roll.whole(1, 4 * side - 1) / 4 })
const routes = (count: number, side: number, smooth: string): Step[] =>
  roll.some(count, count, () => ({ call: 'findPath', with: { from: within(side), to: [within(side)], smooth } }))

function curves(): Case {
  const points = () => roll.some(4, 4, () => Object.values(within(32)))
  const stroke = { type: 'stroke', width: 1, curved: true, points: points() }
  const polygon = { type: 'polygon', curved: true, points: points() }
  return {
    world: buildWorld(createLevel({ width: 32, height: 32 })),
    steps: [
      { call: 'addObstacle', with: { shape: stroke } },
      { call: 'addPenalty', with: { shape: polygon, amount: 2, falloff: 3 } },
      ...routes(6, 32, 'off'),
    ],
  }
}

/** Past 64 links the heuristic looks only at those near its targets. */
function manyLinks(): Case {
  const links = roll.some(50, 50, (at) => ({ id: `link-${at}`, from: within(128), to: within(128), cost: at % 9 }))
  const world = buildWorld(createLevel({ width: 128, height: 128, links }))
  return { world, steps: [...routes(6, 128, 'off'), ...routes(3, 128, 'any-angle')] }
}

/** The landmarks are baked with the gate shut, so opening it makes the far side much nearer than they say. */
function openedGate(): Case {
  const { level, images } = terrainLevel(4, 144)
  const wall = (y: number, height: number) => ({ type: 'rect', paint: 'barrier', x: 70, y, width: 2, height })
  const [floor] = level.floors
  const floors = [{ ...floor, layers: [...floor.layers, { id: 'wall', shapes: [wall(0, 20), wall(40, 96)] }] }]
  const doors = [{ id: 'gate', open: false, shape: { type: 'rect', x: 70, y: 20, width: 2, height: 20 } }]
  const across = roll.some(6, 6, (): Step => {
    const [from, to] = [within(60), within(60)]
    return { call: 'findPath', with: { from, to: [{ ...to, x: to.x + 80 }] } }
  })
  return {
    world: buildWorld(createLevel({ ...level, floors, doors }), images),
    steps: [
      across[0],
      { call: 'setDoor', with: { id: 'gate', open: true } },
      ...across,
      { call: 'addObstacle', with: { shape: { type: 'ellipse', x: 60, y: 18, width: 20, height: 16 } } },
      ...across.slice(3),
    ],
  }
}

const CASES = [curves(), manyLinks(), openedGate()]

export function furtherCases() {
  const files: Record<string, string> = {}
  const answers = CASES.flatMap(({ world, steps }, index) => {
    const pathMap = `${index}.pathmap.json`
    files[pathMap] = writePathMap(world)
    files[`${index}.cases.json`] = JSON.stringify({ pathMap, steps })
    const map = loadPathMap(JSON.parse(files[pathMap]))
    return steps.map((step) => take(map, step))
  })
  return { files, answers }
}
