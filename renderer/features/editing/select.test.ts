import { beforeEach, describe, expect, it } from 'vitest'
import { deleteSelection, nudgeSelection, reorderSelection } from '../../editor/edits/selection-edits'
import { undo } from '../../editor/history'
import { setView } from '../../editor/view'
import {
  click,
  drag,
  editor,
  inputAt,
  notice,
  openYard,
  paintAt,
  selection,
  shapesOn,
  startEachInYard,
  steps,
} from '../../testing/hand'
import { chooseTool } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'
import { choosePaint } from '../painting/paint'
import { copySelection, duplicateSelection, pasteCopy } from './copying'

const HOUSE = { type: 'rect', paint: 'barrier', x: 2, y: 4, width: 6, height: 4 }
const POND = { type: 'ellipse', paint: 'water', x: 6, y: 6, width: 6, height: 6 }
const FIELD = {
  type: 'polygon',
  paint: 'mud',
  points: [
    [12, 14],
    [18, 14],
    [18, 19],
  ],
}

const shapes = () => shapesOn('things')
const selected = () => selection().map((item) => (item.kind === 'shape' ? item.index : item.id))

startEachInYard()
beforeEach(() => {
  openYard({ floors: [{ id: 'terrain', layers: [{ id: 'things', shapes: [HOUSE, POND, FIELD] }] }] })
  chooseTool(editor, selectTool)
})

describe('selecting', () => {
  it('takes the top shape, adds and drops with Shift, and clears on open ground', () => {
    const after = [
      [7.5, 7.5, 0],
      [3.5, 5.5, 1],
      [9, 9, 1],
      [1, 18, 0],
    ].map(([x, y, shift]) => {
      click([x, y], { shift: shift === 1 })
      return selected()
    })
    expect(after).toEqual([[1], [1, 0], [0], []])
    expect(steps()).toEqual([])
  })

  it('takes what a marquee touches, and not what only its box does', () => {
    drag([
      [19, 1],
      [7, 8],
    ])
    expect(selected()).toEqual([0, 1])
    drag([
      [10, 19.5],
      [13, 17],
    ])
    expect(selected()).toEqual([])
  })

  it('passes over a hidden layer', () => {
    setView(editor, { hidden: [{ floor: 'terrain', layer: 'things' }] })
    drag([
      [0, 0],
      [20, 20],
    ])
    expect(selected()).toEqual([])
  })
})

describe('dragging', () => {
  it('moves a shape, by whole cells with Ctrl', () => {
    drag([
      [4, 6],
      [5.5, 7],
    ])
    expect(shapes()[0]).toEqual({ ...HOUSE, x: 3.5, y: 5 })
    drag(
      [
        [5, 7],
        [6.2, 6.9],
      ],
      { ctrl: true },
    )
    expect([shapes()[0], steps()]).toEqual([{ ...HOUSE, x: 4.5, y: 5 }, ['Move', 'Move']])
  })

  it.each([
    [{}, { x: 2, y: 4, width: 9, height: 5 }],
    [{ shift: true }, { x: 2, y: 4, width: 9, height: 6 }],
    [{ alt: true }, { x: -1, y: 3, width: 12, height: 6 }],
  ])('resizes by a corner with %o', (keys, box) => {
    click([4, 6])
    drag(
      [
        [8, 8],
        [11, 9],
      ],
      keys,
    )
    expect(shapes()[0]).toEqual({ ...HOUSE, ...box })
  })

  it('rotates about the centre', () => {
    click([4, 6])
    drag([
      [5, 1.8],
      [12, 6],
    ])
    expect(shapes()[0]).toEqual({ ...HOUSE, rotation: 90 })
    expect([paintAt(4, 3), paintAt(2, 5)]).toEqual(['barrier', 'ground'])
  })

  it('moves, adds and removes points, but keeps three', () => {
    click([17, 15])
    drag([
      [18, 19],
      [17, 19],
    ])
    drag([
      [15, 14],
      [15, 13],
    ])
    expect(shapes()[2]).toMatchObject({
      points: [
        [12, 14],
        [15, 13],
        [18, 14],
        [17, 19],
      ],
    })
    click([18, 14], { alt: true })
    click([15, 13], { alt: true })
    expect(shapes()[2]).toMatchObject({
      points: [
        [12, 14],
        [15, 13],
        [17, 19],
      ],
    })
    expect(notice()?.text).toContain('no point to spare')
  })
})

describe('the selection', () => {
  beforeEach(() => click([4, 6]))

  it('is nudged, repainted and deleted, and undo selects it again', () => {
    nudgeSelection(editor, { x: 0, y: -1 })
    choosePaint(editor, 'road')
    expect(shapes()[0]).toEqual({ ...HOUSE, y: 3, paint: 'road' })
    deleteSelection(editor)
    expect(shapes()).toEqual([POND, FIELD])
    undo(editor)
    expect(selected()).toEqual([0])
  })

  it('stays selected when it is reordered', () => {
    reorderSelection(editor, 'Bring forward', 1)
    expect([shapes(), selected(), paintAt(7, 7)]).toEqual([[POND, HOUSE, FIELD], [1], 'barrier'])
    reorderSelection(editor, 'Bring to front', Infinity)
    reorderSelection(editor, 'Bring to front', Infinity)
    expect([shapes(), steps().length]).toEqual([[POND, FIELD, HOUSE], 2])
  })

  it('is duplicated beside itself, and pasted at the pointer', () => {
    duplicateSelection(editor)
    expect([shapes()[3], selected()]).toEqual([{ ...HOUSE, x: 4, y: 6 }, [3]])
    copySelection(editor)
    editor.pointer.setState({ input: inputAt([10.2, 15.1]) })
    pasteCopy(editor, false)
    expect(shapes()[4]).toEqual({ ...HOUSE, x: 7, y: 13 })
  })

  it('brings its area along into a level that lacks it', () => {
    click([10, 10])
    copySelection(editor)
    openYard({ areas: [{ id: 'sand' }] })
    pasteCopy(editor, true)
    expect([editor.level.areas.map(({ id }) => id), shapesOn('regions')]).toEqual([['sand', 'water'], [POND]])
  })
})
