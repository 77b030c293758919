/** What a click on a problem, or on its offer, does. */
import { hasPlace, type Fix, type Problem, type Spot } from '../../shared/checks/finding'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { withId } from '../../shared/level/edits/ids'
import { addLayer } from '../../shared/level/edits/layers'
import { respellField } from '../../shared/level/misspelt-fields'
import type { Floor } from '../../shared/level/types'
import type { Editor } from '../editor/editor'
import { addShape } from '../editor/edits/target-layer'
import { edit } from '../editor/history'
import { query } from '../editor/main-process/queries'
import { notify } from '../editor/notice'
import { whyClosed } from '../editor/selection'
import { setView } from '../editor/view'
import { jumpTo } from '../editor/viewport'

export function showProblem(editor: Editor, problem: Problem): void {
  const { at, agent, route } = problem
  if (!hasPlace(problem) || !editor.level.floors.some(({ id }) => id === at.floor)) return
  jumpTo(editor, at, problem.severity === 'error' ? undefined : problem)
  setView(editor, { ...(agent !== undefined && { agent }), ...(route !== undefined && { route }) })
}

/** The fill must lie over all other paint, so it takes a new layer unless the top one will do. */
function topLayer(editor: Editor, floor: Floor): string {
  const top = floor.layers.at(-1)
  if (top && !whyClosed(editor, floor, top)) return top.id
  return floor.layers.some(({ id }) => id === BARRIERS_LAYER) ? addLayer(floor) : BARRIERS_LAYER
}

async function fillPocket(editor: Editor, seeds: Spot[]): Promise<void> {
  const { result: shapes, revision } = await query(editor, 'pocketFill', { seeds })
  // An edit since the check may have joined the pocket to the rest of the level.
  if (revision !== editor.results.getState().check?.revision || revision !== editor.document.getState().revision) {
    return notify(editor, 'The level has changed since it was checked. Try again in a moment.')
  }
  edit(editor, 'Fill pocket', (draft) => {
    for (const [index, { floor }] of seeds.entries()) {
      addShape(draft, { floor, layer: topLayer(editor, withId(draft.floors, floor)) }, shapes[index])
    }
  })
}

export function labelOfFix(fix: Fix): string {
  if (fix.type === 'fill') return 'Fill with barrier'
  if (fix.type === 'respell') return `Rename it ${fix.meant}`
  return `Use node spacing ${fix.layout.nodeSpacing}`
}

export function applyFix(editor: Editor, fix: Fix): void {
  if (fix.type === 'fill') return void fillPocket(editor, fix.seeds)
  if (fix.type === 'respell') return void edit(editor, 'Rename field', (draft) => respellField(draft, fix))
  edit(editor, 'Node spacing', (draft) => {
    draft.nodeSpacing = fix.layout.nodeSpacing
  })
}
