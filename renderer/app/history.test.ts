import { expect, it } from 'vitest'
import type { Pair } from '../../shared/base/geometry'
import { addAgent, removeAgent, renameAgent } from '../../shared/level/edits/agents'
import { addArea, removeArea, renameArea } from '../../shared/level/edits/areas'
import { addFloor, removeFloor, renameFloor } from '../../shared/level/edits/floors'
import { renameItem } from '../../shared/level/edits/ids'
import { addLayer, moveLayer } from '../../shared/level/edits/layers'
import { resizeLevel } from '../../shared/level/edits/resize'
import { readLevel } from '../../shared/level/read'
import type { Level } from '../../shared/level/types'
import { writeLevel } from '../../shared/level/write'
import { dice, type Dice } from '../../shared/testing/random-level'
import { buildWorld } from '../../shared/world/level-world'
import { shownWorld } from '../editor/cells'
import { chooseFloor, paintsOfLevel } from '../editor/choices'
import { deleteSelection, nudgeSelection, reorderSelection, repaintSelection } from '../editor/edits/selection-edits'
import { cancelGesture, edit, isDirty, redo, undo } from '../editor/history'
import { isHidden, setView } from '../editor/view'
import { copySelection, duplicateSelection, pasteCopy } from '../features/editing/copying'
import { click, drag, editor, notice, startEachInYard, steps, TOOLS } from '../testing/hand'
import { chooseTool, pressKey } from '../tools/active-tool'

startEachInYard()

/** The player's tool starts a playtest, and edits nothing. */
const EDITING_TOOLS = Object.keys(TOOLS).filter((tool) => tool !== 'player')

function workRandomTool(roll: Dice) {
  const { level } = editor
  const point = (): Pair => [roll.between(-2, 22), roll.between(-2, 22)]
  const tool = roll.chance(0.3) ? 'select' : roll.pick(EDITING_TOOLS)
  const paint = roll.pick(paintsOfLevel(level))
  chooseFloor(editor, roll.pick(level.floors).id)
  chooseTool(editor, TOOLS[tool])
  setView(editor, { paint, brushSize: roll.whole(1, 4) })
  if (tool === 'polygon') roll.some(3, 5, () => click(point()))
  else drag(roll.some(1, 4, point), { shift: roll.chance(0.2), alt: roll.chance(0.1), ctrl: roll.chance(0.3) })
  pressKey(editor, 'Enter')
  cancelGesture(editor)
  if (tool !== 'select') return
  roll.pick([
    () => deleteSelection(editor),
    () => duplicateSelection(editor),
    () => copySelection(editor),
    () => pasteCopy(editor, true),
    () => nudgeSelection(editor, { x: 1, y: -1 }),
    () => reorderSelection(editor, 'Reorder', roll.whole(-3, 3)),
    () => repaintSelection(editor, paint),
  ])()
}

function workRandomPanel(roll: Dice) {
  const { level } = editor
  const [area, agent, floor] = [level.areas, level.agents, level.floors].map(
    (items) => roll.pick<{ id: string }>(items).id,
  )
  const name = `name-${roll.whole(1, 30)}`
  const change = roll.pick<(draft: Level) => unknown>([
    (draft) => addArea(draft, { color: '#123456' }),
    (draft) => renameArea(draft, area, name),
    (draft) => removeArea(draft, area, roll.pick(['barrier', 'erase'])),
    (draft) => addAgent(draft, level.agents[0]),
    (draft) => renameAgent(draft, agent, name),
    (draft) => removeAgent(draft, agent),
    addFloor,
    (draft) => renameFloor(draft, floor, name),
    (draft) => removeFloor(draft, floor),
    (draft) => addLayer(draft.floors[0]),
    (draft) => moveLayer(draft.floors[0], roll.pick(level.floors[0].layers).id, 0),
    (draft) => resizeLevel(draft, roll.whole(15, 25), roll.whole(15, 25), { x: 0.5, y: 1 }),
  ])
  edit(editor, 'Panel', (draft) => void change(draft))
}

it('undoes 500 random edits to the first level and redoes them to the last', () => {
  const roll = dice(1)
  // By the number of steps taken. Text, so that a level that was changed in place would show.
  const texts = new Map([[0, JSON.stringify(editor.level)]])
  const cellsOf = ({ surfaces }: ReturnType<typeof buildWorld>) => surfaces.map(({ cells }) => cells.join(''))
  const check = () => {
    const text = JSON.stringify(editor.level)
    expect(text).toBe(texts.get(steps().length) ?? text)
    const world = shownWorld(editor)
    if (steps().length % 10 === 0) expect(cellsOf(world)).toEqual(cellsOf(buildWorld(readLevel(text))))
    texts.set(steps().length, text)
  }
  while (steps().length < 500) {
    if (roll.chance(0.2)) workRandomPanel(roll)
    else workRandomTool(roll)
    check()
  }
  const last = editor.level
  expect(new Set(steps()).size).toBeGreaterThan(14)
  while (steps().length > 0) {
    undo(editor)
    check()
  }
  expect(isDirty(editor.document.getState())).toBe(false)
  while (editor.document.getState().future.length > 0) redo(editor)
  check()
  expect(editor.level).toBe(last)
})

it('leaves the view and what is hidden alone on undo', () => {
  click([5, 5])
  setView(editor, { hidden: [{ floor: 'terrain', layer: 'barriers' }], switches: { showEdges: true } })
  const view = editor.view.getState()
  undo(editor)
  expect(editor.view.getState()).toEqual(view)
})

it('keeps a renamed layer hidden and a renamed area chosen, also through undo', () => {
  setView(editor, { hidden: [{ floor: 'terrain', layer: 'barriers' }], paint: 'mud' })
  edit(editor, 'Rename', (draft) => {
    renameItem(draft.floors[0].layers, 'barriers', 'walls')
    renameArea(draft, 'mud', 'bog')
  })
  expect([isHidden(editor.view.getState(), 'terrain', 'walls'), editor.view.getState().paint]).toEqual([true, 'bog'])
  undo(editor)
  expect([isHidden(editor.view.getState(), 'terrain', 'barriers'), editor.view.getState().paint]).toEqual([true, 'mud'])
})

it.each([
  ['a name that is taken', (draft: Level) => renameArea(draft, 'mud', 'road'), 'taken'],
  ['a reserved name', (draft: Level) => renameArea(draft, 'mud', 'barrier'), 'reserved'],
  ['a cost of 0', (draft: Level) => void (draft.areas[0].cost = 0), 'cost'],
  ['too many cells', (draft: Level) => void (draft.cellSize = 0.0001), 'limit'],
  ['the last agent’s deletion', (draft: Level) => removeAgent(draft, 'default'), 'at least one'],
])('refuses %s, and says why', (_, recipe, cause) => {
  const { level } = editor
  expect(edit(editor, 'This', recipe)).toBe(false)
  expect(editor.level).toBe(level)
  expect(notice()?.text).toContain(cause)
})

it('refuses the shape that takes the level past a limit, counting those before it', () => {
  const all = { type: 'rect', paint: 'barrier', x: 0, y: 0, width: 20, height: 20 } as const
  // Each covers 5,000 by 5,000 cells, and 343 of them fit in the limit of 2 ** 33.
  edit(editor, 'Refine', (draft) => void (draft.cellSize = 0.004))
  const add = (count: number) =>
    edit(editor, 'Add', (draft) => void draft.floors[0].layers[0].shapes.push(...Array(count).fill(all)))
  expect([add(342), add(1), add(1)]).toEqual([true, true, false])
  undo(editor)
  expect(add(1)).toBe(true)
})

it('changes at most two lines of the file for one new shape', () => {
  click([5, 5])
  const before = new Set(writeLevel(editor.level).split('\n'))
  click([9, 9])
  expect(
    writeLevel(editor.level)
      .split('\n')
      .filter((line) => !before.has(line)).length,
  ).toBeLessThanOrEqual(2)
})

const rename = (name: string) => edit(editor, 'Rename', (draft) => void (draft.name = name))

it('has nothing to redo after a new edit', () => {
  rename('first')
  undo(editor)
  rename('second')
  redo(editor)
  expect(editor.level.name).toBe('second')
})

it('keeps the last 1,000 steps', () => {
  for (let step = 1; step <= 1005; step++) rename(`step ${step}`)
  for (let step = 1; step <= 1005; step++) undo(editor)
  expect(editor.level.name).toBe('step 5')
})
