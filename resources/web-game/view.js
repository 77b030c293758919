// Draws a path map from above. A real game has its own art.

const COLOURS = {
  barrier: [43, 48, 58],
  ground: [134, 173, 92],
  water: [52, 132, 184],
  road: [217, 192, 143],
  mud: [122, 92, 58],
  forest: [52, 112, 66],
}
const OTHER_COLOURS = [
  [128, 122, 76],
  [150, 205, 198],
  [176, 112, 104],
  [150, 132, 184],
  [196, 160, 92],
]
const ROUTE = '#ffc857'
const LINK = '#e2c4ff'
const INK = '#14171c'
const MOST_PIXELS = 1024

/** One floor's areas, with its hills lit from the north-west. */
export function paintFloor(map, file, floor) {
  const step = Math.ceil(Math.max(file.columns, file.rows) / MOST_PIXELS)
  const size = step * file.cellSize
  const picture = new OffscreenCanvas(Math.ceil(file.columns / step), Math.ceil(file.rows / step))
  const pixels = new ImageData(picture.width, picture.height)
  const others = file.areas.map(({ id }) => id).filter((id) => !Object.hasOwn(COLOURS, id))
  const colours = new Map(Object.entries(COLOURS))
  others.forEach((id, index) => colours.set(id, OTHER_COLOURS[index % OTHER_COLOURS.length]))
  for (let row = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++) {
      const x = file.origin.x + (column + 0.5) * size
      const y = file.origin.y + (row + 0.5) * size
      const { area, z } = map.groundAt({ x, y, floor })
      const slope = area === 'barrier' ? 0 : (z - map.groundAt({ x: x - size / 2, y: y - size / 2, floor }).z) / size
      const light = 1 + 0.45 * Math.tanh(1.5 * slope)
      pixels.data.set([...colours.get(area).map((part) => part * light), 255], 4 * (row * picture.width + column))
    }
  }
  picture.getContext('2d').putImageData(pixels, 0, 0)
  return picture
}

/** Fits the level into the canvas, and converts between the level's coordinates and CSS pixels. */
export function fitView(canvas, { origin, columns, rows, cellSize }) {
  const scale = Math.min(canvas.clientWidth / columns, canvas.clientHeight / rows) / cellSize
  const [width, height] = [columns * cellSize * scale, rows * cellSize * scale]
  const [left, top] = [(canvas.clientWidth - width) / 2, (canvas.clientHeight - height) / 2]
  return {
    scale,
    box: [left, top, width, height],
    toScreen: ({ x, y }) => [left + (x - origin.x) * scale, top + (y - origin.y) * scale],
    toLevel: (x, y) => ({ x: origin.x + (x - left) / scale, y: origin.y + (y - top) / scale }),
  }
}

/** A dark edge keeps a line readable on any ground. */
function stroke(context, colour, width) {
  for (const [strokeStyle, lineWidth] of [
    [`${INK}99`, width + 2.5],
    [colour, width],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: 'round', lineCap: 'round' }).stroke()
  }
}

function ring(context, [x, y], radius, colour) {
  context.beginPath()
  context.arc(x, y, radius, 0, 2 * Math.PI)
  stroke(context, colour, 2)
}

function drawDoors(context, view, { map, file, floor }) {
  const cell = file.cellSize * view.scale
  const [left, top] = view.box
  for (const { id, spans } of file.doors.filter((door) => map.floors[door.floor] === floor)) {
    context.beginPath()
    for (let at = 0; at < spans.length; at += 3) {
      context.rect(left + spans[at + 1] * cell, top + spans[at] * cell, (spans[at + 2] - spans[at + 1]) * cell, cell)
    }
    context.fillStyle = map.isDoorOpen(id) ? '#ffffff55' : '#d9573f'
    context.fill()
  }
}

function drawWorks(context, view, { buildings, threat, floor }) {
  if (threat?.floor === floor) {
    const [x, y] = view.toScreen(threat)
    const reach = threat.reach * view.scale
    const glow = context.createRadialGradient(x, y, 0, x, y, reach)
    glow.addColorStop(0.2, '#e5372bcc')
    glow.addColorStop(1, '#e5372b00')
    context.fillStyle = glow
    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach)
  }
  for (const { shape } of buildings.filter((building) => building.floor === floor)) {
    context.beginPath()
    context.rect(...view.toScreen(shape), shape.width * view.scale, shape.height * view.scale)
    context.fillStyle = '#8a5a3c'
    context.fill()
    stroke(context, '#f0d9b5', 1)
  }
}

function drawArmy(context, view, { agent, crowd, selected }, floor) {
  context.beginPath()
  for (const { position, route } of selected) {
    route.forEach((to, index) => {
      const from = route[index - 1] ?? position
      if (from.link) return
      context.moveTo(...view.toScreen(from))
      context.lineTo(...view.toScreen(to))
    })
  }
  Object.assign(context, { strokeStyle: ROUTE, lineWidth: 1 }).stroke()
  for (const unit of crowd.units) {
    context.globalAlpha = unit.position.floor === floor ? 1 : 0.35
    context.beginPath()
    context.arc(...view.toScreen(unit.position), Math.max(2.5, agent.radius * view.scale), 0, 2 * Math.PI)
    Object.assign(context, { strokeStyle: selected.includes(unit) ? '#ffffff' : INK, lineWidth: 2 }).stroke()
    context.fillStyle = '#2f5fe0'
    context.fill()
  }
  context.globalAlpha = 1
}

export function draw(canvas, game) {
  const { map, file, floor, picture, army, drag = [] } = game
  const view = fitView(canvas, file)
  canvas.width = canvas.clientWidth * devicePixelRatio
  canvas.height = canvas.clientHeight * devicePixelRatio
  const context = canvas.getContext('2d')
  context.scale(devicePixelRatio, devicePixelRatio)
  // Large cells are tiles, and stay crisp.
  context.imageSmoothingEnabled = file.cellSize * view.scale < 4
  context.drawImage(picture, ...view.box)
  drawDoors(context, view, game)
  for (const end of file.links.flatMap(({ from, to }) => [from, to])) {
    if (map.floors[end.floor] === floor) ring(context, view.toScreen(end), 4, LINK)
  }
  drawWorks(context, view, game)
  drawArmy(context, view, army, floor)
  if (drag.length < 2) return
  context.beginPath()
  context.rect(...drag[0], drag[1][0] - drag[0][0], drag[1][1] - drag[0][1])
  stroke(context, '#ffffff', 1)
}
