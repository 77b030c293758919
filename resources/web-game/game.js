// `navpaint runtime js -o .` writes the runtime beside this file.
import { loadPathMap } from './navpaint-runtime.js'
import { sendTo, spawn, walk } from './character.js'
import { draw, fitView, paintFloor } from './view.js'

const FIRST_MAP = 'level.pathmap.json'
const MOST_LOGGED = 50
/** A tab that was hidden must not make up for lost time. */
const LONGEST_FRAME = 0.25

const canvas = document.querySelector('canvas')
const [status, chooser, agents, floors, doors, log] = ['status', 'file', 'agent', 'floor', 'doors', 'log'].map((id) =>
  document.getElementById(id),
)
const element = (tag, fields) => Object.assign(document.createElement(tag), fields)

let game

function say(text) {
  status.textContent = text
}

/** As the editor's Go To and `navpaint route` read a place. */
function logPlace({ x, y, floor }) {
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(game.file.cellSize)))
  const textContent = `${Number(x.toFixed(decimals))}, ${Number(y.toFixed(decimals))}, ${floor}`
  console.log(textContent)
  log.prepend(element('li', { textContent }))
  log.children[MOST_LOGGED]?.remove()
}

function showFloor(floor) {
  if (!game.pictures.has(floor)) game.pictures.set(floor, paintFloor(game.map, game.file, floor))
  game.picture = game.pictures.get(floor)
  game.floor = floors.value = floor
  draw(canvas, game)
}

function chooseAgent(agent) {
  game.character = spawn(game.map, game.file, agent)
  showFloor(game.character?.at.floor ?? game.map.floors[0])
  say(game.character ? 'Click anywhere to walk there, or drop another path map here.' : `${agent} fits nowhere.`)
  if (game.character) logPlace(game.character.at)
}

function walkTo(goal) {
  const route = sendTo(game.map, game.character, goal)
  const heading = route.status === 'found' ? 'Walking' : 'No way there. Walking as near as possible'
  say(
    route.status === 'unreachable'
      ? `No route: ${route.reason}.`
      : `${heading}, at a cost of ${route.cost.toFixed(1)}.`,
  )
}

function doorSwitch(id) {
  const box = element('input', { type: 'checkbox', checked: game.map.isDoorOpen(id) })
  box.addEventListener('change', () => {
    game.map.setDoor(id, box.checked)
    if (game.character?.path.length) walkTo(game.character.goal)
    draw(canvas, game)
  })
  const label = element('label')
  label.append(box, id)
  return label
}

/** A file that cannot be read leaves the game as it was. */
async function open(name, source) {
  try {
    const file = JSON.parse(await source.text())
    game = { file, map: loadPathMap(file), pictures: new Map() }
  } catch (error) {
    return say(`${name}: ${error.message}`)
  }
  agents.replaceChildren(...game.map.agents.map((id) => new Option(id, id)))
  floors.replaceChildren(...game.map.floors.map((id) => new Option(id, id)))
  doors.replaceChildren(...game.map.doors.map(doorSwitch))
  log.replaceChildren()
  chooseAgent(game.map.agents[0])
}

function advance(character, seconds) {
  const { floor } = character.at
  walk(game.map, game.file, character, seconds)
  if (character.at.floor !== floor) showFloor(character.at.floor)
  draw(canvas, game)
  if (character.path.length > 0) return
  const { at, goal } = character
  say(at.x === goal.x && at.y === goal.y && at.floor === goal.floor ? 'Arrived.' : 'This is as near as it gets.')
  logPlace(at)
}

function frame(now, before) {
  if (game?.character?.path.length) advance(game.character, Math.min((now - before) / 1000, LONGEST_FRAME))
  requestAnimationFrame((next) => frame(next, now))
}

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  if (game?.character) walkTo({ ...fitView(canvas, game.file).toLevel(offsetX, offsetY), floor: game.floor })
})
agents.addEventListener('change', () => chooseAgent(agents.value))
floors.addEventListener('change', () => showFloor(floors.value))
chooser.addEventListener('change', async () => {
  const [file] = chooser.files
  if (file) await open(file.name, file)
  // So that the same file can be chosen again after another bake.
  chooser.value = ''
})
addEventListener('dragover', (event) => event.preventDefault())
addEventListener('drop', (event) => {
  event.preventDefault()
  const [file] = event.dataTransfer.files
  if (file) open(file.name, file)
})
addEventListener('resize', () => game && draw(canvas, game))
requestAnimationFrame((now) => frame(now, now))

say('Open a path map, or drop one here.')
const response = await fetch(FIRST_MAP)
if (response.ok) await open(FIRST_MAP, response)
