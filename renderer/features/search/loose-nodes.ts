/** The nodes that stand in no box, as dots: gap nodes, and portals with the borders of their tiles. */
import type { Recording } from '../../../shared/recording/recording'
import type { Replay } from '../../../shared/recording/replay'
import type { Scene } from '../../canvas/overlay'
import type { Pen } from '../../canvas/pen'
import { SEARCH_COLOURS } from './colours'

/** By a node's state. */
const COLOURS = [SEARCH_COLOURS.portal, SEARCH_COLOURS.open, SEARCH_COLOURS.closed]
/** Tiles of fewer pixels than this have no borders, and portals show only once the search has come to them. */
const LEAST_TILE = 12

function drawTileBorders(pen: Pen, scene: Scene, { origin, spacing }: Recording, side: number): void {
  const first = scene.toScreen({ x: origin.x + spacing / 2, y: origin.y + spacing / 2 })
  const { width, height } = scene.editor.level
  const corner = scene.toScreen(origin)
  const end = scene.toScreen({ x: origin.x + width, y: origin.y + height })
  const firstInView = (start: number): number => start + side * Math.max(1, Math.ceil(-start / side))
  pen.fillStyle = `${SEARCH_COLOURS.portal}48`
  for (let x = firstInView(first.x); x < Math.min(end.x, scene.width); x += side)
    pen.fillRect(Math.floor(x), corner.y, 1, end.y - corner.y)
  for (let y = firstInView(first.y); y < Math.min(end.y, scene.height); y += side)
    pen.fillRect(corner.x, Math.floor(y), end.x - corner.x, 1)
}

export function drawLooseNodes(pen: Pen, scene: Scene, { recording, states }: Replay): void {
  const { firstLoose, loosePlaces, spacing, tileSide = 0 } = recording
  const side = tileSide * scene.scale
  if (side >= LEAST_TILE) drawTileBorders(pen, scene, recording, side)
  const radius = tileSide ? Math.min(5, Math.max(1.5, side / 18)) : Math.max(1, 0.2 * spacing * scene.scale)
  for (let state = side >= LEAST_TILE ? 0 : 1; state < COLOURS.length; state++) {
    const size = state === 0 ? 0.6 * radius : radius
    pen.beginPath()
    loosePlaces.forEach((place, at) => {
      if (place?.floor !== scene.floor.id || states[firstLoose + at] !== state) return
      const { x, y } = scene.toScreen(place)
      if (x < -size || y < -size || x > scene.width + size || y > scene.height + size) return
      pen.moveTo(x + size, y)
      pen.arc(x, y, size, 0, 2 * Math.PI)
    })
    pen.fillStyle = COLOURS[state]
    pen.fill()
  }
}
