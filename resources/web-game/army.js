// All that the game asks of the runtime: a crowd, orders, buildings and a threat.
import { createCrowd } from './navpaint-runtime.js'

const SQUAD = 24
/** In cells. */
const BUILDING = 4
const THREAT = { radius: 3, falloff: 10, amount: 8 }

/** Places round a point, ring by ring, with room for a body at each. The first is the point itself. */
function formation(centre, count, { radius }, cellSize) {
  const apart = Math.max(2.6 * radius, cellSize)
  return Array.from({ length: count }, (_, index) => {
    const [away, turn] = [apart * 0.62 * Math.sqrt(index + Math.sign(index)), 2.4 * index]
    return { x: centre.x + away * Math.cos(turn), y: centre.y + away * Math.sin(turn), floor: centre.floor }
  })
}

/** A squad at the level's first place, or else near the middle of the first floor on which the agent fits. */
export function muster(map, file, id) {
  const agent = file.agents.find((each) => each.id === id)
  const middle = { x: file.origin.x + file.width / 2, y: file.origin.y + file.height / 2 }
  const wanted = [...map.places.slice(0, 1).map(({ at }) => at), ...map.floors.map((floor) => ({ ...middle, floor }))]
  const home = wanted.map((to) => map.closestPoint({ to, agent: id })).find(Boolean)
  const crowd = createCrowd(map)
  for (const at of home ? formation(home, SQUAD, agent, file.cellSize) : []) {
    if (map.canWalk({ from: home, to: at, agent: id })) crowd.add({ at, agent: id })
  }
  return { agent, crowd, selected: crowd.units }
}

/** Each gets a place of its own round the goal, unless a wall lies between the two. */
export function order({ map, file, army: { agent, selected } }, goal) {
  formation(goal, selected.length, agent, file.cellSize).forEach((to, index) => {
    selected[index].moveTo(map.canWalk({ from: goal, to, agent: agent.id }) ? to : goal)
  })
}

/** Puts a building up, or pulls down the one that is there. Returns what happened. */
export function build({ map, file, army, buildings }, { x, y, floor }) {
  const side = BUILDING * file.cellSize
  const isHere = ({ shape, floor: its }) =>
    its === floor && x >= shape.x && x < shape.x + side && y >= shape.y && y < shape.y + side
  const standing = buildings.findIndex(isHere)
  if (standing >= 0) {
    map.removeObstacle(buildings.splice(standing, 1)[0].handle)
    return 'Pulled down.'
  }
  const onGrid = (value, origin) => origin + Math.round((value - side / 2 - origin) / file.cellSize) * file.cellSize
  const shape = { type: 'rect', x: onGrid(x, file.origin.x), y: onGrid(y, file.origin.y), width: side, height: side }
  const cutsOff = ({ position: from, route, agent }) =>
    route.length > 0 && map.wouldBlock({ shape, floor, from, to: route.at(-1), agent })
  if (army.crowd.units.some(cutsOff)) return 'That would cut a unit off from its goal.'
  buildings.push({ shape, floor, handle: map.addObstacle({ shape, floor }) })
  return 'Built.'
}

/** There is one threat, which units keep away from. */
export function dropThreat(game, { x, y, floor }) {
  const [radius, falloff] = [THREAT.radius, THREAT.falloff].map((cells) => cells * game.file.cellSize)
  const shape = { type: 'ellipse', x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }
  game.map.removePenalty(game.threat?.handle)
  const handle = game.map.addPenalty({ shape, floor, falloff, amount: THREAT.amount, id: 'threat' })
  game.threat = { x, y, floor, reach: radius + falloff, handle }
}
