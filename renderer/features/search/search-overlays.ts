import type { Point } from '../../../shared/base/geometry'
import { intersectRegions, type Region } from '../../../shared/base/region'
import type { Place } from '../../../shared/level/shape-types'
import { cellsUnder, colourOf, OPAQUE } from '../../../shared/picture/picture'
import {
  currentShortcut,
  factsOf,
  nodeAtPlace,
  pathSoFar,
  placeOfNode,
  searchSteps,
  type Replay,
} from '../../../shared/recording/replay'
import { isTaken } from '../../../shared/route/shortcut'
import { BARRIER_CELL, cellAt } from '../../../shared/surface/surface'
import type { DrawnOverlay, Scene } from '../../canvas/overlay'
import {
  drawLabel,
  FAINT,
  fillCased,
  INK,
  measureLabel,
  strokeCased,
  traceCircle,
  tracePath,
  type Pen,
} from '../../canvas/pen'
import { tiledOverlay } from '../../canvas/tiled-overlay'
import { onCellsChanged } from '../../editor/cells'
import { SEARCH_COLOURS } from './colours'
import { drawLooseNodes } from './loose-nodes'
import { drawNodeTiles } from './node-tiles'
import { watchedStepOf, watchOf } from './watch'
import { describeNode, VERDICTS } from './wording'

/** From this many pixels to a node, lines part the nodes. */
const LEAST_PARTED = 7
const MOST_DOTS = 300
const BARRIER_PIXEL = OPAQUE | colourOf(SEARCH_COLOURS.barrier)
/** Dims the ground, whatever its own colours, so that the search's stand out. */
const VEIL_PIXEL = (120 << 24) | colourOf('#14161a')

export const searchGround = tiledOverlay({
  id: 'search-ground',
  order: 30,
  look: ({ editor }) => (watchOf(editor).getState().isOn ? [] : undefined),
  watch: (editor, changed) => onCellsChanged(editor, (_, cells) => changed(cells)),
  paint(picture, { world, floorIndex }) {
    const { columns, rows } = cellsUnder(picture)
    const { width, height, pixels } = picture
    for (let y = 0; y < height && rows[y + 1] < world.grid.rows; y++) {
      for (let x = 0; x < width && columns[x + 1] < world.grid.columns; x++) {
        const isBarrier = cellAt(world.surfaces[floorIndex], columns[x + 1], rows[y + 1]) === BARRIER_CELL
        pixels[y * width + x] = isBarrier ? BARRIER_PIXEL : VEIL_PIXEL
      }
    }
  },
})

function drawNodes(pen: Pen, scene: Scene): void {
  const { editor } = scene
  const { shown } = watchOf(editor).getState()
  const tiles = shown?.tiles.find(({ floor }) => floor.id === scene.floor.id)
  if (!shown || !tiles) return
  const { origin, spacing } = shown.replay.recording
  const { x, y } = scene.toScreen(origin)
  const side = spacing * scene.scale
  const snap = (pixels: number): number => Math.round(pixels * scene.density) / scene.density
  const toX = (column: number): number => snap(x + column * side)
  const toY = (row: number): number => snap(y + row * side)
  const inView: Region = intersectRegions(tiles.floor.extent, {
    left: Math.floor(-x / side),
    top: Math.floor(-y / side),
    right: Math.ceil((scene.width - x) / side),
    bottom: Math.ceil((scene.height - y) / side),
  })
  drawNodeTiles(pen, shown.replay, tiles, { inView, toX, toY })
  if (side < LEAST_PARTED) return
  // These are the first marks on their layer, so clearing takes away nothing but the nodes' edges.
  for (let column = inView.left; column <= inView.right; column++) pen.clearRect(toX(column), 0, 1, scene.height)
  for (let row = inView.top; row <= inView.bottom; row++) pen.clearRect(0, toY(row), scene.width, 1)
}

function drawLine(pen: Pen, scene: Scene, floor: string, points: readonly Point[]): void {
  pen.globalAlpha = floor === scene.floor.id ? 1 : FAINT
  tracePath(pen, points.map(scene.toScreen))
  strokeCased(pen, SEARCH_COLOURS.path, 2.5)
  pen.globalAlpha = 1
}

function drawPathSoFar(pen: Pen, scene: Scene, path: readonly Required<Place>[]): void {
  let first = 0
  path.forEach(({ floor }, index) => {
    if (path.at(index + 1)?.floor === floor) return
    drawLine(pen, scene, floor, path.slice(first, index + 1))
    first = index + 1
  })
}

function drawNote(pen: Pen, scene: Scene, { x, y }: Point, lines: string[], colour: string): void {
  const { width, height } = measureLabel(pen, lines)
  const at = {
    x: x + 16 + width > scene.width ? x - 16 - width : x + 16,
    y: Math.min(y + 16, scene.height - height - 4),
  }
  drawLabel(pen, at, lines, colour)
}

function drawSmoothing(pen: Pen, scene: Scene, replay: Replay): void {
  for (const { floor, points } of replay.lines) {
    drawLine(pen, scene, floor, points)
    for (const point of floor === scene.floor.id && points.length <= MOST_DOTS ? points : []) {
      traceCircle(pen, scene.toScreen(point), 2.5)
      fillCased(pen, INK.route)
    }
  }
  const shortcut = currentShortcut(replay)
  if (!shortcut || replay.lines[shortcut.line].floor !== scene.floor.id) return
  const wasTaken = isTaken(shortcut.verdict)
  const colour = wasTaken ? SEARCH_COLOURS.taken : SEARCH_COLOURS.refused
  const points = shortcut.points.map(scene.toScreen)
  tracePath(pen, points)
  strokeCased(pen, colour, 3, wasTaken ? [] : [6, 7])
  drawNote(pen, scene, points[points.length - 1], [VERDICTS[shortcut.verdict]], colour)
}

function drawMarks(pen: Pen, scene: Scene): void {
  const { editor } = scene
  const replay = watchOf(editor).getState().shown?.replay
  if (!replay) return
  const { recording } = replay
  const radius = Math.max(6, 0.5 * recording.spacing * scene.scale)
  const ring = (node: number): boolean => {
    const place = placeOfNode(recording, node)
    traceCircle(pen, scene.toScreen(place), radius)
    return place.floor === scene.floor.id
  }
  const path = pathSoFar(replay)
  const isSearching = replay.step <= searchSteps(recording)
  if (isSearching)
    drawPathSoFar(
      pen,
      scene,
      path.map((node) => placeOfNode(recording, node)),
    )
  else drawSmoothing(pen, scene, replay)
  if (ring(path[path.length - 1])) strokeCased(pen, INK.route, 2)
  if (isSearching && ring(path[0])) fillCased(pen, SEARCH_COLOURS.current, INK.route)
  if (ring(recording.goal)) fillCased(pen, SEARCH_COLOURS.goal, INK.route)

  const point = editor.pointer.getState().input?.point
  const facts = point && factsOf(replay, nodeAtPlace(recording, { ...point, floor: scene.floor.id }))
  if (!facts) return
  if (facts.parent >= 0) {
    tracePath(
      pen,
      [facts.node, facts.parent].map((node) => scene.toScreen(placeOfNode(recording, node))),
    )
    strokeCased(pen, INK.route, 1.5)
  }
  ring(facts.node)
  strokeCased(pen, INK.route, 1.5)
  drawNote(pen, scene, scene.toScreen(point), describeNode(replay, facts), INK.text)
}

export const searchNodes: DrawnOverlay = {
  id: 'search-nodes',
  layer: 'marks',
  order: 0,
  watch: (editor, redraw) => watchedStepOf(editor).subscribe(redraw),
  draw(pen, scene) {
    const { editor } = scene
    const replay = watchOf(editor).getState().shown?.replay
    // The nodes step back while the path is smoothed.
    pen.globalAlpha = replay && replay.step > searchSteps(replay.recording) ? 0.45 : 1
    drawNodes(pen, scene)
    if (replay) drawLooseNodes(pen, scene, replay)
  },
}

export const searchMarks: DrawnOverlay = { id: 'search-marks', layer: 'marks', order: 75, draw: drawMarks }
