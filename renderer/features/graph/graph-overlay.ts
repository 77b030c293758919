/** The chosen agent's edges and node boxes, from the tiles that the worker sends for what is in view. */
import { coarsenRegion, growRegion, intersectRegions, regionSize, TILE, type Region } from '../../../shared/base/region'
import { agentCost } from '../../../shared/level/defaults'
import { wholeRegion } from '../../../shared/level/grid'
import { drawEdges, drawNodes, nodesIn, type NodeBlock } from '../../../shared/picture/graph'
import { areaColour, modifierColour, paletteOf } from '../../../shared/picture/palette'
import { cellsOf, type Picture } from '../../../shared/picture/picture'
import { MOST_TILES_PER_QUERY, type GraphTile } from '../../../shared/protocol/queries'
import { sceneOf, type Scene } from '../../canvas/overlay'
import { tiledOverlay } from '../../canvas/tiled-overlay'
import type { Editor } from '../../editor/editor'
import { isOn, type ViewState, type ViewSwitch } from '../../editor/view-state'
import { graphStateOf, tileKey } from './graph-state'

export const EDGES: ViewSwitch = { key: 'showEdges', label: 'Graph edges' }
export const NODES: ViewSwitch = { key: 'showNodes', label: 'Node boxes' }

/** With more in view, each pixel would hold dozens of nodes, and fetching them would show nothing new. */
const MOST_TILES = MOST_TILES_PER_QUERY / 4

function blockOf({ column, row, areas, edges, gapEdges }: GraphTile, spacing: number): NodeBlock {
  const extent = { left: column * TILE, top: row * TILE, right: (column + 1) * TILE, bottom: (row + 1) * TILE }
  return { extent, stride: TILE, spacing, areas, edges, gapEdges }
}

function tilesInView({ corner, width, height, density, scale, world: { grid } }: Scene): Region {
  const canvas = { left: -corner.x, top: -corner.y, width: width * density, height: height * density, density }
  const cells = cellsOf({ ...canvas, scale: scale * grid.cellSize * density })
  return coarsenRegion(intersectRegions(cells, wholeRegion(grid)), TILE * grid.nodeSpacing)
}

/** What is in view, rounded outwards, so that a pan asks the worker only now and then. */
function tilesToFetch(scene: Scene): Region {
  const { grid } = scene.world
  const all = coarsenRegion(wholeRegion(grid), TILE * grid.nodeSpacing)
  // The 3D view sees beyond the map's edges.
  if (scene.view.layout !== 'map' && regionSize(all) <= MOST_TILES) return all
  const inView = tilesInView(scene)
  const side = Math.min(inView.right - inView.left, inView.bottom - inView.top)
  const step = 2 ** Math.floor(Math.log2(Math.max(1, side / 2)))
  const { left, top, right, bottom } = coarsenRegion(inView, step)
  const rounded = { left: left * step, top: top * step, right: right * step, bottom: bottom * step }
  return intersectRegions(rounded, all)
}

function paint(picture: Picture, { editor, level, view, agent }: Scene): void {
  const { graphTiles } = graphStateOf(editor).getState()
  const { left, top, right, bottom } = coarsenRegion(nodesIn(picture, level.nodeSpacing), TILE)
  const blocks: NodeBlock[] = []
  for (let row = Math.max(0, top); row < bottom; row++) {
    for (let column = Math.max(0, left); column < right; column++) {
      const tile = graphTiles.get(tileKey(column, row))
      if (tile) blocks.push(blockOf(tile, level.nodeSpacing))
    }
  }
  const colours = [0, ...level.areas.map((area) => modifierColour(agentCost(agent, area)))]
  if (isOn(view, NODES)) for (const block of blocks) drawNodes(picture, block, colours)
  const grounds = isOn(view, NODES) ? colours : paletteOf(level.areas).map(({ colour }) => colour)
  if (isOn(view, EDGES)) for (const block of blocks) drawEdges(picture, block, grounds)
}

function cellsOfTile(editor: Editor, tile: GraphTile): Region {
  const { nodeSpacing } = editor.level
  const { left, top, right, bottom } = growRegion(blockOf(tile, nodeSpacing).extent, 1)
  return { left: left * nodeSpacing, top: top * nodeSpacing, right: right * nodeSpacing, bottom: bottom * nodeSpacing }
}

const isWanted = (view: ViewState): boolean => isOn(view, EDGES) || isOn(view, NODES)
const isShown = (scene: Scene): boolean => isWanted(scene.view) && regionSize(tilesInView(scene)) <= MOST_TILES
export const isGraphTooSmall = (scene: Scene): boolean => isWanted(scene.view) && !isShown(scene)

export const graphOverlay = tiledOverlay({
  id: 'graph',
  order: 50,
  paint,
  look(scene) {
    const { level, view, agent } = scene
    if (!isShown(scene)) return undefined
    return [
      isOn(view, EDGES),
      isOn(view, NODES),
      level.areas.map((area) => agentCost(agent, area)).join(),
      level.areas.map(areaColour).join(),
    ]
  },
  watch: (editor, changed) =>
    graphStateOf(editor).subscribe(({ graphTiles }, { graphTiles: before }) => {
      if (graphTiles === before) return
      for (const [key, tile] of graphTiles) if (before.get(key) !== tile) changed(cellsOfTile(editor, tile))
      for (const [key, tile] of before) if (!graphTiles.has(key)) changed(cellsOfTile(editor, tile))
    }),
})

export function tilesWanted(editor: Editor): Region | undefined {
  if (!isWanted(editor.view.getState())) return undefined
  const scene = sceneOf(editor)
  return isShown(scene) ? tilesToFetch(scene) : undefined
}
