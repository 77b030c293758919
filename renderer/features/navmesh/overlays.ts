import { ACROSS, type MeshPreview } from '../../../shared/navmesh/preview'
import { showsRoutes, type DrawnOverlay, type Scene } from '../../canvas/overlay'
import { drawLabel, INK, measureLabel, type Pen } from '../../canvas/pen'
import { drawRouteLine } from '../../canvas/route-line'
import { routeInSpace, type SpaceLine, type SpaceOverlay } from '../../canvas/space-marks'
import { perEditor } from '../../editor/editor'
import { isOn } from '../../editor/view-state'
import { MESH, MESH_ROUTE, meshOf } from './mesh-state'

/** More than these in view are a blur, and too slow to draw while panning. */
const MOST_POLYGONS = 15_000
const STALE = 0.4
const FILLS = { ground: 'rgb(0 70 130 / 38%)', door: 'rgb(242 153 74 / 55%)' }
const INNER_SIDE = 'rgb(200 244 255 / 75%)'

function polygonsInView({ ends, corners }: MeshPreview, { toWorld, width, height }: Scene): number[] {
  const [least, most] = [toWorld({ x: 0, y: 0 }), toWorld({ x: width, y: height })]
  const shown: number[] = []
  for (let polygon = 0, corner = 0; polygon < ends.length; polygon++) {
    // A bit for each edge of the canvas beyond which all the corners lie.
    let beyond = 15
    for (; corner < ends[polygon]; corner++) {
      const [x, y] = [corners[2 * corner], corners[2 * corner + 1]]
      beyond &= (x < least.x ? 1 : x > most.x ? 2 : 0) | (y < least.y ? 4 : y > most.y ? 8 : 0)
    }
    if (beyond === 0) shown.push(polygon)
  }
  return shown
}

function drawPolygons(pen: Pen, mesh: MeshPreview, scene: Scene): void {
  const shown = polygonsInView(mesh, scene)
  if (shown.length > MOST_POLYGONS) {
    const lines = ['Zoom in to see the navmesh']
    return drawLabel(pen, { x: (scene.width - measureLabel(pen, lines).width) / 2, y: 8 }, lines, INK.mesh)
  }
  const [ground, doors, inner, outline] = Array.from({ length: 4 }, () => new Path2D())
  for (const polygon of shown) {
    const start = mesh.ends[polygon - 1] ?? 0
    const points = Array.from({ length: mesh.ends[polygon] - start }, (_, at) =>
      scene.toScreen({ x: mesh.corners[2 * (start + at)], y: mesh.corners[2 * (start + at) + 1] }),
    )
    const fill = mesh.isDoor[polygon] ? doors : ground
    fill.moveTo(points[0].x, points[0].y)
    points.forEach((from, at) => {
      const to = points[(at + 1) % points.length]
      fill.lineTo(to.x, to.y)
      if (mesh.across[start + at] === ACROSS.earlier) return
      const side = mesh.across[start + at] === ACROSS.nothing ? outline : inner
      side.moveTo(from.x, from.y)
      side.lineTo(to.x, to.y)
    })
  }
  pen.fillStyle = FILLS.ground
  pen.fill(ground)
  pen.fillStyle = FILLS.door
  pen.fill(doors)
  // Lines of one device pixel are several times quicker than wider ones.
  pen.lineWidth = 1 / scene.density
  pen.strokeStyle = INNER_SIDE
  pen.stroke(inner)
  pen.strokeStyle = INK.mesh
  pen.stroke(outline)
}

/** Kept while the mesh and the camera stay, so that a dab of the brush costs one copy. */
const cacheOf = perEditor<{ drawn?: { mesh: MeshPreview; camera: string; canvas: HTMLCanvasElement } }>(() => ({}))

function pictureOf(mesh: MeshPreview, scene: Scene): HTMLCanvasElement {
  const { editor, width, height, density, scale, corner } = scene
  const camera = [width, height, density, scale, corner.x, corner.y].join()
  const { drawn } = cacheOf(editor)
  if (drawn?.mesh === mesh && drawn.camera === camera) return drawn.canvas
  const canvas = drawn?.canvas ?? document.createElement('canvas')
  canvas.width = Math.ceil(width * density)
  canvas.height = Math.ceil(height * density)
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  pen.scale(density, density)
  drawPolygons(pen, mesh, scene)
  cacheOf(editor).drawn = { mesh, camera, canvas }
  return canvas
}

export const meshOverlay: DrawnOverlay = {
  id: 'navmesh',
  layer: 'ground',
  order: 40,
  draw(pen, scene) {
    const { editor } = scene
    const { preview, isCurrent } = meshOf(editor).getState()
    if (!isOn(scene.view, MESH) || preview?.floor !== scene.floor.id || preview.agent !== scene.agent.id) {
      cacheOf(editor).drawn = undefined
      return
    }
    const picture = pictureOf(preview, scene)
    pen.globalAlpha = isCurrent ? 1 : STALE
    pen.drawImage(picture, 0, 0, picture.width / scene.density, picture.height / scene.density)
  },
}

/** Wider than the graph's route and under it, so that both show where they agree. */
export const meshRouteOverlay: DrawnOverlay = {
  id: 'navmesh-route',
  layer: 'marks',
  order: 30,
  draw(pen, scene) {
    const { editor } = scene
    const { preview, isCurrent } = meshOf(editor).getState()
    if (!showsRoutes(scene) || !isOn(scene.view, MESH_ROUTE) || !isCurrent || !preview?.route) return
    drawRouteLine(pen, scene, preview.route.points, INK.meshRoute, 6)
  },
}

export const meshInSpace: SpaceOverlay = {
  marks(scene) {
    const { editor, view, agent } = scene
    const { preview, isCurrent } = meshOf(editor).getState()
    const lines: SpaceLine[] = []
    if (isOn(view, MESH) && preview?.agent === agent.id)
      lines.push({ source: preview.sides, trace: () => preview.sides, colour: INK.mesh, width: 1 })
    if (showsRoutes(scene) && isOn(view, MESH_ROUTE) && isCurrent && preview?.route)
      lines.push(routeInSpace(scene, preview.route.points, INK.meshRoute, 8))
    return { lines }
  },
}
