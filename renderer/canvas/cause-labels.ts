/** The words beside the place where a route fails, which other labels keep clear of. */
import { distance, type Box } from '../../shared/base/geometry'
import type { Finding } from '../../shared/checks/finding'
import { explainedTest, sentenceOf } from '../editor/findings'
import { chosenRoute } from '../editor/view'
import type { Scene } from './overlay'
import { measureLabel, type Pen } from './pen'

/** In CSS pixels. */
const LEAST_RING = 16

export function ringOf({ scale }: Scene, { span }: Finding): number {
  return Math.max(LEAST_RING, span ? (distance(span[0], span[1]) * scale) / 2 + 7 : 0)
}

interface Words {
  box: Box
  lines: string[]
}

/** Under the ring. A finding that is out of sight has none. */
function wordsOf(pen: Pen, scene: Scene, finding: Finding): Words[] {
  const { x, y } = scene.toScreen(finding.at)
  if (x < 0 || y < 0 || x > scene.width || y > scene.height) return []
  const floor = finding.at.floor === scene.floor.id ? '' : ` (on ${finding.at.floor})`
  const lines = [sentenceOf(finding) + floor]
  const { width, height } = measureLabel(pen, lines)
  const away = ringOf(scene, finding) + 5
  const top = y + away + height < scene.height ? y + away : y - away - height
  return [{ box: { x: Math.max(4, Math.min(x - width / 2, scene.width - width - 4)), y: top, width, height }, lines }]
}

export function failuresOf({ editor, view }: Scene, id: string): Finding[] {
  const { previews, check } = editor.results.getState()
  const failures = explainedTest(previews.get(id)?.test, check)?.failures ?? []
  return view.routeStyle === 'off' ? [] : failures.filter(({ kind }) => kind !== 'unexplained')
}

/** Why the ringed place is a problem, or else why the chosen route fails. */
export function causeLabels(pen: Pen, scene: Scene): Words[] {
  const { editor } = scene
  const [ringed, chosen] = [editor.camera.getState().ringed?.finding, chosenRoute(editor)]
  const told = ringed ? [ringed] : chosen ? failuresOf(scene, chosen.id) : []
  return told.flatMap((finding) => wordsOf(pen, scene, finding))
}
