/** The 3D view itself. Only this file's imports load three.js. */
import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene as Space, WebGLRenderer } from 'three'
import { shallow } from 'zustand/shallow'
import type { Region } from '../../../shared/base/region'
import { sceneOf, type Scene, type TilePainter } from '../../canvas/overlay'
import { listenToCanvas } from '../../canvas/pointer-input'
import type { SpaceMarks, SpaceOverlay } from '../../canvas/space-marks'
import type { Editor } from '../../editor/editor'
import { isOn } from '../../editor/view-state'
import { cutHeights } from './cut-away'
import { createCutter } from './cutter'
import { createGroundTiles } from './ground-tiles'
import { createKept, type Wanted } from './kept'
import { bodiesObject, lineObject, seaObject } from './objects'
import { aimCamera, followMap } from './orbit'
import { drawOutlines, drawPins, projectPins, type Projection, type ShownPin } from './pins'
import { createSceneSolids } from './scene-solids'
import { CUT_AWAY, shownFloors } from './shown-ground'
import { toSpace } from './space'
import { spaceLens } from './space-lens'

export interface StageParts {
  host: HTMLElement
  context: WebGL2RenderingContext
  /** Lies over the context's canvas. */
  pen: CanvasRenderingContext2D
  painters: readonly TilePainter[]
  overlays: readonly SpaceOverlay[]
}

function litSpace(host: HTMLElement): Space {
  const space = new Space()
  const sun = new DirectionalLight('white', 1.9)
  sun.position.set(-2, 4, 1.2)
  space.background = new Color(getComputedStyle(host).getPropertyValue('--canvas').trim())
  return space.add(sun, new HemisphereLight('white', '#8a8478', 1.55))
}

function wantedObjects(scene: Scene, marks: readonly SpaceMarks[]): Map<unknown, Wanted> {
  const wanted = new Map<unknown, Wanted>()
  for (const line of marks.flatMap(({ lines = [] }) => lines)) wanted.set(line.source, lineObject(scene, line))
  for (const { surface } of shownFloors(scene))
    if (surface.seaLevel !== undefined) wanted.set(`sea ${surface.id}`, seaObject(surface, surface.seaLevel))
  const bodies = marks.flatMap((each) => each.bodies ?? [])
  return bodies.length > 0 ? wanted.set('bodies', bodiesObject(scene, bodies)) : wanted
}

/** Shows the level until `closed` is aborted. A frame is drawn only if something in it has changed. */
export function runStage(
  editor: Editor,
  { host, context, pen, painters, overlays }: StageParts,
  closed: AbortSignal,
): void {
  const renderer = new WebGLRenderer({ canvas: context.canvas, context })
  const [camera, cutter, objects] = [new PerspectiveCamera(), createCutter(), createKept()]
  const ground = createGroundTiles(painters, cutter)
  const solids = createSceneSolids(cutter, closed, redraw)
  const space = litSpace(host).add(ground.group, solids.group, objects.group)
  let frame: number | undefined
  let seen: { size?: number[]; camera?: number[]; cutFloor?: object } = {}
  let pins: ShownPin[] = []

  function redraw(): void {
    if (!closed.aborted) frame ??= requestAnimationFrame(draw)
  }

  function drawFlat(scene: Scene, marks: readonly SpaceMarks[]): void {
    const { width, height, density } = scene
    const project: Projection = (point) => {
      const { x, y, z } = toSpace(scene.world.grid, point).project(camera)
      return Math.abs(z) > 1 ? undefined : { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 }
    }
    pins = projectPins(
      scene,
      marks.flatMap((each) => each.pins ?? []),
      project,
    )
    pen.setTransform(density, 0, 0, density, 0, 0)
    pen.clearRect(0, 0, width, height)
    drawOutlines(
      pen,
      marks.flatMap(({ outlines = [] }) => outlines),
      project,
    )
    drawPins(pen, scene, pins)
  }

  function draw(): void {
    frame = undefined
    const scene = sceneOf(editor)
    const { width, height, density } = scene
    if (width * height === 0) return
    const focus = aimCamera(camera, scene)
    const surface = scene.world.surfaces[scene.floorIndex]
    const now = {
      size: [width, height, density],
      camera: [...camera.matrixWorld.elements, camera.far],
      cutFloor: isOn(scene.view, CUT_AWAY) ? surface.scene : undefined,
    }
    if (!shallow(now.size, seen.size)) {
      renderer.setDrawingBufferSize(width, height, density)
      Object.assign(pen.canvas, { width: width * density, height: height * density })
    }
    if (now.cutFloor !== seen.cutFloor) cutter.set(now.cutFloor && cutHeights(surface))
    const marks = overlays.map((overlay) => overlay.marks(scene))
    const { hasChanged, isDone } = ground.update(scene, camera, focus * density)
    const changes = [
      hasChanged,
      solids.update(scene),
      objects.keep(wantedObjects(scene, marks)),
      !shallow(now.size, seen.size) || !shallow(now.camera, seen.camera) || now.cutFloor !== seen.cutFloor,
    ]
    seen = now
    if (changes.includes(true)) renderer.render(space, camera)
    drawFlat(scene, marks)
    host.ariaBusy = String(!isDone || solids.isReading())
    if (!isDone) redraw()
  }

  const repaint = (cells: Region): void => {
    ground.markStale(cells)
    redraw()
  }
  const stops = [
    editor.onChange(redraw),
    editor.pointer.subscribe(redraw),
    followMap(editor),
    listenToCanvas(editor, host, spaceLens(editor, { camera, cutter, solids: solids.group, pins: () => pins })),
    ...painters.map(({ watch }) => watch(editor, repaint)),
    ...overlays.flatMap(({ watch }) => watch?.(editor, redraw) ?? []),
  ]
  context.canvas.addEventListener('webglcontextrestored', () => {
    seen.camera = undefined
    redraw()
  })
  closed.addEventListener('abort', () => {
    for (const stop of stops) stop()
    if (frame !== undefined) cancelAnimationFrame(frame)
    renderer.dispose()
    renderer.forceContextLoss()
  })
  redraw()
}
