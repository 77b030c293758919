/** Marks where each failing route fails, the warnings, and the problem that was last clicked. */
import { distance, type Box } from '../../shared/base/geometry'
import { hasPlace, type Finding } from '../../shared/checks/finding'
import { stopAll, type Overlay, type Scene } from '../canvas/overlay'
import { drawLabel, FAINT, fillCased, INK, measureLabel, strokeCased, traceCircle, tracePath } from '../canvas/pen'
import { usePointer } from '../document/pointer'
import { useDocument } from '../document/store'
import { chosenRoute } from '../document/view'
import { useResults } from '../session/results'
import { routeTestOf, urgentProblems, useChecks } from './store'
import { sentenceOf } from './wording'

type Context = CanvasRenderingContext2D

const WARNING = '#f2bd5a'
/** In CSS pixels. */
const LEAST_RING = 16
const MOST_ROUTES = 100

function ringOf({ scale }: Scene, { span }: Finding): number {
  return Math.max(LEAST_RING, span ? (distance(span[0], span[1]) * scale) / 2 + 7 : 0)
}

function drawPlace(context: Context, scene: Scene, finding: Finding, colour: string): void {
  const { at, span, box } = finding
  context.globalAlpha = at.floor === scene.floor.id ? 1 : FAINT
  if (box) {
    const { x, y } = scene.toScreen(box)
    context.beginPath()
    context.roundRect(x - 3, y - 3, box.width * scene.scale + 6, box.height * scene.scale + 6, 4)
    strokeCased(context, colour, 1.5, [5, 5])
  }
  // The place that the camera jumped to has its ring already.
  if (at !== usePointer.getState().ringed) {
    traceCircle(context, scene.toScreen(at), ringOf(scene, finding))
    strokeCased(context, colour, 2)
  }
  if (span) {
    tracePath(context, span.map(scene.toScreen))
    strokeCased(context, colour, 2.5)
  }
  context.globalAlpha = 1
}

interface Words {
  box: Box
  lines: string[]
}

/** Under the ring. A finding that is out of sight has none. */
function wordsOf(context: Context, scene: Scene, finding: Finding): Words[] {
  const { x, y } = scene.toScreen(finding.at)
  if (x < 0 || y < 0 || x > scene.width || y > scene.height) return []
  const floor = finding.at.floor === scene.floor.id ? '' : ` (on ${finding.at.floor})`
  const lines = [sentenceOf(finding) + floor]
  const { width, height } = measureLabel(context, lines)
  const away = ringOf(scene, finding) + 5
  const top = y + away + height < scene.height ? y + away : y - away - height
  return [{ box: { x: Math.max(4, Math.min(x - width / 2, scene.width - width - 4)), y: top, width, height }, lines }]
}

function failuresOf({ view }: Scene, id: string): Finding[] {
  return view.routeStyle === 'off' ? [] : (routeTestOf(id)?.failures.filter(({ kind }) => kind !== 'unexplained') ?? [])
}

/** The warning or note that was last jumped to. */
function ringedProblem(): Finding | undefined {
  const { shown } = useChecks.getState()
  return shown && shown.severity !== 'error' && shown.at === usePointer.getState().ringed ? shown : undefined
}

function shownWords(context: Context, scene: Scene): Words[] {
  const [ringed, chosen] = [ringedProblem(), chosenRoute(scene.level)]
  const told = ringed ? [ringed] : chosen ? failuresOf(scene, chosen.id) : []
  return told.flatMap((finding) => wordsOf(context, scene, finding))
}

export function causeLabelBoxes(context: Context, scene: Scene): Box[] {
  return shownWords(context, scene).map(({ box }) => box)
}

function drawWarningSign(context: Context, { toScreen }: Scene, { at }: Finding): void {
  const { x, y } = toScreen(at)
  const corners = [
    { x, y: y - 8 },
    { x: x + 8, y: y + 6 },
    { x: x - 8, y: y + 6 },
  ]
  tracePath(context, corners, true)
  fillCased(context, WARNING)
  context.fillStyle = INK.plate
  context.fillRect(x - 0.75, y - 3, 1.5, 4.5)
  context.fillRect(x - 0.75, y + 2.5, 1.5, 1.5)
}

export const findings: Overlay = {
  id: 'findings',
  layer: 'marks',
  watch: (redraw) => stopAll([useChecks.subscribe(redraw), useResults.subscribe(redraw)]),
  draw(context, scene) {
    const { level, floor } = scene
    const { check } = useChecks.getState()
    // While the brush is down, the last check may be of ground that is no longer there.
    for (const problem of check && !useDocument.getState().gesture ? urgentProblems(check) : []) {
      if (problem.severity === 'warning' && hasPlace(problem) && problem.at.floor === floor.id)
        drawWarningSign(context, scene, problem)
    }
    for (const { id } of level.routes.slice(0, MOST_ROUTES)) {
      for (const failure of failuresOf(scene, id)) drawPlace(context, scene, failure, INK.failed)
    }
    const ringed = ringedProblem()
    if (ringed) drawPlace(context, scene, ringed, WARNING)
    for (const { box, lines } of shownWords(context, scene))
      drawLabel(context, box, lines, ringed ? WARNING : INK.failed)
  },
}
