import { describe, expect, it } from 'vitest'
import { removeArea } from '../../../shared/level/edits/areas'
import { chooseFloor } from '../../editor/choices'
import { deleteSelection, reorderSelection } from '../../editor/edits/selection-edits'
import { edit, select, undo } from '../../editor/history'
import { setView } from '../../editor/view'
import {
  click,
  drag,
  editor,
  notice,
  openYard,
  paintAt,
  selection,
  shapesOn,
  startEachInYard,
} from '../../testing/hand'
import { chooseTool } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'
import { rectangleTool } from '../painting/box-tools'
import { eraserTool } from '../painting/eraser'
import { fillTool } from '../painting/fill'
import { choosePaint } from '../painting/paint'
import { copySelection, duplicateSelection, pasteCopy } from './copying'

startEachInYard()

const rect = (paint: string, x: number, y: number, width: number, height: number) => ({
  type: 'rect',
  paint,
  x,
  y,
  width,
  height,
})
const yardWith = (barriers: object[], regions: object[] = [], fields = {}) => {
  const layers = [
    { id: 'regions', shapes: regions },
    { id: 'barriers', shapes: barriers },
  ]
  openYard({
    floors: [
      { id: 'low', layers },
      { id: 'high', elevation: 4 },
    ],
    ...fields,
  })
}
const row = (y: number) => Array.from({ length: 12 }, (_, x) => paintAt(x, y)![0]).join('')
const WALLS = [rect('barrier', 2, 0, 1, 9), rect('barrier', 8, 0, 1, 9)]

describe.each([
  [
    'made with the eraser',
    () => {
      yardWith(WALLS)
      chooseTool(editor, eraserTool)
      drag([
        [1, 5],
        [4, 5],
      ])
    },
  ],
  ['that a file holds for the whole layer', () => yardWith([...WALLS, rect('erase', 0, 4, 5, 2)])],
])('a doorway %s', (_, make) => {
  const selectFirst = () => {
    make()
    chooseTool(editor, selectTool)
    click([2.5, 1])
  }

  it('goes with its wall, and cuts no other', () => {
    selectFirst()
    drag([
      [2.5, 2],
      [8.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['ggggggggbggg', 'ggggggggbggg'])
    drag([
      [8.5, 2],
      [5.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['gggggbggbggg', 'ggggggggbggg'])
  })

  it('leaves no hole in a wall that is moved there', () => {
    selectFirst()
    select(editor, [])
    drag([
      [8.5, 2],
      [3.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['ggbbgggggggg', 'gggbgggggggg'])
  })

  it('stays open when all is repainted, copied or reordered', () => {
    selectFirst()
    reorderSelection(editor, 'To front', Infinity)
    duplicateSelection(editor)
    expect([row(3), row(4), row(6)]).toEqual(['ggbgbgggbggg', 'ggggbgggbggg', 'ggbgggggbggg'])
    drag([
      [-1, -1],
      [15, 15],
    ])
    expect(selection()).toHaveLength(3)
    choosePaint(editor, 'water')
    expect([row(3), row(4), row(6)]).toEqual(['ggwgwgggwggg', 'ggggwgggwggg', 'ggwgggggwggg'])
    expect(shapesOn('barriers')).toEqual([])
  })

  it('cannot be clicked, and is deleted with its wall', () => {
    selectFirst()
    click([2.5, 5])
    expect(selection()).toEqual([])
    click([2.5, 1])
    deleteSelection(editor)
    expect(shapesOn('barriers')).toEqual([WALLS[1]])
  })
})

it('Repaint puts a shape where its new paint goes', () => {
  yardWith([rect('barrier', 2, 0, 1, 9), rect('barrier', 0, 4, 6, 1)])
  chooseTool(editor, selectTool)
  click([4.5, 4.5])
  choosePaint(editor, 'water')
  expect(row(4)).toBe('wwbwwwgggggg')
  choosePaint(editor, 'barrier')
  expect(shapesOn('regions')).toEqual([])
})

it('a wall that is filled with an area takes paint like any other ground', () => {
  yardWith(WALLS)
  chooseTool(editor, fillTool)
  setView(editor, { paint: 'water' })
  click([2.5, 4])
  chooseTool(editor, rectangleTool)
  setView(editor, { paint: 'road' })
  drag([
    [0, 4],
    [12, 5],
  ])
  expect([row(3), row(4)]).toEqual(['ggwgggggbggg', 'rrrrrrrrbrrr'])
})

it('an area that is deleted as erased shows the paint under it', () => {
  const tiles = { type: 'tiles', x: 4, y: 0, tileSize: 1, legend: { '~': 'water', '%': 'mud' }, rows: ['~%'] }
  yardWith(
    [],
    [
      rect('road', 0, 0, 8, 1),
      rect('water', 1, 0, 2, 1),
      { ...rect('erase', 0, 0, 2, 1), erasesPrevious: true },
      tiles,
    ],
  )
  edit(editor, 'Delete area', (draft) => removeArea(draft, 'water', 'erase'))
  expect(row(0)).toBe('rrrrrmrrgggg')
})

it.each([
  ['on another floor', () => chooseFloor(editor, 'high')],
  ['in a hidden layer', () => setView(editor, { hidden: [{ floor: 'low', layer: 'barriers' }] })],
])('undo selects no shape %s', (_, lookAway) => {
  yardWith(WALLS)
  chooseTool(editor, selectTool)
  click([2.5, 1])
  deleteSelection(editor)
  lookAway()
  undo(editor)
  expect(shapesOn('barriers')).toHaveLength(2)
  expect(selection()).toEqual([])
})

describe('a paste', () => {
  const stairs = { id: 'stairs', from: { x: 1, y: 1 }, to: { x: 2, y: 2, floor: 'high' } }
  const copyStairs = (floors: string[]) => {
    openYard({ floors: floors.map((id, elevation) => ({ id, elevation })), links: [stairs] })
    select(editor, [{ kind: 'links', id: 'stairs' }])
    copySelection(editor)
  }

  it.each([
    [['low', 'high', 'top'], 'top'],
    [['low', 'high'], undefined],
  ])('of stairs joins two floors of %j', (floors, other) => {
    copyStairs(floors)
    chooseFloor(editor, 'high')
    pasteCopy(editor, true)
    const { from, to } = editor.level.links[1]
    expect([from.floor, to.floor]).toEqual(['high', other])
  })

  it('of stairs into a level with one floor is refused', () => {
    copyStairs(['low', 'high'])
    openYard()
    pasteCopy(editor, true)
    expect(editor.level.links).toEqual([])
    expect(notice()?.text).toContain('this level has only one')
  })

  it('keeps a name that is free', () => {
    yardWith([], [], { doors: [{ id: 'gate', shape: { type: 'rect', x: 1, y: 1, width: 1, height: 1 } }] })
    select(editor, [{ kind: 'doors', id: 'gate' }])
    copySelection(editor)
    deleteSelection(editor, 'Cut')
    pasteCopy(editor, true)
    pasteCopy(editor, true)
    expect(editor.level.doors.map(({ id }) => id)).toEqual(['gate', expect.stringMatching(/^door-/)])
  })
})

it('the selection stays on its shape when shapes before it come and go', () => {
  yardWith([...WALLS, rect('barrier', 10, 0, 1, 9)], [rect('road', 0, 12, 2, 2), rect('water', 4, 12, 2, 2)])
  chooseTool(editor, selectTool)
  drag([
    [3.5, 15],
    [11, 11],
  ])
  click([10.5, 1], { shift: true })
  edit(editor, 'Delete area', (draft) => removeArea(draft, 'road', 'erase'))
  edit(editor, 'Insert', (draft) => void draft.floors[0].layers[1].shapes.unshift(WALLS[0]))
  deleteSelection(editor)
  expect([shapesOn('regions'), row(1)]).toEqual([[], 'ggbgggggbggg'])
})

it('an area that was put over the barriers stays there when it is repainted', () => {
  yardWith([...WALLS, rect('water', 0, 4, 6, 1)])
  chooseTool(editor, selectTool)
  click([4.5, 4.5])
  choosePaint(editor, 'mud')
  expect(row(4)).toBe('mmmmmmggbggg')
})
