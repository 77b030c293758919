// `navpaint runtime js -o .` writes the runtime beside this file.
import { loadPathMap } from './navpaint-runtime.js'
import { build, dropThreat, muster, order } from './army.js'
import { draw, fitView, paintFloor } from './view.js'

const FIRST_MAP = 'level.pathmap.json'
const MOST_LOGGED = 50
/** A tab that was hidden must not make up for lost time. */
const LONGEST_FRAME = 0.25
/** In pixels. */
const LEAST_DRAG = 6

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
}

function chooseAgent(agent) {
  for (const unit of game.army?.crowd.units ?? []) unit.remove()
  game.army = muster(game.map, game.file, agent)
  const [leader] = game.army.selected
  showFloor(leader?.position.floor ?? game.map.floors[0])
  say(leader ? `${game.army.selected.length} units are ready.` : `${agent} fits nowhere.`)
  if (leader) logPlace(leader.position)
}

function select(from, to) {
  const view = fitView(canvas, game.file)
  const isBetween = (value, a, b) => value >= Math.min(a, b) - LEAST_DRAG && value <= Math.max(a, b) + LEAST_DRAG
  game.army.selected = game.army.crowd.units.filter(({ position }) => {
    const [x, y] = view.toScreen(position)
    return position.floor === game.floor && isBetween(x, from[0], to[0]) && isBetween(y, from[1], to[1])
  })
  say(`${game.army.selected.length} selected.`)
}

function act(at) {
  const tool = document.querySelector('[name=tool]:checked').value
  if (tool === 'build') return say(build(game, at))
  if (tool === 'threat') dropThreat(game, at)
  else order(game, at)
  say(tool === 'threat' ? 'Units keep away from the threat.' : `${game.army.selected.length} on their way.`)
}

function doorSwitch(id) {
  const box = element('input', { type: 'checkbox', checked: game.map.isDoorOpen(id) })
  box.addEventListener('change', () => game.map.setDoor(id, box.checked))
  const label = element('label')
  label.append(box, id)
  return label
}

/** A file that cannot be read leaves the game as it was. */
async function open(name, source) {
  try {
    const file = JSON.parse(await source.text())
    game = { file, map: loadPathMap(file), pictures: new Map(), buildings: [] }
  } catch (error) {
    return say(`${name}: ${error.message}`)
  }
  agents.replaceChildren(...game.map.agents.map((id) => new Option(id, id)))
  floors.replaceChildren(...game.map.floors.map((id) => new Option(id, id)))
  doors.replaceChildren(...game.map.doors.map(doorSwitch))
  log.replaceChildren()
  chooseAgent(game.map.agents[0])
}

/** The first of the selected units leads: the view follows it from floor to floor, and its stops are logged. */
function react({ type, unit, id }) {
  if (type === 'door') doors.querySelectorAll('input')[game.map.doors.indexOf(id)].checked = true
  if (unit !== game.army.selected[0]) return
  if (type === 'landed') showFloor(unit.position.floor)
  if (type !== 'arrived' && type !== 'stuck') return
  say(type === 'arrived' ? 'Arrived.' : 'This is as near as it gets.')
  logPlace(unit.position)
}

function frame(now, before) {
  requestAnimationFrame((next) => frame(next, now))
  if (!game) return
  game.army.crowd.update(Math.min((now - before) / 1000, LONGEST_FRAME), { ms: 2 }).forEach(react)
  draw(canvas, game)
}

canvas.addEventListener('pointerdown', ({ offsetX, offsetY, pointerId }) => {
  canvas.setPointerCapture(pointerId)
  if (game) game.drag = [[offsetX, offsetY]]
})
canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
  const from = game?.drag?.[0]
  if (from && Math.hypot(offsetX - from[0], offsetY - from[1]) > LEAST_DRAG) game.drag[1] = [offsetX, offsetY]
})
canvas.addEventListener('pointerup', () => {
  if (!game?.drag) return
  const [from, to] = game.drag
  game.drag = undefined
  if (to) select(from, to)
  else act({ ...fitView(canvas, game.file).toLevel(...from), floor: game.floor })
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
requestAnimationFrame((now) => frame(now, now))

say('Open a path map, or drop one here.')
const response = await fetch(FIRST_MAP)
if (response.ok) await open(FIRST_MAP, response)
