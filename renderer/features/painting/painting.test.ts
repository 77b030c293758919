import { describe, expect, it } from 'vitest'
import type { Pair } from '../../../shared/base/geometry'
import { setView } from '../../editor/view'
import {
  click,
  drag,
  editor,
  hold,
  notice,
  openYard,
  paintAt,
  shapesOn,
  startEachInYard,
  steps,
  TOOLS,
} from '../../testing/hand'
import { chooseTool, isToolBusy, pressKey } from '../../tools/active-tool'
import { eraserTool } from './eraser'
import { fillTool } from './fill'
import { choosePaint, stepBrushSize } from './paint'
import { pickerTool } from './picker'
import { polygonTool } from './point-tools'

startEachInYard()

const DOWN: Pair[] = [
  [10, 2],
  [10, 18],
]
const ACROSS: Pair[] = [
  [2, 10],
  [18, 10],
]
const BOX: Pair[] = [
  [4, 4],
  [10, 8],
]
const WALL = { type: 'rect', paint: 'barrier', x: 9, y: 0, width: 2, height: 20 }

describe('the brush', () => {
  it('shows a stroke while it grows, and ends it as one step', () => {
    hold(DOWN)
    expect([paintAt(10, 10), steps()]).toEqual(['barrier', []])
    drag([[10, 18]])
    expect(steps()).toEqual(['Brush'])
  })

  it('leaves no hole in one long jump', () => {
    drag([
      [0.5, 0.5],
      [19.5, 19.5],
    ])
    for (let cell = 0; cell < 20; cell++) expect(paintAt(cell, cell)).toBe('barrier')
  })

  it('keeps only the corners of a stroke', () => {
    const along = Array.from({ length: 100 }, (_, step): Pair => [2 + step / 10, 2 + (step % 2) / 50])
    drag([...along, [12, 2], [12, 9]])
    expect(shapesOn('barriers')).toMatchObject([
      {
        width: 2,
        points: [
          [2, 2],
          [12, 2],
          [12, 9],
        ],
      },
    ])
  })

  it('puts water under a wall, until a layer is picked', () => {
    drag(DOWN)
    choosePaint(editor, 'water')
    drag(ACROSS)
    expect([paintAt(10, 10), paintAt(4, 10)]).toEqual(['barrier', 'water'])
    setView(editor, { layer: 'barriers' })
    drag(ACROSS)
    expect(paintAt(10, 10)).toBe('water')
  })

  it('draws a straight line from the last stroke on a Shift-click', () => {
    click([2, 2])
    click([2, 12], { shift: true })
    expect(shapesOn('barriers')[1]).toMatchObject({
      points: [
        [2, 2],
        [2, 12],
      ],
    })
  })

  it('erases with the right button, and picks with Alt', () => {
    choosePaint(editor, 'mud')
    drag(DOWN)
    drag(ACROSS, { rightButton: true })
    expect([paintAt(10, 10), paintAt(10, 4)]).toEqual(['ground', 'mud'])
    click([3, 3], { alt: true })
    expect([editor.view.getState().paint, steps()]).toEqual(['ground', ['Brush', 'Erase']])
  })

  it.each([1, 2, 3, 4])('is exactly %i cells wide when it snaps', (brushSize) => {
    setView(editor, { brushSize, snap: true })
    drag([
      [10.3, 2.2],
      [10.3, 17.6],
    ])
    expect(
      Array.from({ length: 20 }, (_, column) => paintAt(column, 10)).filter((paint) => paint === 'barrier'),
    ).toHaveLength(brushSize)
  })

  it('steps its size, and stops at one cell', () => {
    const sizes = ([1, -1, -1, -1] as const).map(
      (step) => (stepBrushSize(editor, step), editor.view.getState().brushSize),
    )
    expect(sizes).toEqual([3, 2, 1, 1])
  })

  it.each([
    ['locked', { locked: true }],
    ['disabled', { enabled: false }],
    ['hidden', {}],
  ])('says why it leaves a %s layer alone', (reason, fields) => {
    const level = openYard({ floors: [{ id: 'terrain', layers: [{ id: 'barriers', ...fields }] }] })
    if (reason === 'hidden') setView(editor, { hidden: [{ floor: 'terrain', layer: 'barriers' }] })
    drag(DOWN)
    expect(editor.level).toBe(level)
    expect(notice()?.text).toContain(reason)
  })
})

describe('the eraser', () => {
  it('clears both layers, or only the one that is picked', () => {
    drag(DOWN)
    choosePaint(editor, 'water')
    drag(DOWN)
    chooseTool(editor, eraserTool)
    click([10, 5])
    setView(editor, { layer: 'barriers' })
    click([10, 15])
    expect([paintAt(10, 5), paintAt(10, 10), paintAt(10, 15)]).toEqual(['ground', 'barrier', 'water'])
  })

  it('adds nothing where there is nothing to erase', () => {
    drag(DOWN)
    chooseTool(editor, eraserTool)
    click([2, 2])
    expect([shapesOn('barriers').length, steps()]).toEqual([1, ['Brush']])
  })

  it('offers to cover what is locked', () => {
    openYard({ floors: [{ id: 'terrain', layers: [{ id: 'walls', locked: true, shapes: [WALL] }] }] })
    chooseTool(editor, eraserTool)
    drag(ACROSS)
    expect(paintAt(10, 10)).toBe('barrier')
    notice()?.action?.run()
    expect(paintAt(10, 10)).toBe('ground')
  })
})

describe.each([
  ['rectangle', 'rect'],
  ['ellipse', 'ellipse'],
] as const)('the %s', (tool, type) => {
  it.each([
    ['fills the dragged box', BOX, {}, { x: 4, y: 4, width: 6, height: 4 }],
    ['may be dragged backwards', BOX.toReversed(), {}, { x: 4, y: 4, width: 6, height: 4 }],
    ['is even with Shift', BOX, { shift: true }, { x: 4, y: 4, width: 6, height: 6 }],
    ['grows from its centre with Alt', BOX, { alt: true }, { x: -2, y: 0, width: 12, height: 8 }],
    [
      'snaps with Ctrl',
      [
        [4.2, 3.9],
        [9.7, 8.4],
      ],
      { ctrl: true },
      { x: 4, y: 4, width: 6, height: 4 },
    ],
  ])('%s', (_, path, keys, box) => {
    chooseTool(editor, TOOLS[tool])
    drag(path as Pair[], keys)
    expect(shapesOn('barriers')).toEqual([{ type, paint: 'barrier', ...box }])
  })

  it('leaves the cells with Ctrl while snapping is on, and makes nothing of a click', () => {
    chooseTool(editor, TOOLS[tool])
    setView(editor, { snap: true })
    click([3, 3])
    drag(
      [
        [4.25, 4],
        [10, 8],
      ],
      { ctrl: true },
    )
    expect(shapesOn('barriers')).toMatchObject([{ x: 4.25 }])
  })
})

describe('the polygon', () => {
  const corners: Pair[] = [
    [2, 2],
    [12, 2],
    [12, 12],
  ]

  it('takes a corner back on Backspace, and finishes on Enter', () => {
    chooseTool(editor, polygonTool)
    for (const corner of [...corners, [5, 18] as Pair]) click(corner)
    pressKey(editor, 'Backspace')
    pressKey(editor, 'Enter')
    expect(shapesOn('barriers')).toEqual([{ type: 'polygon', paint: 'barrier', points: corners }])
    expect(steps()).toEqual(['Polygon'])
  })

  it('finishes on a click at its first corner', () => {
    chooseTool(editor, polygonTool)
    for (const corner of [...corners, corners[0]]) click(corner)
    expect([isToolBusy(editor), shapesOn('barriers')]).toMatchObject([false, [{ points: corners }]])
  })

  it('waits for a third corner, and is gone when its last is taken back', () => {
    chooseTool(editor, polygonTool)
    for (const corner of corners.slice(1)) click(corner)
    pressKey(editor, 'Enter')
    expect([isToolBusy(editor), notice()?.text]).toEqual([true, expect.stringContaining('three corners')])
    pressKey(editor, 'Backspace')
    pressKey(editor, 'Backspace')
    expect([isToolBusy(editor), steps()]).toEqual([false, []])
  })
})

describe('the fill', () => {
  it('stops at a wall, even a diagonal one', () => {
    setView(editor, { brushSize: 1 })
    drag([
      [0, 0],
      [20, 20],
    ])
    chooseTool(editor, fillTool)
    choosePaint(editor, 'water')
    click([15, 3])
    for (let cell = 2; cell < 20; cell++)
      expect([paintAt(cell, cell - 2), paintAt(cell - 2, cell)]).toEqual(['water', 'ground'])
  })

  it('replaces a wall that is clicked, and adds nothing when the paint is there already', () => {
    drag(DOWN)
    chooseTool(editor, fillTool)
    choosePaint(editor, 'road')
    click([10, 10])
    click([10, 10])
    click([-3, 10])
    expect([paintAt(10, 3), paintAt(3, 3), steps()]).toEqual(['road', 'ground', ['Brush', 'Fill']])
  })
})

it('the picker takes the paint under the pointer, and keeps its own outside the level', () => {
  chooseTool(editor, pickerTool)
  click([25, 5])
  expect(editor.view.getState().paint).toBe('barrier')
  click([5, 5])
  expect(editor.view.getState().paint).toBe('ground')
})
