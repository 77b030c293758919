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
import { click, drag, notice, startEachInYard, steps } from '../testing/hand'
import { chooseTool, pressKey } from '../tools/active-tool'
import { TOOLS, type ToolId } from '../tools/table'
import { shownWorld } from './cells'
import { chooseFloor } from './follow'
import { paintsOfLevel } from './paint'
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  pasteCopy,
  reorderSelection,
  repaintSelection,
} from './selection-edits'
import { cancelGesture, currentLevel, edit, isDirty, redo, undo, useDocument } from './store'
import { isHidden, setView, useView } from './view'

startEachInYard()

/** The player's tool starts a playtest, and edits nothing. */
const EDITING_TOOLS = (Object.keys(TOOLS) as ToolId[]).filter((tool) => tool !== 'player')

function workRandomTool(roll: Dice) {
  const level = currentLevel()
  const point = (): Pair => [roll.between(-2, 22), roll.between(-2, 22)]
  const tool = roll.chance(0.3) ? 'select' : roll.pick(EDITING_TOOLS)
  const paint = roll.pick(paintsOfLevel(level))
  chooseFloor(roll.pick(level.floors).id)
  chooseTool(tool)
  setView({ paint, brushSize: roll.whole(1, 4) })
  if (tool === 'polygon') roll.some(3, 5, () => click(point()))
  else drag(roll.some(1, 4, point), { shift: roll.chance(0.2), alt: roll.chance(0.1), ctrl: roll.chance(0.3) })
  pressKey('Enter')
  cancelGesture()
  if (tool !== 'select') return
  roll.pick([
    deleteSelection,
    duplicateSelection,
    copySelection,
    () => pasteCopy(true),
    () => nudgeSelection({ x: 1, y: -1 }),
    () => reorderSelection('Reorder', roll.whole(-3, 3)),
    () => repaintSelection(paint),
  ])()
}

function workRandomPanel(roll: Dice) {
  const level = currentLevel()
  const [area, agent, floor] = [level.areas, level.agents, level.floors].map(
    (items) => roll.pick<{ id: string }>(items).id,
  )
  const name = `name-${roll.whole(1, 30)}`
  const change = roll.pick<(draft: Level) => unknown>([
    (draft) => addArea(draft, '#123456'),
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
  edit('Panel', (draft) => void change(draft))
}

it('undoes 500 random edits to the first level and redoes them to the last', () => {
  const roll = dice(1)
  // By the number of steps taken. Text, so that a level that was changed in place would show.
  const texts = new Map([[0, JSON.stringify(currentLevel())]])
  const cellsOf = ({ surfaces }: ReturnType<typeof buildWorld>) => surfaces.map(({ cells }) => cells.join(''))
  const check = () => {
    const text = JSON.stringify(currentLevel())
    expect(text).toBe(texts.get(steps().length) ?? text)
    const world = shownWorld()
    if (steps().length % 10 === 0) expect(cellsOf(world)).toEqual(cellsOf(buildWorld(readLevel(text))))
    texts.set(steps().length, text)
  }
  while (steps().length < 500) {
    if (roll.chance(0.2)) workRandomPanel(roll)
    else workRandomTool(roll)
    check()
  }
  const last = currentLevel()
  expect(new Set(steps()).size).toBeGreaterThan(14)
  while (steps().length > 0) {
    undo()
    check()
  }
  expect(isDirty(useDocument.getState())).toBe(false)
  while (useDocument.getState().future.length > 0) redo()
  check()
  expect(currentLevel()).toBe(last)
})

it('leaves the view and what is hidden alone on undo', () => {
  click([5, 5])
  setView({ hidden: [{ floor: 'terrain', layer: 'barriers' }], showEdges: true })
  const view = useView.getState()
  undo()
  expect(useView.getState()).toEqual(view)
})

it('keeps a renamed layer hidden and a renamed area chosen, also through undo', () => {
  setView({ hidden: [{ floor: 'terrain', layer: 'barriers' }], paint: 'mud' })
  edit('Rename', (draft) => {
    renameItem(draft.floors[0].layers, 'barriers', 'walls')
    renameArea(draft, 'mud', 'bog')
  })
  expect([isHidden('terrain', 'walls'), useView.getState().paint]).toEqual([true, 'bog'])
  undo()
  expect([isHidden('terrain', 'barriers'), useView.getState().paint]).toEqual([true, 'mud'])
})

it.each([
  ['a name that is taken', (draft: Level) => renameArea(draft, 'mud', 'road'), 'taken'],
  ['a reserved name', (draft: Level) => renameArea(draft, 'mud', 'barrier'), 'reserved'],
  ['a cost of 0', (draft: Level) => void (draft.areas[0].cost = 0), 'cost'],
  ['too many cells', (draft: Level) => void (draft.cellSize = 0.0001), 'limit'],
  ['the last agent’s deletion', (draft: Level) => removeAgent(draft, 'default'), 'at least one'],
])('refuses %s, and says why', (_, recipe, cause) => {
  const level = currentLevel()
  expect(edit('This', recipe)).toBe(false)
  expect(currentLevel()).toBe(level)
  expect(notice()?.text).toContain(cause)
})

it('refuses the shape that takes the level past a limit, counting those before it', () => {
  const all = { type: 'rect', paint: 'barrier', x: 0, y: 0, width: 20, height: 20 } as const
  // Each covers 5,000 by 5,000 cells, and 343 of them fit in the limit of 2 ** 33.
  edit('Refine', (draft) => void (draft.cellSize = 0.004))
  const add = (count: number) =>
    edit('Add', (draft) => void draft.floors[0].layers[0].shapes.push(...Array(count).fill(all)))
  expect([add(342), add(1), add(1)]).toEqual([true, true, false])
  undo()
  expect(add(1)).toBe(true)
})

it('changes at most two lines of the file for one new shape', () => {
  click([5, 5])
  const before = new Set(writeLevel(currentLevel()).split('\n'))
  click([9, 9])
  expect(
    writeLevel(currentLevel())
      .split('\n')
      .filter((line) => !before.has(line)).length,
  ).toBeLessThanOrEqual(2)
})

const rename = (name: string) => edit('Rename', (draft) => void (draft.name = name))

it('has nothing to redo after a new edit', () => {
  rename('first')
  undo()
  rename('second')
  redo()
  expect(currentLevel().name).toBe('second')
})

it('keeps the last 1,000 steps', () => {
  for (let step = 1; step <= 1005; step++) rename(`step ${step}`)
  for (let step = 1; step <= 1005; step++) undo()
  expect(currentLevel().name).toBe('step 5')
})
