import type { Point } from '../../shared/base/geometry'
import { intersectRegions, type Region } from '../../shared/base/region'
import type { Place } from '../../shared/level/types'
import { cellsUnder, colourOf, OPAQUE } from '../../shared/picture/picture'
import {
  currentShortcut,
  factsOf,
  nodeAtPlace,
  pathSoFar,
  placeOfNode,
  searchSteps,
  type Replay,
} from '../../shared/playtest/replay'
import { BARRIER_CELL, cellAt } from '../../shared/surface/surface'
import { stopAll, type Overlay, type Scene } from '../canvas/overlay'
import { drawLabel, FAINT, fillCased, INK, measureLabel, strokeCased, traceCircle, tracePath } from '../canvas/pen'
import { tiledOverlay } from '../canvas/tiled-overlay'
import { onCellsChanged } from '../document/cells'
import { usePointer } from '../document/pointer'
import { SEARCH_COLOURS } from './colours'
import { drawNodeTiles } from './node-tiles'
import { useWatch, useWatchedStep } from './watch'
import { describeNode, VERDICTS } from './wording'

type Context = CanvasRenderingContext2D

/** From this many pixels to a node, lines part the nodes. */
const LEAST_PARTED = 7
const MOST_DOTS = 300
const BARRIER_PIXEL = OPAQUE | colourOf(SEARCH_COLOURS.barrier)
/** Dims the ground, whatever its own colours, so that the search's stand out. */
const VEIL_PIXEL = (120 << 24) | colourOf('#14161a')

export const searchGround = tiledOverlay({
  id: 'search-ground',
  look: () => (useWatch.getState().isOn ? [] : undefined),
  watch: (changed) => stopAll([useWatch.subscribe(() => changed()), onCellsChanged((_, cells) => changed(cells))]),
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

function drawNodes(context: Context, scene: Scene): void {
  const { shown } = useWatch.getState()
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
  drawNodeTiles(context, shown.replay, tiles, { inView, toX, toY })
  if (side < LEAST_PARTED) return
  // These are the first marks on their layer, so clearing takes away nothing but the nodes' edges.
  for (let column = inView.left; column <= inView.right; column++) context.clearRect(toX(column), 0, 1, scene.height)
  for (let row = inView.top; row <= inView.bottom; row++) context.clearRect(0, toY(row), scene.width, 1)
}

function drawLine(context: Context, scene: Scene, floor: string, points: readonly Point[]): void {
  context.globalAlpha = floor === scene.floor.id ? 1 : FAINT
  tracePath(context, points.map(scene.toScreen))
  strokeCased(context, SEARCH_COLOURS.path, 2.5)
  context.globalAlpha = 1
}

function drawPathSoFar(context: Context, scene: Scene, path: readonly Required<Place>[]): void {
  let first = 0
  path.forEach(({ floor }, index) => {
    if (path.at(index + 1)?.floor === floor) return
    drawLine(context, scene, floor, path.slice(first, index + 1))
    first = index + 1
  })
}

function drawNote(context: Context, scene: Scene, { x, y }: Point, lines: string[], colour: string): void {
  const { width, height } = measureLabel(context, lines)
  const at = {
    x: x + 16 + width > scene.width ? x - 16 - width : x + 16,
    y: Math.min(y + 16, scene.height - height - 4),
  }
  drawLabel(context, at, lines, colour)
}

function drawSmoothing(context: Context, scene: Scene, replay: Replay): void {
  for (const { floor, points } of replay.lines) {
    drawLine(context, scene, floor, points)
    for (const point of floor === scene.floor.id && points.length <= MOST_DOTS ? points : []) {
      traceCircle(context, scene.toScreen(point), 2.5)
      fillCased(context, INK.route)
    }
  }
  const shortcut = currentShortcut(replay)
  if (!shortcut || replay.lines[shortcut.line].floor !== scene.floor.id) return
  const isTaken = shortcut.verdict === 'taken'
  const colour = isTaken ? SEARCH_COLOURS.taken : SEARCH_COLOURS.refused
  const points = shortcut.points.map(scene.toScreen)
  tracePath(context, points)
  strokeCased(context, colour, 3, isTaken ? [] : [6, 7])
  drawNote(context, scene, points[points.length - 1], [VERDICTS[shortcut.verdict]], colour)
}

function drawMarks(context: Context, scene: Scene): void {
  const replay = useWatch.getState().shown?.replay
  if (!replay) return
  const { recording } = replay
  const radius = Math.max(6, 0.5 * recording.spacing * scene.scale)
  const ring = (node: number): boolean => {
    const place = placeOfNode(recording, node)
    traceCircle(context, scene.toScreen(place), radius)
    return place.floor === scene.floor.id
  }
  const path = pathSoFar(replay)
  const isSearching = replay.step <= searchSteps(recording)
  if (isSearching)
    drawPathSoFar(
      context,
      scene,
      path.map((node) => placeOfNode(recording, node)),
    )
  else drawSmoothing(context, scene, replay)
  if (ring(path[path.length - 1])) strokeCased(context, INK.route, 2)
  if (isSearching && ring(path[0])) fillCased(context, SEARCH_COLOURS.current, INK.route)
  if (ring(recording.goal)) fillCased(context, SEARCH_COLOURS.goal, INK.route)

  const point = usePointer.getState().input?.point
  const facts = point && factsOf(replay, nodeAtPlace(recording, { ...point, floor: scene.floor.id }))
  if (!facts) return
  if (facts.parent >= 0) {
    tracePath(
      context,
      [facts.node, facts.parent].map((node) => scene.toScreen(placeOfNode(recording, node))),
    )
    strokeCased(context, INK.route, 1.5)
  }
  ring(facts.node)
  strokeCased(context, INK.route, 1.5)
  drawNote(context, scene, scene.toScreen(point), describeNode(replay, facts), INK.text)
}

const watch: Overlay['watch'] = (redraw) =>
  stopAll([useWatch, useWatchedStep, usePointer].map((store) => store.subscribe(redraw)))

export const searchNodes: Overlay = {
  id: 'search-nodes',
  layer: 'marks',
  watch,
  draw(context, scene) {
    const replay = useWatch.getState().shown?.replay
    // The nodes step back while the path is smoothed.
    context.globalAlpha = replay && replay.step > searchSteps(replay.recording) ? 0.45 : 1
    drawNodes(context, scene)
  },
}

export const searchMarks: Overlay = { id: 'search-marks', layer: 'marks', draw: drawMarks }
