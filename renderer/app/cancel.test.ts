import { describe, expect, it } from 'vitest'
import type { Pair } from '../../shared/base/geometry'
import { cancelGesture, undo } from '../editor/history'
import { fillTool } from '../features/painting/fill'
import { click, editor, hold, inputAt, openYard, startEachInYard, TOOLS } from '../testing/hand'
import { chooseTool, isToolBusy, movePointer, releasePointer } from '../tools/active-tool'
import { sketchOf } from '../tools/tool'

startEachInYard()

const ends = (y: number) => ({ id: `at-${y}`, from: { x: 1, y }, to: { x: 19, y } })
const FIELDS = {
  floors: [
    {
      id: 'terrain',
      layers: [{ id: 'barriers', shapes: [{ type: 'rect', paint: 'barrier', x: 4, y: 4, width: 6, height: 6 }] }],
    },
  ],
  routes: [ends(17)],
  links: [ends(19)],
}

/** Each starts at its point, with the square selected if the tool is select. */
const GESTURES: [name: string, tool: string, start: Pair][] = [
  ['a stroke', 'brush', [2, 2]],
  ['an erasure', 'eraser', [5, 5]],
  ['a rectangle', 'rectangle', [2, 2]],
  ['an ellipse', 'ellipse', [2, 2]],
  ['a polygon', 'polygon', [2, 2]],
  ['a door', 'door', [2, 2]],
  ['a new route', 'route', [2, 2]],
  ['a route’s end', 'route', [1, 17]],
  ['a new link', 'link', [2, 2]],
  ['a link’s end', 'link', [1, 19]],
  ['a marquee', 'select', [18, 2]],
  ['a move', 'select', [7, 7]],
  ['a resize', 'select', [10, 10]],
  ['a rotation', 'select', [7, 1.8]],
]

describe.each([
  ['Esc', () => cancelGesture(editor)],
  ['undo', () => undo(editor)],
])('%s leaves no trace', (_, cancel) => {
  it.each(GESTURES)('of %s', (_, tool, start) => {
    openYard(FIELDS)
    chooseTool(editor, TOOLS[tool])
    if (tool === 'select') click([7, 7])
    const before = editor.document.getState()
    if (tool === 'polygon') for (const corner of [start, [9, 1]] as Pair[]) click(corner)
    hold([tool === 'polygon' ? [12, 3] : start, [14, 13]])
    const during = editor.document.getState()
    expect(during.level !== before.level || during.selection !== before.selection).toBe(true)

    cancel()
    movePointer(editor, inputAt([15, 15]))
    releasePointer(editor, inputAt([15, 15]))
    const after = editor.document.getState()
    expect(after.level).toBe(before.level)
    expect({ ...after, revision: 0 }).toEqual({ ...before, revision: 0 })
    expect([isToolBusy(editor), sketchOf(editor).getState()]).toEqual([false, {}])
  })
})

it('choosing another tool cancels the gesture', () => {
  const level = openYard()
  hold([
    [2, 2],
    [9, 9],
  ])
  chooseTool(editor, fillTool)
  expect(editor.document.getState().level).toBe(level)
})
