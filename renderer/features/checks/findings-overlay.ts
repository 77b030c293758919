/** Marks where each failing route fails, the warnings, and the problem that was last clicked. */
import { distance, type Point } from '../../../shared/base/geometry'
import { hasPlace, type Finding } from '../../../shared/checks/finding'
import { nameOf } from '../../../shared/level/defaults'
import { boxAround } from '../../../shared/level/edits/hit'
import { RANKS, type Label, type LabelSource } from '../../canvas/labels'
import type { DrawnOverlay, Scene } from '../../canvas/overlay'
import { FAINT, fillCased, INK, strokeCased, traceCircle, tracePath, type Pen } from '../../canvas/pen'
import type { SpaceOverlay } from '../../canvas/space-marks'
import { concerns, explainedTest, sentenceOf, urgentProblems } from '../../editor/findings'
import { chosenRoute } from '../../editor/view'

const WARNING = '#f2bd5a'
const MOST_ROUTES = 100

/** In CSS pixels. */
const LEAST_RING = 16

function ringOf({ scale }: Scene, { span }: Finding): number {
  return Math.max(LEAST_RING, span ? (distance(span[0], span[1]) * scale) / 2 + 7 : 0)
}

function failuresOf({ editor, view }: Scene, id: string): Finding[] {
  const { previews, check } = editor.results.getState()
  const failures = explainedTest(previews.get(id)?.test, check)?.failures ?? []
  return view.routeStyle === 'off' ? [] : failures.filter(({ kind }) => kind !== 'unexplained')
}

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

function drawWarningSign(pen: Pen, { x, y }: Point): void {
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
    const { editor, level } = scene
    for (const { id } of level.routes.slice(0, MOST_ROUTES)) {
      for (const failure of failuresOf(scene, id)) drawPlace(pen, scene, failure, INK.failed)
    }
    const ringed = editor.camera.getState().ringed?.finding
    if (ringed) drawPlace(pen, scene, ringed, WARNING)
  },
}

function toldFindings(scene: Scene): Finding[] {
  const [ringed, chosen] = [scene.editor.camera.getState().ringed?.finding, chosenRoute(scene.editor)]
  return ringed ? [ringed] : chosen ? failuresOf(scene, chosen.id) : []
}

/** Letters in a line of a cause. */
const LINE = /\S.{0,58}(?=\s|$)|\S+/g

/** Why the ringed place is a problem, or else why the chosen route fails; and a sign for each warning. */
export const findingLabels: LabelSource = (scene) => {
  const { editor, level, floor, agent, toScreen } = scene
  const { check } = editor.results.getState()
  const ringed = editor.camera.getState().ringed?.finding
  const told = toldFindings(scene)
  const causes = told.map((finding): Label => {
    const { x, y } = toScreen(finding.at)
    const away = ringOf(scene, finding) - 6
    const other = level.floors.find(({ id }) => id === finding.at.floor && id !== floor.id)
    const lines = (sentenceOf(finding) + (other ? ` (on ${nameOf(other)})` : '')).match(LINE) ?? []
    return {
      anchors: [
        { x, y: y + away },
        { x, y: y - away },
      ],
      rank: RANKS.needed,
      content: { lines, colour: ringed ? WARNING : INK.failed },
    }
  })
  // While the brush is down, the last check may be of ground that is no longer there.
  const signs = (check && !editor.document.getState().gesture ? urgentProblems(check) : [])
    .filter(
      (problem) =>
        problem.severity === 'warning' &&
        hasPlace(problem) &&
        problem.at.floor === floor.id &&
        concerns(problem, agent.id),
    )
    .map(({ at }): Label => ({ anchors: [toScreen(at)], rank: RANKS.sign, content: { sign: drawWarningSign } }))
  return {
    labels: [...causes, ...signs],
    marks: told.map((finding) => boxAround(toScreen(finding.at), ringOf(scene, finding))),
  }
}

/** The problem that was last clicked, or else why the chosen route fails. */
export const findingsInSpace: SpaceOverlay = {
  marks: (scene) => ({
    pins: toldFindings(scene).map((finding) => ({
      at: finding.at,
      colour: INK.failed,
      isHollow: true,
      label: sentenceOf(finding),
    })),
  }),
}
