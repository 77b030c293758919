/** Marks where each failing route fails, the warnings, and the problem that was last clicked. */
import { hasPlace, type Finding } from '../../../shared/checks/finding'
import { causeLabels, failuresOf, ringOf } from '../../canvas/cause-labels'
import type { DrawnOverlay, Scene } from '../../canvas/overlay'
import { drawLabel, FAINT, fillCased, INK, strokeCased, traceCircle, tracePath, type Pen } from '../../canvas/pen'
import { urgentProblems } from '../../editor/findings'

const WARNING = '#f2bd5a'
const MOST_ROUTES = 100

function drawPlace(pen: Pen, scene: Scene, finding: Finding, colour: string): void {
  const { editor } = scene
  const { at, span, box } = finding
  pen.globalAlpha = at.floor === scene.floor.id ? 1 : FAINT
  if (box) {
    const { x, y } = scene.toScreen(box)
    pen.beginPath()
    pen.roundRect(x - 3, y - 3, box.width * scene.scale + 6, box.height * scene.scale + 6, 4)
    strokeCased(pen, colour, 1.5, [5, 5])
  }
  // The place that the camera jumped to has its ring already.
  if (at !== editor.camera.getState().ringed?.at) {
    traceCircle(pen, scene.toScreen(at), ringOf(scene, finding))
    strokeCased(pen, colour, 2)
  }
  if (span) {
    tracePath(pen, span.map(scene.toScreen))
    strokeCased(pen, colour, 2.5)
  }
  pen.globalAlpha = 1
}

function drawWarningSign(pen: Pen, { toScreen }: Scene, { at }: Finding): void {
  const { x, y } = toScreen(at)
  const corners = [
    { x, y: y - 8 },
    { x: x + 8, y: y + 6 },
    { x: x - 8, y: y + 6 },
  ]
  tracePath(pen, corners, true)
  fillCased(pen, WARNING)
  pen.fillStyle = INK.plate
  pen.fillRect(x - 0.75, y - 3, 1.5, 4.5)
  pen.fillRect(x - 0.75, y + 2.5, 1.5, 1.5)
}

export const findingsOverlay: DrawnOverlay = {
  id: 'findings',
  layer: 'marks',
  order: 55,
  draw(pen, scene) {
    const { editor, level, floor } = scene
    const { check } = editor.results.getState()
    // While the brush is down, the last check may be of ground that is no longer there.
    for (const problem of check && !editor.document.getState().gesture ? urgentProblems(check) : []) {
      if (problem.severity === 'warning' && hasPlace(problem) && problem.at.floor === floor.id)
        drawWarningSign(pen, scene, problem)
    }
    for (const { id } of level.routes.slice(0, MOST_ROUTES)) {
      for (const failure of failuresOf(scene, id)) drawPlace(pen, scene, failure, INK.failed)
    }
    const ringed = editor.camera.getState().ringed?.finding
    if (ringed) drawPlace(pen, scene, ringed, WARNING)
    for (const { box, lines } of causeLabels(pen, scene)) drawLabel(pen, box, lines, ringed ? WARNING : INK.failed)
  },
}
