/** What a click on a problem, or on its offer, does. */
import { hasPlace, type Fix, type Problem, type Spot } from '../../shared/checks/finding'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { newId, withId } from '../../shared/level/edits/ids'
import { setCellSize } from '../../shared/level/edits/resize'
import { respellField } from '../../shared/level/misspelt-fields'
import type { Floor } from '../../shared/level/types'
import { jumpTo } from '../canvas/viewport'
import { formatNumber } from '../document/format'
import { notify } from '../document/notice'
import { whyClosed } from '../document/selection'
import { currentLevel, edit, useDocument } from '../document/store'
import { addShape } from '../document/target-layer'
import { setView } from '../document/view'
import { query } from '../session/query'
import { useChecks } from './store'

export function showProblem(problem: Problem): void {
  const { at, agent, route } = problem
  if (!hasPlace(problem) || !currentLevel().floors.some(({ id }) => id === at.floor)) return
  jumpTo(at)
  setView({ ...(agent !== undefined && { agent }), ...(route !== undefined && { route }) })
  useChecks.setState({ shown: problem })
}

/** The fill must lie over all other paint, so it takes a new layer unless the top one will do. */
function topLayer(floor: Floor): string {
  const top = floor.layers.at(-1)
  if (top && !whyClosed(floor, top)) return top.id
  return floor.layers.some(({ id }) => id === BARRIERS_LAYER) ? newId('pockets', floor.layers) : BARRIERS_LAYER
}

async function fillPocket(seeds: Spot[]): Promise<void> {
  const { result: shapes, revision } = await query('pocketFill', { seeds })
  // An edit since the check may have joined the pocket to the rest of the level.
  if (revision !== useChecks.getState().check?.revision || revision !== useDocument.getState().revision) {
    return notify('The level has changed since it was checked. Try again in a moment.')
  }
  edit('Fill pocket', (draft) => {
    for (const [index, { floor }] of seeds.entries()) {
      addShape(draft, { floor, layer: topLayer(withId(draft.floors, floor)) }, shapes[index])
    }
  })
}

export function labelOfFix(fix: Fix): string {
  if (fix.type === 'fill') return 'Fill with barrier'
  if (fix.type === 'respell') return `Rename it ${fix.meant}`
  const { cellSize, nodeSpacing } = fix.layout
  return cellSize === currentLevel().cellSize
    ? `Use node spacing ${nodeSpacing}`
    : `Use finer cells (${formatNumber(cellSize)})`
}

export function applyFix(fix: Fix): void {
  if (fix.type === 'fill') return void fillPocket(fix.seeds)
  if (fix.type === 'respell') return void edit('Rename field', (draft) => respellField(draft, fix))
  edit('Finer cells', (draft) => {
    setCellSize(draft, fix.layout.cellSize)
    draft.nodeSpacing = fix.layout.nodeSpacing
  })
}
